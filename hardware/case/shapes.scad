// Shapes and places that several parts share. Included by case.scad.

module slab(from, to) translate([0, 0, from]) linear_extrude(to - from) children();
module rounded(size, radius) offset(radius) square(size - [2, 2] * radius, center = true);
module corners(span) for (x = [-1, 1], y = [-1, 1])
    translate([x * span.x, y * span.y] / 2) children();

// Stands a drawing up to be read from behind, and draws it out from one y to another.
module rearward(from, to) rotate([90, 0, 180]) slab(from, to) children();

// From the face's frame to the table's.
module tilted() translate([0, 0, lift]) rotate([tilt, 0, 0]) children();
module below_deck() intersection() {
    children();
    tilted() slab(-200, 0) outline(wall / 2);
}

module outline(grow) translate(middle) rounded(inside + [2, 2] * grow, corner + grow, $fn = 48);
module at_keys() for (key = keys) translate([key[1], 0]) children();
module at_pico_holes(end) for (x = [-1, 1])
    translate(pico_at + [x * pico_holes.x, end * pico_holes.y] / 2) children();
module at_screws() {
    in_from_walls = corner - (corner - pillar / 2 + 0.6) * cos(45);
    translate(middle) corners(inside - [2, 2] * in_from_walls) children();
}

// The steps of a rounded edge, as [inset, height]. It leaves the bed at `overhang` degrees, since
// the start of a full quarter circle would need supports.
function edge(radius, overhang) = [for (step = [0 : 4]) let (a = overhang * step / 4)
    radius * [1 - cos(a), sin(overhang) - sin(a)]];
