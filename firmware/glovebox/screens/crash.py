"""After an unexpected exception: keeps the traceback, says so, and offers a way on.

It waits for a key before trying anything, so a save that trips a bug cannot cause a boot loop.
"""

import io
import sys

from glovebox import VERSION, const, modules
from glovebox.screens import routes
from glovebox.storage import shelf
from glovebox.storage.settings import CRASH
from glovebox.ui.layout import draw_lines, draw_title, shorten
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels


def report(app: "App", error: Exception) -> Screen:
    routes.forget_saved_matches(app)  # they may be half changed, and flash has the truth
    text = "Glovebox %s\n%s" % (VERSION, _traceback(error))
    print(text)
    try:
        app.files.replace(CRASH, text.encode())
    except OSError:
        pass  # flash is full, and the console has it
    return Crash(app, type(error).__name__)


def _traceback(error: Exception) -> str:
    print_exception = getattr(sys, "print_exception", None)
    if print_exception is None:
        return "".join(__import__("traceback").format_exception(error))
    text = io.StringIO()
    print_exception(error, text)
    return str(text.getvalue())


class Crash(Screen):
    def __init__(self, app: "App", cause: str) -> None:
        super().__init__(app)
        self._cause = cause
        self._game_id = app.game_id
        self._in_roller = not app.game_id and app.preferences.settings["current"] == routes.ROLLER

    def labels(self) -> "Labels":
        return ("HOME", "RESUME", "NEW" if self._game_id or self._in_roller else "")

    def press(self, key: str) -> None:
        self.app.guard()
        if key == "C":
            routes.resume(self.app)
            return
        routes.home(self.app)
        if key == "R" and self._game_id:
            routes.ask_new_game(self.app, self._game_id)
        elif key == "R":
            text = "The roller's last rolls and its chart will be set aside."
            question = modules.load("ui.pages").Question
            self.app.push(question(self.app, "New dice?", text, self._clear_roller))

    def _clear_roller(self) -> None:
        shelf.discard(self.app.files, modules.load("match.tray").STEM)
        routes.roller(self.app)

    def draw(self, canvas: "Canvas") -> None:
        draw_title(canvas, "Oops")
        cause = shorten("Bug: " + self._cause, 128)
        draw_lines(canvas, [cause, "Your game is kept.", "For the details, run", "glovebox doctor"])
