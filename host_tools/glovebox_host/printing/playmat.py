"""A playmat is the printed board that pawns stand on. Here is what all of them share."""

from glovebox_host.printing.sketch import BLACK, BOLD, WHITE, Pen, Sketch, solid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glovebox_host.printing.sketch import Point

    Summary = list[tuple[str, list[str]]]  # the rules, as headings with paragraphs

# What one sheet holds: the part that A4 and Letter have in common, less a printer's margins.
SHEET_SHORT = 190.0
SHEET_LONG = 256.0
PAWN = 20.0  # every space holds a circle this wide

BADGE_WIDTH = 27.0


class Playmat:
    def __init__(
        self, sketch: Sketch, centres: "dict[str, Point]", seam: float | None, summary: "Summary"
    ) -> None:
        self.sketch = sketch
        self.centres = centres  # of each space, by its name in events
        self.seam = seam  # the y at which a playmat of two sheets is cut; it crosses no space
        self.summary = [section for section in summary if section[1]]


def code_badge(sketch: Sketch, x: float, y: float, code: str) -> None:
    middle = x + BADGE_WIDTH / 2
    sketch.box(x, y, BADGE_WIDTH, 13, solid(BLACK), 1.8)
    sketch.box(x + 0.5, y + 4.5, BADGE_WIDTH - 1, 8, Pen(WHITE, None), 1.3)
    sketch.text(middle, y + 2.4, "RULES CODE", 2.6, BOLD, shade=WHITE)
    sketch.text(middle, y + 8.5, code, 6, BOLD)
