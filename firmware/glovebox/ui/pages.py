"""Screens that are there to be read: pages of text, and a question to answer."""

from glovebox import const
from glovebox.ui.fonts import DOWN, UP
from glovebox.ui.layout import draw_lines, draw_scroll_bar, draw_title, wrap
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from glovebox.app.loop import App
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels


class Pages(Screen):
    """Something that may be longer than the screen. L and R turn the page; C closes it."""

    def __init__(self, app: "App", rows: int) -> None:
        super().__init__(app)
        self.page = 0
        self.pages = (rows + 3) // 4

    def labels(self) -> "Labels":
        return (UP if self.page else "", "OK", DOWN if self.page < self.pages - 1 else "")

    def press(self, key: str) -> None:
        if key == "C":
            self.app.guard()
            self.app.pop()
        else:
            self.page += 1 if key == "R" else -1


class Notice(Pages):
    def __init__(self, app: "App", title: str, text: str) -> None:
        self._title = title
        self._lines = wrap(text, 123)
        super().__init__(app, len(self._lines))

    def draw(self, canvas: "Canvas") -> None:
        draw_title(canvas, self._title)
        draw_lines(canvas, self._lines[self.page * 4 :])
        draw_scroll_bar(canvas, self.page, self.pages)


class Question(Notice):
    """Asks before something is lost. C, the ordinary choice, is the one that loses nothing."""

    def __init__(self, app: "App", title: str, text: str, on_yes: "Callable[[], None]") -> None:
        super().__init__(app, title, text)
        self._on_yes = on_yes

    def labels(self) -> "Labels":
        return ("", "NO", "YES")

    def press(self, key: str) -> None:
        self.app.guard()
        self.app.pop()
        if key == "R":
            self._on_yes()
