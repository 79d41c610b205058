// Stand-ins for the bought parts, each in its place, for the pictures and the clearance checks.
// Included by case.scad.

// In the table's frame

module pico() {
    top = pico_z + pico_size.z;
    color("#1f8a4c") slab(pico_z, top) difference() {
        translate(pico_at) square([pico_size.x, pico_size.y], center = true);
        for (end = [-1, 1]) at_pico_holes(end) circle(d = 2.1);
    }
    translate(pico_at) {
        color("silver") slab(top - nick, top + 2.7)
            translate([-4, pico_size.y / 2 - 4.3]) square([8, 5.6]);
        color("#30353c") slab(top - nick, top + 1) square(7, center = true);
        color("white") slab(top - nick, top + 2.5)
            translate([-3.5, 13.5]) square([3.2, 4.3], center = true);
        color("gold") slab(pico_z - (pico_headers ? pin_length : 1), top + 1)
            for (x = [-1, 1]) translate([x * 8.89, 0]) square([2.5, 50.4], center = true);
    }
}

// The moulded grip of a micro-USB plug, pushed home.
module plug() color("#30353c")
    translate([pico_at.x, pico_back, usb_z]) rearward(1.8, 16) rounded([11.4, 7.6], 2);

// With its three cells, which face the door.
module holder() translate(bay_at) {
    size = [holder_size.x, holder_size.y];
    bottom = shelf_z - holder_size.z;
    color("#30353c") difference() {
        slab(bottom + 2, shelf_z) square(size, center = true);
        slab(bottom, shelf_z - 1.5) square(size - [3.6, 2], center = true);
    }
    for (cell = [-1 : 1]) translate([0, cell * 14.6, bottom + 7.25]) rotate([0, 90, 180 * cell]) {
        color("#4f9d8f") slab(-25.3, 12) circle(d = 14.4);
        color("#d9a85c") slab(12 - nick, 24) circle(d = 14.4);
        color("silver") slab(-size.x / 2 + 1, size.x / 2 - 1) circle(d = 5);
    }
}

// The door's: M3 x 8, countersunk.
module screw() color("silver") translate(door_screw_at) {
    translate([0, 0, 0.5]) cylinder(d1 = 6, d2 = 3, h = 1.5);
    slab(1, 8.5) circle(d = 3);
    slab(nut_z, nut_z + nut[1]) nut_plan(nut[0]);
}

// In the face's frame

module block(size, from) rearward(from, from + size.y) square([size.x, size.z], center = true);

// The power switch. Its knob is as wide as the whole of its travel when `swept`.
module slider(swept = true) translate(slider_at) {
    color("silver") {
        block(slider_plate, -slider_plate.y);
        block(slider_body, -slider_body.y - nick);
        for (x = [-3, 0, 3]) translate([x, 0]) block([0.5, 4, 1.5], -slider_body.y - 3);
    }
    color("#30353c") translate([swept ? 0 : -slider_travel / 2, 0])
        block(slider_knob + [swept ? slider_travel : 0, 0, 0], -nick);
}

module screen() {
    glass_top = module_z + panel_thickness;
    color("#2461c0") translate(module_at) slab(module_z, module_z + 1.2) square(module_size, true);
    color("#101216") translate(picture_at - [0, 1.8])
        slab(module_z + 1, glass_top) square([module_size.x - 0.6, picture.y + 8], center = true);
    color("#30353c") translate(module_at)
        slab(module_z - 2, module_z + nick) square(module_size - [10, 8], center = true);
    color("gold") translate([0, module_top - 1.6])
        slab(module_z - pin_length, module_z + 2.2) square([10.2, 2.5], center = true);
}

module switches() at_keys() {
    color("silver") {
        slab(deck_top, deck_top + switch_body.z) square([switch_body.x, switch_body.y], true);
        slab(deck_top - 3.5, deck_top + 2) corners([4.5, 6.5]) square([0.7, 0.9], center = true);
    }
    color("#30353c") slab(deck_top + 1, cap_z) circle(d = 3.5);
}

module piezo() translate(piezo_at) {
    color("#30353c") slab(deck_top, deck_top + piezo_height) circle(d = piezo_diameter);
    color("silver") slab(deck_top - 5, deck_top + 1)
        for (x = [-1, 1]) translate([x * 3.8, 0]) circle(d = 0.7, $fn = 8);
}
