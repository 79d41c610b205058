// The few letters that the case bears, as pen strokes on a grid 4 wide and 6 high. With text(),
// the meshes would depend on which fonts a computer has. Included by case.scad.

function arc(centre, from, to, radius = 2) = [for (step = [0 : 4])
    let (a = from + (to - from) * step / 4) centre + radius * [cos(a), sin(a)]];

strokes = [
    ["3", concat(arc([2, 4.5], 150, -90, 1.5), arc([2, 1.5], 90, -150, 1.5))],
    ["A", [[0, 0], [2, 6], [4, 0], [3.4, 1.8], [0.6, 1.8]]],
    ["B", concat([[0.3, 3], [0.3, 6]], arc([2.1, 4.5], 90, -90, 1.5), [[0.3, 3]],
        arc([2.4, 1.5], 90, -90, 1.5), [[0.3, 0], [0.3, 3]])],
    ["C", concat(arc([2.1, 4], 30, 180), arc([2.1, 2], 180, 330))],
    ["E", [[3.7, 6], [0.3, 6], [0.3, 3], [3, 3], [0.3, 3], [0.3, 0], [3.7, 0]]],
    ["G", concat(arc([2, 4], 30, 180), arc([2, 2], 180, 360), [[4, 2.8], [2.3, 2.8]])],
    ["I", [[2, 0], [2, 6]]],
    ["L", [[0.6, 6], [0.6, 0], [3.8, 0]]],
    ["O", concat(arc([2, 4], 0, 180), arc([2, 2], 180, 360), [[4, 4]])],
    ["R", concat([[0.3, 0], [0.3, 6]], arc([2.1, 4.4], 90, -90, 1.6),
        [[0.3, 2.8], [2, 2.8], [3.7, 0]])],
    ["V", [[0, 6], [2, 0], [4, 6]]],
    ["X", [[0, 0], [4, 6], [2, 3], [0, 6], [4, 0]]],
    [" ", []],
];

module lettering(words, height, pen = 0.9) for (place = [0 : len(words) - 1]) {
    path = strokes[search(words[place], strokes)[0]][1];
    origin = [(place - (len(words) - 1) / 2) * 6.8 - 2, -3];
    for (step = [1 : 1 : len(path) - 1]) hull() for (point = [path[step - 1], path[step]])
        translate((origin + point) * height / 6) circle(d = pen, $fn = 8);
}
