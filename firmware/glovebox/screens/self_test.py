"""The self-test, reached by holding a key at power-on. It can be worked by ear alone."""

from glovebox import const
from glovebox.drivers.keys import NAMES
from glovebox.screens import routes
from glovebox.screens.settings import step_setting
from glovebox.ui.canvas import CENTRE
from glovebox.ui.fonts import LARGE
from glovebox.ui.layout import draw_lines, draw_title
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.ui.canvas import Canvas

_STUCK_MS = const(10_000)
_WATCH_MS = const(30)
_PITCH = {"L": 1047, "C": 1319, "R": 1568, "B": 2093}
_BEEP = const((880, 200, 0, 150))


class _KeyWatcher(Screen):
    """Follows the keys' levels, which ordinary screens never see."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.down = app.hardware.keys.down()

    def on_change(self, down: str) -> None:
        raise NotImplementedError

    def labels(self) -> None:
        return None

    def enter(self) -> None:
        self.wake_at = self.app.now + _WATCH_MS

    def tick(self) -> None:
        self.enter()
        down = self.app.hardware.keys.down()
        if down == self.down:
            self.app.only_details()
        else:
            self.on_change(down)
            self.down = down

    def back(self) -> None:
        """A tap of B only lights its box."""


class Invitation(_KeyWatcher):
    """Waits for the held key to come up, so that a stuck key does not bar the way to a game."""

    def on_change(self, down: str) -> None:
        if len(down) < len(self.down):
            self.app.go(SelfTest(self.app))
        else:
            self.app.hardware.keys.spend()
            routes.resume(self.app)

    def tick(self) -> None:
        super().tick()
        if self.app.screen is self and self.app.now >= _STUCK_MS:
            self.app.notify(
                "Key stuck", "%s has been down since power-on. The others still work." % self.down
            )
            routes.resume(self.app)

    def draw(self, canvas: "Canvas") -> None:
        draw_title(canvas, self.down + " is down")
        draw_lines(canvas, ["Let go for the self-test,", "or press another key", "to play."])


class SelfTest(_KeyWatcher):
    def on_change(self, down: str) -> None:
        for key in down:
            if key not in self.down:
                self.app.hardware.piezo.play((_PITCH[key], 80), despite_mute=True)

    def hold(self, key: str) -> None:
        app = self.app
        if key == "L":
            step_setting(app, "panel")
            beeps = 2 if app.preferences.settings["panel"] == "sh1106" else 1
            app.hardware.piezo.play(_BEEP * beeps, despite_mute=True)
        elif key == "R":
            step_setting(app, "flip")
        elif app.is_first(self):
            routes.resume(app)
        else:
            app.pop()

    def draw(self, canvas: "Canvas") -> None:
        canvas.text("SELF-TEST  " + self.app.preferences.settings["panel"].upper(), 64, 5, CENTRE)
        for at, key in enumerate(NAMES):
            x = 10 + 28 * at
            canvas.text(key, x + 12, 20, CENTRE, LARGE)
            if key in self.down:
                canvas.invert(x, 17, 24, 19)
            else:
                canvas.outline(x, 17, 24, 19)
        canvas.text("Gap in the border? Hold L", 64, 41, CENTRE)
        canvas.text("Hold R: flip   Hold C: exit", 64, 51, CENTRE)
        canvas.outline(0, 0, 128, 64)


open_screen = SelfTest
