"""The home screen: a card for each game, and one for the settings."""

from glovebox import const
from glovebox.app import catalogue
from glovebox.screens import routes
from glovebox.ui.canvas import RIGHT
from glovebox.ui.fonts import LARGE
from glovebox.ui.layout import draw_prominent
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels

_SLIDERS = const(
    (
        0b00000000000000,
        0b00011000000000,
        0b11111111111111,
        0b00011000000000,
        0b00000000000000,
        0b00000000011000,
        0b11111111111111,
        0b00000000011000,
        0b00000000000000,
        0b00000110000000,
        0b11111111111111,
        0b00000110000000,
        0b00000000000000,
        0b00000000000000,
    )
)


class Home(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.card = 0
        self._cards = len(catalogue.IDS) + 1

    def labels(self) -> "Labels":
        return ("DICE", "PLAY" if self.card < len(catalogue.IDS) else "OPEN", "NEXT")

    def press(self, key: str) -> None:
        if key == "R":
            self.card = (self.card + 1) % self._cards
            return
        self.app.guard()
        if key == "L":
            routes.roller(self.app)
        elif self.card < len(catalogue.IDS):
            routes.open_game(self.app, catalogue.IDS[self.card])
        else:
            self.app.visit("settings")

    def back(self) -> None:
        self.card = max(0, self.card - 1)

    def draw(self, canvas: "Canvas") -> None:
        canvas.text("GLOVEBOX", 3, 1, font=LARGE)
        canvas.text("%d/%d" % (self.card + 1, self._cards), 125, 4, RIGHT)
        canvas.invert(0, 0, 128, 15)
        icon: tuple[int, ...]
        title, icon = "Settings", _SLIDERS
        if self.card < len(catalogue.IDS):
            about = catalogue.find(catalogue.IDS[self.card])
            title, icon = about.TITLE, about.ICON
        _draw_icon(canvas, icon, 3, 20)
        lines = title.rsplit(" ", 1)
        for at, line in enumerate(lines):
            draw_prominent(canvas, line, 40, 36 - 8 * len(lines) + 16 * at, 88)


def _draw_icon(canvas: "Canvas", rows: tuple[int, ...], left: int, top: int) -> None:
    """14 rows of 14 bits, at twice their size."""
    for y, bits in enumerate(rows):
        x = 13
        while bits:
            if bits & 1:
                canvas.fill(left + 2 * x, top + 2 * y, 2, 2)
            bits >>= 1
            x -= 1
