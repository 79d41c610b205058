"""Spelling a name, a letter at a time."""

from glovebox import const
from glovebox.ui.canvas import CENTRE
from glovebox.ui.fonts import LARGE, LEFT, POINTER
from glovebox.ui.layout import LINES
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from glovebox.app.loop import App
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels

_DONE = const(".")
_WHEEL = _DONE + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LONGEST = const(10)


class Speller(Screen):
    def __init__(self, app: "App", on_done: "Callable[[str], None]") -> None:
        super().__init__(app)
        self._on_done = on_done
        self._name = ""
        self._at = 1

    def labels(self) -> "Labels":
        if self._at and len(self._name) < _LONGEST:
            return (LEFT, "ADD " + _WHEEL[self._at], POINTER)
        return (LEFT, "DONE", POINTER)

    def press(self, key: str) -> None:
        if key != "C":
            self._at = (self._at + (1 if key == "R" else -1)) % len(_WHEEL)
        elif self._at and len(self._name) < _LONGEST:
            self._name += _WHEEL[self._at]
            self._at = 0
        else:
            self.app.guard()
            self.app.pop()
            if self._name:
                self._on_done(self._name[0] + self._name[1:].lower())

    def repeat(self, key: str, times: int) -> None:
        if key != "C":
            self.press(key)

    def back(self) -> None:
        if self._name:
            self._name = self._name[:-1]
        else:
            self.app.pop()

    def draw(self, canvas: "Canvas") -> None:
        canvas.fill(canvas.text(self._name, 0, 1, font=LARGE) + 3, 12, 8, 2)
        for step in range(-2, 3):
            letter = _WHEEL[(self._at + step) % len(_WHEEL)]
            canvas.text("OK" if letter == _DONE else letter, 64 + 26 * step, 22, CENTRE, LARGE)
        canvas.invert(52, 19, 24, 19)
        canvas.text("B rubs out a letter", 64, LINES[3], CENTRE)


open_screen = Speller
