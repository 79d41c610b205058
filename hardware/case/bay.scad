// The battery bay, its door and its shelf, in the table's frame. Included by case.scad.
//
// The shelf is the bay's roof, and the holder is stuck under it. It is a part of its own because
// a roof on the base would be a bridge of 50 mm.

module bay_plan(grow) translate(bay_at) square([bay.x, bay.y] + [2, 2] * grow, center = true);

// The door's inner edge is bevelled, so that its seat in the base prints at 45 degrees.
module door_blank(grow, from) {
    hull() {
        slab(from, door_thickness - door_lap) bay_plan(door_lap - fit + grow);
        slab(from, door_thickness) bay_plan(grow - fit);
    }
    slab(from, door_thickness) door_ear(grow);
    slab(door_thickness - tongue.z - grow, door_thickness) tongues(grow);
}

module door_ear(grow) hull() for (y = [0, 6])
    translate(door_screw_at + [0, y]) circle(d = 9 + 2 * grow);

module tongues(grow) for (x = [-1, 1]) translate(bay_at + [x * bay.x / 4, bay.y / 2 + door_lap])
    square([tongue.x, 2 * tongue.y] + [2, 2] * grow, center = true);

module bay_walls() {
    slab(0, shelf_top) bay_plan(bay_wall);
    slab(0, door_thickness + 2) {
        bay_plan(door_lap + 1.6);
        door_ear(fit + 1.6);
        tongues(fit + 1.6);
    }
    slab(0, nut_z + nut[1] + 2.5) translate(door_screw_at + [0, 0.5]) square(10, center = true);
}

module bay_cuts() {
    slab(-1, shelf_top) bay_plan(0);
    slab(shelf_z, shelf_top + nick) bay_plan(bay_wall / 2);
    door_blank(fit, -1);
    // The way out for the holder's leads.
    slab(shelf_z - 8, shelf_top + 1) translate(bay_at + [bay.x / 2, 0])
        square([2 * bay_wall + 1, 5], center = true);
    // A nut, since a thread cut in plastic would not last many changes of cells. It slides in from
    // the bay, and the holder then shuts it in.
    translate(door_screw_at) {
        slab(0, nut_z + nut[1] + 1.5) circle(d = 3.4, $fn = 16);
        slab(nut_z, nut_z + nut[1] + fit) hull() for (y = [0, 6])
            translate([0, y]) nut_plan(nut[0] + fit + 0.1);
    }
}

module nut_plan(across) rotate(30) circle(d = across / cos(30), $fn = 6);
module countersink() translate(door_screw_at) {
    slab(-1, 0.3 + nick) circle(d = 6.4);
    translate([0, 0, 0.3]) cylinder(d1 = 6.4, d2 = 3.4, h = 1.5);
    slab(0, door_thickness + 1) circle(d = 3.4);
}

module door() difference() {
    door_blank(0, 0);
    countersink();
    slab(-1, 0.4) translate(bay_at) door_legend();
}

module door_legend() mirror([0, 1]) lettering("3 AA", 7, 1.1);

// It needs no screws: the deck bears on its four posts.
module shelf() {
    slab(shelf_z, shelf_top) bay_plan(bay_wall / 2 - fit);
    below_deck() slab(shelf_z, 200) translate(bay_at)
        corners([bay.x - 5, bay.y - 8]) square(4, center = true);
}
