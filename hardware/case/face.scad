// The deck, lid, bezel and key caps, in the face's frame. Included by case.scad.

module deck() {
    slab(0, deck_top) difference() {
        outline(-fit);
        at_screws() circle(d = 2.3, $fn = 12);
        at_keys() for (y = [-1, 1]) translate([0, y * 3.3]) square([6.2, 1.8], center = true);
        translate(module_at) square(module_size - [9, 0], center = true);
        translate(piezo_at) square([9.4, 2], center = true);
    }
    slab(deck_top - nick, deck_top + 2.6) {
        // The legs bulge from two sides of a switch, so the fences stand on the other two.
        at_keys() difference() {
            square([switch_body.x + 2 * fence + fit, 8], center = true);
            square([switch_body.x + fit, 9], center = true);
        }
        translate(piezo_at) difference() {
            circle(d = piezo_diameter + 2 * (fit + fence));
            circle(d = piezo_diameter + 2 * fit);
        }
    }
    // The module is held by its corners, since the spacing of its own holes varies by maker.
    translate(module_at) difference() {
        slab(deck_top - nick, module_z + 1.2) intersection() {
            square(module_size + [2, 2] * (fit + fence), center = true);
            corners(module_size) square(7, center = true);
        }
        slab(module_z, face_z) square(module_size + [2, 2] * fit, center = true);
    }
    // Posts hold the bezel up into the lid, and off the glass.
    slab(deck_top - nick, ceiling) translate(bezel_at)
        corners(bezel_size - [5, 8]) square(3, center = true);
}

module lid() difference() {
    union() {
        difference() {
            lid_shell(wall, face_z, seam_z);
            lid_shell(0, ceiling, 0);
        }
        slab(deck_top, ceiling + wall / 4) at_screws() circle(d = pillar - 1);
    }
    slab(0, screw_length - 0.6) at_screws() circle(d = 1.7, $fn = 12);
    bezel_blank(nick);
    slab(ceiling - 1, face_z + 1) {
        for (key = keys) translate([key[1], 0]) cap_plan(key[0], fit);
        at_die(1) pips(5);
    }
    slab(face_z - 0.6, face_z + 1) lid_engraving();
}

module lid_shell(grow, top, bottom) hull() {
    slab(bottom, bottom + 1) outline(grow);
    for (step = edge(lid_rounding, 45))
        slab(top - step[1] - nick, top - step[1]) outline(grow - step[0]);
}

// A die lies on each side of the screen. The pips of the right one let the piezo's sound out.
module at_die(side) translate([side * piezo_at.x, piezo_at.y]) rotate(-side * 14) children();
module pips(count) for (pip = [0 : count - 1])
    translate(3.6 * [[0, 0], [-1, -1], [1, 1], [-1, 1], [1, -1]][pip]) circle(d = 2.6, $fn = 16);

module lid_engraving() {
    translate(name_at) lettering("GLOVEBOX", 5.4, 1.1);
    at_die(-1) pips(3);
    for (side = [-1, 1]) at_die(side) difference() {
        rounded([16, 16], 3.6, $fn = 16);
        rounded([14, 14], 2.6, $fn = 16);
    }
}

// Wider inside than out, so that it cannot leave through the face.
module bezel_blank(overshoot) translate(bezel_at) hull() {
    slab(ceiling - overshoot, ceiling + nick) rounded(bezel_size + [2.4, 2.4], 6.2);
    slab(face_z - nick, face_z + overshoot) rounded(bezel_size, 5);
}

module bezel() difference() {
    bezel_blank(0);
    // The window flares, so that players at the side can read it.
    translate(picture_at) hull() {
        slab(ceiling - nick, ceiling + 0.4) rounded(picture + [2, 2], 0.5);
        slab(face_z, face_z + nick) rounded(picture + [2, 2] * (wall + 0.6), wall);
    }
}

// A thumb tells the keys apart: L and R are flat, C is a tall dome, and B is a low arrowhead.
function cap_top(letter) = face_z + (letter == "C" ? 4.4 : letter == "B" ? 1.6 : 2.4);

module cap_plan(letter, grow) offset(2.4 + grow) {
    half = cap_size / 2 - 2.4;
    if (letter == "B")
        scale(half) polygon([[1, 1], [-0.3, 1], [-1.6, 0], [-0.3, -1], [1, -1]]);
    else square(2 * half, center = true);
}

module cap(letter) difference() {
    top = cap_top(letter);
    union() {
        slab(cap_z, ceiling - 0.2) cap_plan(letter, (flange - cap_size) / 2);
        if (letter == "C") hull() {
            slab(cap_z, face_z + 1.2) cap_plan(letter, 0);
            for (ring = [[0.97, 1.8], [0.82, 0.8], [0.66, 0.2], [0.54, 0]])
                slab(cap_z, top - ring[1]) circle(d = ring[0] * cap_size);
        }
        else hull() for (step = [[0, 0.7], [0.2, 0.2], [0.7, 0]])
            slab(cap_z, top - step[1]) cap_plan(letter, -step[0]);
    }
    slab(top - 0.6, top + 1) cap_legend(letter);
}

module cap_legend(letter) lettering(letter, cap_size * 0.4);
module caps() for (key = keys) translate([key[1], 0]) cap(key[0]);
