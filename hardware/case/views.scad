// Draws what `show` asks for. Included by case.scad.

label_turn = $vpr; // OpenSCAD 2021 does not set $vpr from its command line's camera
cream = "#f4f1e8";
ink = "#22262b";

if (show == "assembled") stack(0);
else if (show == "exploded") stack(25);
else if (show == "underside") rotate([0, 180, 0]) stack(0, door_at = [-28, -46, -10]);
else if (show == "base") base();
else if (show == "deck") deck();
else if (show == "lid") upturned(face_z) lid();
else if (show == "bezel") upturned(face_z) bezel();
else if (show == "caps") translate([0, 0, -cap_z]) caps();
else if (show == "shelf") translate([0, 0, -shelf_z]) shelf();
else if (show == "door") upturned(door_thickness) door();
// A name in brackets gives that solid in its assembled place, for the checks.
else if (show == "(base)") base();
else if (show == "(deck)") tilted() deck();
else if (show == "(lid)") tilted() lid();
else if (show == "(bezel)") tilted() bezel();
else if (show == "(caps)") tilted() caps();
else if (show == "(shelf)") shelf();
else if (show == "(door)") door();
else if (show == "(pico)") pico();
else if (show == "(plug)") plug();
else if (show == "(holder)") holder();
else if (show == "(screw)") screw();
else if (show == "(slider)") tilted() slider();
else if (show == "(screen)") tilted() screen();
else if (show == "(switches)") tilted() switches();
else if (show == "(piezo)") tilted() piezo();
else assert(false, str("show cannot be ", show));

module upturned(top) translate([0, 0, top]) rotate([180, 0, 0]) children();

module stack(gap, door_at = [0, 0, 0]) {
    module layer(number, name, z) translate([0, 0, number * gap]) {
        children();
        if (gap > 0) color(ink) translate([half_width + 16, middle.y + 12, z]) rotate(label_turn)
            linear_extrude(nick) text(name, size = 4.4, font = "Liberation Sans");
    }
    if (has_cells) layer(-1.7, "Door", 0) translate(door_at) painted_door();
    layer(0, "Base", 14) {
        color("#6f8fb0") render() base();
        if (has_cells) color(cream) tilted() translate(slider_at) slider_legend(fit + wall - 0.1);
    }
    layer(2, has_cells ? "Holder, Pico, power switch" : "Pico", pico_z) {
        pico();
        if (has_cells) {
            holder();
            tilted() slider(swept = false);
        }
    }
    if (has_cells) layer(3, "Shelf", shelf_z) color("#d8dde2") render() shelf();
    layer(4.7, "Deck", lift) tilted() color("#d8dde2") render() deck();
    layer(5.9, "Screen, piezo, switches", lift) tilted() {
        screen();
        switches();
        piezo();
        color("#d9f2ff") translate([picture_at.x, picture_at.y, module_z + panel_thickness])
            linear_extrude(0.05) sample_picture();
    }
    layer(7.2, "Bezel, caps", lift + ceiling) tilted() {
        color("#2b2f36") render() bezel();
        for (key = keys) translate([key[1], 0]) {
            color(key[0] == "C" ? "#f6c445" : cream) render() cap(key[0]);
            color(ink) slab(cap_top(key[0]) - 0.6, cap_top(key[0]) - 0.4) cap_legend(key[0]);
        }
    }
    layer(9.4, "Lid", lift + ceiling) tilted() {
        color("#e0533d") render() lid();
        color(cream) slab(face_z - 0.6, face_z - 0.1) lid_engraving();
    }
}

module painted_door() {
    color("#e0533d") render() door();
    color(cream) slab(0.1, 0.4) translate(bay_at) door_legend();
    screw();
}

module sample_picture() scale(picture.y / 11) {
    translate([-6, 0]) difference() {
        rounded([7.5, 7.5], 1.2);
        scale(0.55) pips(5);
    }
    translate([4.4, 0]) lettering("ROLL", 2.6, 0.55);
}
