// Where everything goes. Included by case.scad.
//
// x runs to the player's right and y away from the player, from key C. There are two frames: in
// the table's, z is up from the table; in the face's, z is out from the deck's underside.

has_cells = power == "cells";

// Bought parts
module_size = panel == "0.96" ? [27.3, 27.8] : panel == "1.3" ? [35.4, 33.5] : custom_module;
picture = panel == "0.96" ? [21.7, 10.9] : panel == "1.3" ? [29.4, 14.7] : custom_picture;
picture_drop = panel == "0.96" ? 11.8 : panel == "1.3" ? 14.7 : custom_drop;
pico_size = [21, 51, 1];
pico_holes = [11.4, 47];
switch_body = [6, 6, 3.5];
slider_plate = [19.6, 0.5, 6]; // the power switch, an SS12F15, as it lies behind the back wall
slider_body = [10.6, 5.3, 6];
slider_knob = [3, 5, 3];
slider_travel = 3.5;
pin_length = 8.5; // of a header
screw_length = 6; // M2
nut = [5.5, 2.4]; // M3: across its flats, and thick

// Plan of the face
flange = cap_size + 2;
keys = [["L", -key_pitch], ["C", 0], ["R", key_pitch], ["B", 2 * key_pitch + 6]];
fence = 1.2;
module_at = [0, flange / 2 + fence + 2 + module_size.y / 2];
module_top = module_at.y + module_size.y / 2;
picture_at = [0, module_top - picture_drop];
bezel_size = [max(module_size.x + 14, 2 * key_pitch + cap_size + 13), picture.y + 19];
bezel_at = [0, max(picture_at.y + 2, flange / 2 + 4 + bezel_size.y / 2)];
piezo_at = [bezel_size.x / 2 + max(piezo_diameter / 2 + 4, 14), bezel_at.y];

// Heights in the face's frame
deck_top = 1.6;
seam_z = deck_top / 2; // halfway up the deck, which so lines up both shells
ceiling = deck_top + max(switch_height + 1.4, piezo_height + 0.3, panel_thickness + 3);
face_z = ceiling + wall;
module_z = ceiling - 0.2 - panel_thickness; // the bezel must never press on the glass
cap_z = deck_top + switch_height;

// The bay, in the table's frame. It lies behind the keys, where the tilt makes room for it.
bay = holder_size + [3, 1, 1]; // the leads leave the holder at one end
bay_wall = 2.4;
bay_front = 11;
bay_back = bay_front + bay.y;
door_thickness = 3;
door_lap = 1.2; // how far the door reaches past the bay
tongue = [10, 3.5, 1.4];
shelf_z = door_thickness + bay.z;
shelf_top = shelf_z + 1.6;
pico_z = wall + (pico_headers ? pin_length + 1 : 4);
usb_z = pico_z + pico_size.z + 1.35;

// The body. Its plan leaves room for the bay even without one, so one face fits either base.
corner = 15;
pillar = 8.4;
base_rounding = 13;
lid_rounding = 8;
floor_width = bay.x + 2 * bay_wall + pico_size.x + 4; // the bay and the Pico, side by side
half_width = max(
    floor_width / 2 + corner - 3,
    keys[3][1] + flange / 2 + corner - 1,
    piezo_at.x + max(piezo_diameter / 2 + 4, 12)
);
front = -flange / 2 - 8;
back = max(
    bay_back + 7 - 18 * tan(tilt), // the door's tongues, inside the rounded foot
    bay_back / cos(tilt), // the shelf's posts, under the leaning wall
    bezel_at.y + bezel_size.y / 2 + 16 // the name
);
inside = [2 * half_width, back - front];
middle = [0, (front + back) / 2];
name_at = [0, (bezel_at.y + bezel_size.y / 2 + back) / 2];

// How high the deck is under key C: enough for each thing below it, and for its wires.
lift = max(
    has_cells ? shelf_top + 1.5 - (bay_front - bay_wall) * tan(tilt) : 0,
    has_cells ? shelf_top + 5 - (picture_at.y - 5) * tan(tilt) : 0,
    pico_z + pico_size.z + 8 - (back - pico_size.y) * tan(tilt),
    base_rounding * sin(45) + wall - front * sin(tilt)
);

// In the table's frame, the y at which a line straight down through the face is at height z.
function under(y, z) = y / cos(tilt) + (lift - z) * tan(tilt);

bay_at = [(bay.x - floor_width) / 2 + bay_wall, bay_front + bay.y / 2];
door_screw_at = [bay_at.x, bay_front - 5.5];
nut_z = door_thickness + 2;
pico_back = under(back, usb_z) - (pico_headers ? 2.8 : 1.2);
pico_at = [(floor_width - pico_size.x) / 2 - 1, pico_back - pico_size.y / 2];
slider_at = [pico_at.x, back - fit, -fit - slider_plate.z / 2]; // in the face's frame, over the USB
