"""A screen that asks for one number, and says what it would mean."""

from glovebox import const
from glovebox.ui.canvas import CENTRE
from glovebox.ui.layout import LINES, draw_prominent, draw_title, wrap
from glovebox.ui.stepper import Stepper

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from glovebox.app.loop import App
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels


class Picker(Stepper):
    def __init__(
        self,
        app: "App",
        title: str,
        value: int,
        bounds: tuple[int, int],
        describe: "Callable[[int], tuple[str, str]]",
        on_accept: "Callable[[int], None]",
    ) -> None:
        """`describe` gives a value as it is shown large, and up to two lines to go below it."""
        super().__init__(app, value, bounds)
        self._title = title
        self._describe = describe
        self._on_accept = on_accept
        self._caption = ""

    def labels(self) -> "Labels":
        return ("-", "OK", "+")

    def accept(self) -> None:
        self._on_accept(self.value)

    def draw(self, canvas: "Canvas") -> None:
        draw_title(canvas, self._title)
        self._caption = ""
        self.draw_details(canvas)

    def draw_details(self, canvas: "Canvas") -> None:
        shown, caption = self._describe(self.value)
        canvas.clear(0, 16, 128, 16)
        draw_prominent(canvas, shown, 64, 18, 128, CENTRE)
        if caption != self._caption:
            self._caption = caption
            canvas.clear(0, LINES[2], 128, 17)
            for line, y in zip(wrap(caption), LINES[2:]):
                canvas.text(line, 64, y, CENTRE)
