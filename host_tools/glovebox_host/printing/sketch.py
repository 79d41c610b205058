"""A drawing in shades of grey, kept as plain marks for a PDF or a web page to paint.

Lengths are millimetres, type sizes included, and y runs down the page. Nothing here measures
text: whatever paints it knows its own fonts, and aligns and wraps it.
"""

import math

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    Point = tuple[float, float]
    Anchor = Literal["start", "middle", "end"]
    Paragraph = tuple[str, float, str]  # its text, type size and font

BLACK, DARK, GREY, PALE, WHITE = 0.0, 0.3, 0.6, 0.92, 1.0
PLAIN, BOLD, SLANTED = "Vera", "VeraBd", "VeraBI"
NARROWING = 0.86  # Vera is cut wide, for screens
CAP_HEIGHT = 0.73  # of the type size
LEADING = 1.32
PARAGRAPH_GAP = 0.8
_BULGE = 0.5523  # the handle that makes a Bezier curve a quarter circle


class Pen:
    """How a shape is painted. A shade of None is no paint."""

    def __init__(
        self,
        fill: float | None = None,
        stroke: float | None = BLACK,
        width: float = 0.3,
        dash: tuple[float, ...] = (),
    ) -> None:
        self.fill, self.stroke, self.width, self.dash = fill, stroke, width, dash


def solid(shade: float) -> Pen:
    return Pen(fill=shade, stroke=None)


class Shape:
    """After the step to its start, each step is one point for a line or three for a curve."""

    def __init__(self, steps: "Sequence[Sequence[Point]]", closed: bool, pen: Pen) -> None:
        self.steps, self.closed, self.pen = steps, closed, pen


class Label:
    """One line of text, with the middle of its capitals at `y`."""

    def __init__(
        self, x: float, y: float, text: str, size: float, font: str, anchor: "Anchor", shade: float
    ) -> None:
        self.x, self.baseline, self.anchor = x, y + size * CAP_HEIGHT / 2, anchor
        self.text, self.size, self.font, self.shade = text, size, font, shade


class Column:
    """Paragraphs to be wrapped, one below another, from a top left corner."""

    def __init__(self, x: float, y: float, width: float, paragraphs: "Sequence[Paragraph]") -> None:
        self.x, self.y, self.width, self.paragraphs = x, y, width, paragraphs


class Sketch:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.marks: list[Shape | Label | Column] = []

    def line(self, points: "Sequence[Point]", pen: Pen) -> None:
        self.marks.append(Shape([(point,) for point in points], False, pen))

    def polygon(self, points: "Sequence[Point]", pen: Pen) -> None:
        self.marks.append(Shape([(point,) for point in points], True, pen))

    def box(
        self, x: float, y: float, width: float, height: float, pen: Pen, radius: float = 0
    ) -> None:
        right, bottom, handle = x + width, y + height, radius * (1 - _BULGE)
        if not radius:
            self.polygon([(x, y), (right, y), (right, bottom), (x, bottom)], pen)
            return
        steps = (
            ((x + radius, y),),
            ((right - radius, y),),
            ((right - handle, y), (right, y + handle), (right, y + radius)),
            ((right, bottom - radius),),
            ((right, bottom - handle), (right - handle, bottom), (right - radius, bottom)),
            ((x + radius, bottom),),
            ((x + handle, bottom), (x, bottom - handle), (x, bottom - radius)),
            ((x, y + radius),),
            ((x, y + handle), (x + handle, y), (x + radius, y)),
        )
        self.marks.append(Shape(steps, True, pen))

    def circle(self, x: float, y: float, radius: float, pen: Pen) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, pen, radius)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        font: str = PLAIN,
        anchor: "Anchor" = "middle",
        shade: float = BLACK,
    ) -> None:
        self.marks.append(Label(x, y, text, size, font, anchor, shade))

    def column(self, x: float, y: float, width: float, paragraphs: "Sequence[Paragraph]") -> None:
        self.marks.append(Column(x, y, width, paragraphs))


def toward(origin: "Point", angle: float, distance: float) -> "Point":
    """The point at `distance` from `origin`. Angles are radians, clockwise from the right."""
    return origin[0] + distance * math.cos(angle), origin[1] + distance * math.sin(angle)
