// The Glovebox case, for a Pico. It has not been printed.
//
// Four screws from below clamp three layers: the base holds the Pico and the cells, the deck holds
// all that a player sees or touches, and the lid is the face. This file has the parameters; read
// layout.scad next, which works out where everything goes. Lengths are in millimetres.

/* [View] */
// A printed part as it lies on the bed, or a view of the whole
show = "assembled"; // [assembled, exploded, underside, base, deck, lid, bezel, caps, shelf, door]

/* [Body] */
// With a bay for three AA cells and a power switch, or slimmer and for USB alone
power = "cells"; // [cells, usb]
// Of the face, in degrees
tilt = 12; // [5 : 20]
// Length, width and height of the holder, with its cells in
holder_size = [58, 48, 17];
// Whether header pins stick out under the Pico
pico_headers = false;

/* [Screen] */
// The presets are typical modules. Makers differ, so measure yours.
panel = "0.96"; // [0.96, 1.3, custom]
// For "custom": width and height of the module
custom_module = [27.3, 27.8];
// For "custom": width and height of the area that lights up
custom_picture = [21.7, 10.9];
// For "custom": from the module's top edge down to the middle of that area
custom_drop = 11.8;
// From the back of the module to the front of its glass
panel_thickness = 2.8;

/* [Keys and piezo] */
// From the middle of one of L, C and R to the next
key_pitch = 15;
cap_size = 11;
// Of a 6 x 6 switch, from its underside to the top of its plunger
switch_height = 5;
piezo_diameter = 12.2;
piezo_height = 8.5;

/* [Printing] */
wall = 2;
// The gap on each side wherever two parts slide together
fit = 0.3;

/* [Hidden] */
$fn = 24;
nick = 0.01; // cuts overshoot by this, so that no skin of zero thickness is left

assert(power == "cells" || power == "usb", "power must be cells or usb");
assert(tilt >= 5 && tilt <= 20, "tilt must be 5 to 20");
assert(holder_size.x >= 54 && holder_size.y >= 46 && holder_size.z >= 15.5,
    "holder_size must be at least [54,46,15.5] to take three AA cells");
assert(panel == "0.96" || panel == "1.3" || panel == "custom", "panel must be 0.96, 1.3 or custom");
assert(wall >= 1.6 && wall <= 3, "wall must be 1.6 to 3");
assert(fit >= 0.1 && fit <= 0.6, "fit must be 0.1 to 0.6");
assert(cap_size >= 8, "cap_size must be at least 8");
assert(key_pitch >= cap_size + 3, "key_pitch must be at least cap_size + 3");
assert(switch_height >= 4.3, "switch_height must be at least 4.3");

include <layout.scad>
include <shapes.scad>
include <lettering.scad>
include <base.scad>
include <bay.scad>
include <face.scad>
include <bought.scad>
include <views.scad>
