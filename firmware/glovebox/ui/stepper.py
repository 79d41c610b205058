"""Choosing a number with - and +."""

from glovebox import const
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App

_REPEATS_TO_SPEED_UP = const(20)


class Stepper(Screen):
    """A tap steps by one and wraps round. A hold goes ever faster, and stops at the end."""

    def __init__(self, app: "App", value: int, bounds: tuple[int, int]) -> None:
        super().__init__(app)
        self.value = value
        self.low, self.high = bounds

    def accept(self) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        if key == "C":
            self.app.guard()
            self.app.pop()
            self.accept()
            return
        if key == "R":
            self.value = self.value + 1 if self.value < self.high else self.low
        else:
            self.value = self.value - 1 if self.value > self.low else self.high
        self.app.only_details()

    def repeat(self, key: str, times: int) -> None:
        if key != "C":
            step = 10 ** min(4, times // _REPEATS_TO_SPEED_UP)
            steps = self.value // step + 1 if key == "R" else (self.value - 1) // step
            self.value = max(self.low, min(self.high, steps * step))
        self.app.only_details()
