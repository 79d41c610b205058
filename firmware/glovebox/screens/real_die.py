"""Entering a real die's value in two presses: which half, then which face."""

from glovebox import const
from glovebox.ui.canvas import CENTRE
from glovebox.ui.fonts import DICE
from glovebox.ui.layout import LINES
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.screens.play import Play
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels

_LOWEST = {"L": 1, "C": 4, "": 0}


class RealDie(Screen):
    def __init__(self, app: "App", play: "Play", half_key: str) -> None:
        """`half_key` chose the half. With none, this corrects the value that was just entered."""
        super().__init__(app)
        self._play = play
        self._lowest = _LOWEST[half_key]

    def labels(self) -> "Labels":
        lowest = self._lowest
        return (
            (str(lowest), str(lowest + 1), str(lowest + 2))
            if lowest
            else ("1 2 3", "4 5 6", "MENU")
        )

    def press(self, key: str) -> None:
        if self._lowest:
            self.app.pop()
            self._play.type_roll(self._lowest + "LCR".index(key))
        elif key == "R":
            self.app.pop()
            self._play.open_menu()
        else:
            self._lowest = _LOWEST[key]

    def hold(self, key: str) -> None:
        if key == "B":
            self.app.pop()
            self._play.undo()

    def draw(self, canvas: "Canvas") -> None:
        self._play.draw_band(canvas)
        if self._lowest:
            canvas.text("What does your die show?", 64, LINES[0], CENTRE)
            for at in range(3):
                canvas.text(str(self._lowest + at), 20 + 44 * at, 29, CENTRE, DICE)
        else:
            canvas.text(str(self._play.match.history.events[-1][1]), 0, 17, font=DICE)
            canvas.text("Not what you rolled?", 27, 19)
            canvas.text("Enter it again.", 27, 29)
            canvas.text("Hold B to undo further", 0, LINES[3])


open_screen = RealDie
