"""Small pictures for playmats. Each is drawn about the point (x, y), and is `size` tall."""

import math

from glovebox_host.printing.sketch import BLACK, DARK, GREY, PALE, WHITE, Pen, Sketch, solid, toward

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from glovebox_host.printing.sketch import Point

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[2:],
    3: _CORNERS[2:] + [(0, 0)],
    4: _CORNERS,
    5: _CORNERS + [(0, 0)],
    6: _CORNERS + [(-1, 0), (1, 0)],
}
_INKED = Pen(WHITE, DARK)


def _placed(points: "Sequence[Point]", x: float, y: float, size: float) -> "list[Point]":
    return [(x + right * size, y + down * size) for right, down in points]


def _mirrored(half: "list[Point]") -> "list[Point]":
    return half + [(-right, down) for right, down in reversed(half)]


def die(sketch: Sketch, x: float, y: float, size: float, face: int) -> None:
    sketch.box(x - size / 2, y - size / 2, size, size, Pen(WHITE, width=0.35), size / 5)
    for pip in _placed(_PIPS[face], x, y, size * 0.26):
        sketch.circle(*pip, size * 0.095, solid(BLACK))


def pine(sketch: Sketch, x: float, y: float, size: float) -> None:
    half = [(0, -0.5), (0.17, -0.2), (0.08, -0.2), (0.26, 0.07), (0.14, 0.07), (0.34, 0.35)]
    trunk = [(0.04, 0.35), (0.04, 0.5)]
    sketch.polygon(_placed(_mirrored(half + trunk), x, y, size), solid(DARK))


def oak(sketch: Sketch, x: float, y: float, size: float) -> None:
    crown = _placed(
        [(0, -0.27), (-0.19, -0.1), (0.19, -0.1), (-0.13, 0.06), (0.13, 0.06)], x, y, size
    )
    for pen in (Pen(DARK, DARK, 0.6), solid(PALE)):  # the second coat hides the inner outlines
        for centre in crown:
            sketch.circle(*centre, size * 0.2, pen)
    bark = Pen(stroke=DARK, width=size * 0.06)
    sketch.line(_placed([(0, 0.5), (0, -0.12)], x, y, size), bark)
    sketch.line(_placed([(0, 0.16), (0.14, 0)], x, y, size), bark)


def pump(sketch: Sketch, x: float, y: float, size: float) -> None:
    hose = [(0.2, 0.05), (0.3, 0.08), (0.32, 0.32), (0.44, 0.32), (0.45, -0.2), (0.31, -0.38)]
    sketch.line(_placed(hose, x, y, size), Pen(stroke=DARK, width=size * 0.055))
    left, top = x - 0.3 * size, y - size / 2
    sketch.box(left, top, size / 2, size, solid(DARK), size * 0.07)
    sketch.box(left - 0.06 * size, y + 0.41 * size, 0.62 * size, 0.09 * size, solid(DARK))
    sketch.box(left + 0.08 * size, top + 0.1 * size, 0.34 * size, 0.26 * size, solid(WHITE))


def car(sketch: Sketch, x: float, y: float, size: float) -> None:
    """A family car, packed for the holidays."""
    body = [
        (-0.85, 0.33),
        (-0.85, 0),
        (-0.72, -0.3),
        (0.2, -0.3),
        (0.45, 0),
        (0.8, 0.08),
        (0.85, 0.33),
    ]
    sketch.polygon(_placed(body, x, y, size), Pen(DARK, DARK, size * 0.05))
    sketch.box(x - 0.55 * size, y - 0.52 * size, 0.6 * size, 0.2 * size, _INKED, size * 0.05)
    for window in (
        [(-0.74, 0), (-0.65, -0.21), (-0.28, -0.21), (-0.28, 0)],
        [(-0.2, 0), (-0.2, -0.21), (0.15, -0.21), (0.32, 0)],
    ):
        sketch.polygon(_placed(window, x, y, size), solid(WHITE))
    for wheel in _placed([(-0.48, 0.33), (0.48, 0.33)], x, y, size):
        sketch.circle(*wheel, size * 0.19, Pen(BLACK, WHITE, size * 0.05))
        sketch.circle(*wheel, size * 0.06, solid(WHITE))


def star(sketch: Sketch, x: float, y: float, size: float, shade: float = BLACK) -> None:
    points = [
        toward((x, y), math.pi * (tip / 5 - 0.5), size * (0.2 if tip % 2 else 0.5))
        for tip in range(10)
    ]
    sketch.polygon(points, solid(shade))


def firework(sketch: Sketch, x: float, y: float, size: float) -> None:
    centre, radius = (x, y), size / 2
    rays = 2 * round(6 + size / 6)
    for ray in range(rays):
        angle = math.tau * ray / rays
        inner, outer, shade = (0.3, 0.6, GREY) if ray % 2 else (0.14, 0.8, BLACK)
        spark = [
            toward(centre, angle, radius * inner),
            toward(centre, angle - 0.05, radius * (outer - 0.08)),
            toward(centre, angle, radius * outer),
            toward(centre, angle + 0.05, radius * (outer - 0.08)),
        ]
        sketch.polygon(spark, solid(shade))
        if ray % 2:
            sketch.circle(*toward(centre, angle, radius * 0.72), radius * 0.025, solid(DARK))
        else:
            star(sketch, *toward(centre, angle, radius * 0.92), radius * 0.15)
