// The base: a wedge that stands on the table, in the table's frame. Included by case.scad.

module base() difference() {
    union() {
        difference() {
            wedge(wall, 0, seam_z);
            wedge(0, wall, seam_z + 1);
        }
        intersection() {
            wedge(wall / 2, wall / 2, 0);
            base_fittings();
        }
    }
    tilted() {
        slab(-2, 1) at_screws() circle(d = 2.3, $fn = 12);
        slab(-200, -1.6) at_screws() circle(d = 5.2, $fn = 16);
    }
    slab(pico_z + pico_size.z - screw_length - 0.2, pico_z + 1) at_pico_holes(-1)
        circle(d = 1.7, $fn = 12);
    translate([pico_at.x, pico_back, usb_z]) rearward(0, 20) rounded([12.6, 8.6], 2);
    if (has_cells) {
        bay_cuts();
        tilted() translate(slider_at) slider_cuts();
    }
}

// From a rounded foot at the height `bottom` up to `top` in the face's frame.
module wedge(grow, bottom, top) hull() {
    tilted() slab(top - 1, top) outline(grow);
    // The front wall leans out already, which leaves less overhang for the rounding.
    for (step = edge(base_rounding, atan(1 - tan(tilt)))) let (z = bottom + step[1])
        slab(z, z + nick) translate([0, under(0, z)]) scale([1, 1 / cos(tilt)])
            outline(grow - step[0]);
}

module base_fittings() {
    tilted() slab(-200, 1) at_screws() circle(d = pillar);
    slab(0, pico_z) for (end = [-1, 1]) hull() at_pico_holes(end) circle(d = 3.6, $fn = 12);
    // Pegs at the USB end, where a screw's head would foul the socket.
    slab(0, pico_z + 2) at_pico_holes(1) circle(d = 1.7, $fn = 12);
    // Props take the push of a thumb off the deck.
    slab(0, lift + 5) for (i = [0 : 2])
        translate([(keys[i][1] + keys[i + 1][1]) / 2, -1]) rounded([3, 7], 1, $fn = 8);
    if (has_cells) {
        bay_walls();
        tilted() translate(slider_at) slider_bracket();
    }
}

// The power switch drops into a bracket on the back wall, and the deck keeps it there.
module slider_bracket() hull() for (level = [[4, 5], [0, 12]])
    slab(-level[1], slider_plate.z) translate([-slider_plate.x / 2 - 2, fit - level[0]])
        square([slider_plate.x + 4, level[0] + wall]);

module slider_cuts() {
    module drop(size, from, to) rearward(from, to)
        translate([-size.x / 2 - fit, -size.z / 2]) square([size.x + 2 * fit, 10]);
    drop(slider_plate, -slider_plate.y - fit, fit);
    drop(slider_body, -10, 0);
    drop(slider_knob + [slider_travel, 0, 2 * fit], 0, 10);
    slider_legend(10);
}

module slider_legend(to) rearward(fit + wall - 0.5, to) for (mark = [["O", -1], ["I", 1]])
    translate([mark[1] * 8, -1]) lettering(mark[0], 4, 1.1);
