"""A list to choose from, four rows to a page."""

from glovebox import const
from glovebox.ui.canvas import RIGHT, width
from glovebox.ui.fonts import DOWN, POINTER, UP
from glovebox.ui.layout import LINES, draw_scroll_bar, draw_title, shorten
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from glovebox.app.loop import App
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels

    # A label, a value to show beside it, what choosing it does, and that function's arguments.
    Item = tuple[Any, ...]

_LEFT = const(8)
_RIGHT = const(123)


class Menu(Screen):
    def __init__(
        self, app: "App", title: str, items: "Callable[[], list[Item]]", cursor: int = 0
    ) -> None:
        """`items` is asked again whenever something may have changed."""
        super().__init__(app)
        self.title = title
        self._list_items = items
        self._listed: list[Item] = []
        self._cursor = cursor

    def enter(self) -> None:
        self._listed = []  # listed again only when needed: the closing screen may have more to do

    def _items(self) -> "list[Item]":
        if not self._listed:
            self._listed = self._list_items()
            self._cursor = min(self._cursor, len(self._listed) - 1)
        return self._listed

    def labels(self) -> "Labels":
        return (UP, "OK", DOWN)

    def press(self, key: str) -> None:
        items = self._items()
        if key == "C":
            item = items[self._cursor]
            item[2](*item[3:])
            self.enter()
        else:
            self._move_to((self._cursor + (1 if key == "R" else -1)) % len(items))

    def repeat(self, key: str, times: int) -> None:
        if key != "C" and times % 2:
            last = len(self._items()) - 1
            self._move_to(min(last, self._cursor + 1) if key == "R" else max(0, self._cursor - 1))
        else:
            self.app.only_details()

    def draw(self, canvas: "Canvas") -> None:
        draw_title(canvas, self.title)
        items = self._items()
        page = self._cursor // 4
        for item, y in zip(items[page * 4 :], LINES):
            room = _RIGHT - _LEFT
            if item[1]:
                value = shorten(item[1], max(room // 2, room - width(item[0]) - 6))
                canvas.text(value, _RIGHT, y, RIGHT)
                room -= width(value) + 4
            canvas.text(shorten(item[0], room), _LEFT, y)
        draw_scroll_bar(canvas, page, (len(items) + 3) // 4)
        self.draw_details(canvas)

    def draw_details(self, canvas: "Canvas") -> None:
        # A pointer rather than a lit bar: moving a bar would put 500 bytes on the wire.
        canvas.clear(0, LINES[0], 4, 35)
        canvas.text(POINTER, 0, LINES[self._cursor % 4])

    def _move_to(self, cursor: int) -> None:
        if cursor // 4 == self._cursor // 4:
            self.app.only_details()
        self._cursor = cursor
