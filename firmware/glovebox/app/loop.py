"""The app: takes keys to the top screen, and its picture to the panel.

It advances only by `step(now)`, which never waits, so the same code runs on a board, under
CPython and in a browser. `screens/routes.py` decides which screen comes first.
"""

import gc

from glovebox import const, modules
from glovebox.drivers import piezo
from glovebox.drivers.keys import HOLD, PRESS
from glovebox.drivers.oled import RETRY_MS
from glovebox.preferences import Preferences
from glovebox.ui.canvas import Canvas
from glovebox.ui.layout import KEYS_TOP, draw_key_rules, draw_soft_key
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.drivers.hardware import Hardware
    from glovebox.match.match import Match
    from glovebox.ui.screen import Labels

GUARD_MS = 400
DIM_MS = 60_000
BLANK_MS = 300_000

_CONTRAST = const((1, 24, 72, 160, 255))  # dimmed, then each brightness setting
_LONGEST_SLEEP_MS = const(60_000)

# How much of the picture is out of date.
_FRESH = const(0)
_DETAILS = const(1)
_ALL = const(2)


class App:
    def __init__(self, hardware: "Hardware", canvas: Canvas | None = None) -> None:
        self.hardware = hardware
        self.files = hardware.files
        self.canvas = canvas or Canvas()
        self.now = 0
        self.frames = 0
        self.active_at = 0  # the last sign of life, from which idleness is counted
        self.backed_out = False  # the last key was a B that closed a screen
        self.game_id = ""  # the game that is open, if any
        self.matches: dict[str, Match] = {}  # the one in play, and any that flash has refused
        self.screen = self._no_screen = Screen(self)
        self._stack: list[Screen] = []
        self._notices: list[tuple[str, str]] = []
        self._labels: Labels | None = None  # as they are drawn now
        self._stale = _ALL
        self._only_details = False
        self._key = ""
        self._key_screen: Screen | None = None
        self._guarded_key = ""
        self._guarded_until = 0
        self._modules = 0  # how many were loaded after the last release
        self.preferences = Preferences(self.files, self.notify)
        self._apply_settings()

    def step(self, now: int) -> int:
        """Does what is due. Returns when to step again, unless a key moves first."""
        self.now = now
        hardware = self.hardware
        try:
            if not self._stack:
                modules.load("screens.routes").power_on(self)
            for key, kind in hardware.keys.poll(now):
                self._take_key(key, kind)
            screen = self.screen
            if screen.wake_at is not None and now >= screen.wake_at:
                screen.wake_at = None
                screen.tick()
                self._mark_stale()
            if self._stale:
                self._paint()
            else:
                self._show()
            hardware.piezo.step(now)
            self._tidy()
        except Exception as error:  # not KeyboardInterrupt, which mpremote needs
            self._crash(error)
        return self._next_wake()

    def close(self) -> None:
        self._close_down_to(0)

    # What screens ask of the app.

    def push(self, screen: Screen) -> None:
        self._stack.append(screen)
        self._enter()

    def visit(self, module: str, *arguments: object) -> None:
        """Opens a screen that is loaded only when wanted, by its module's `open_screen`."""
        self.push(modules.load("screens." + module).open_screen(self, *arguments))

    def release_modules(self) -> None:
        modules.release(self.game_id.replace("-", "_").replace("table", "any_game"))
        self._modules = modules.count()

    def pop(self) -> None:
        if len(self._stack) > 1:
            self._close_down_to(len(self._stack) - 1)
            self._enter()

    def pop_to_first(self) -> None:
        self._close_down_to(1)
        self._enter()

    def go(self, screen: Screen) -> None:
        """Makes `screen` the only one."""
        self._close_down_to(0, screen)
        self.push(screen)

    def is_first(self, screen: Screen) -> bool:
        return self._stack[0] is screen

    def notify(self, title: str, text: str) -> None:
        """Shows a notice on top of whichever screen this step ends on."""
        self._notices.append((title, text))
        self._stale = _ALL

    def only_details(self) -> None:
        """Says that this key or tick changed only what `draw_details` draws."""
        self._only_details = True

    def guard(self) -> None:
        """Ignores the key being handled for a moment, so that a double tap counts once."""
        self._guarded_key = self._key
        self._guarded_until = self.now + GUARD_MS

    def sound(self, tune: "piezo.Tune") -> None:
        self.hardware.piezo.play(tune)

    def change_setting(self, key: str, value: object) -> None:
        self.preferences.change(key, value)
        self._apply_settings()

    # Keys.

    def _take_key(self, key: str, kind: int) -> None:
        self.active_at = self.now
        screen = self.screen
        if not self.hardware.oled.lit:
            self.hardware.keys.spend()  # the press that wakes the screen makes no move
            return
        self._key = key
        if key == "B":
            depth = len(self._stack)
            if kind == PRESS:
                screen.back()
            else:
                screen.hold(key)
            self.backed_out = len(self._stack) < depth
        elif kind == PRESS:
            if not self._press(screen, key):
                return
        elif screen is not self._key_screen:
            return
        elif kind == HOLD:
            screen.hold(key)
        else:
            screen.repeat(key, kind)
        self._key = ""
        self._mark_stale()

    def _press(self, screen: Screen, key: str) -> bool:
        guarded = key == self._guarded_key and self.now < self._guarded_until
        labels = screen.labels()
        if guarded or (labels and not labels["LCR".index(key)]):
            self._key_screen = None
            return False
        self._key_screen = screen
        self.backed_out = False
        self.hardware.piezo.play(piezo.CLICK)
        screen.press(key)
        return True

    # Screens.

    def _enter(self) -> None:
        self.screen = self._stack[-1]
        self._key_screen = None  # a key that is still down was meant for the last screen
        self._stale = _ALL
        self.screen.enter()

    def _close_down_to(self, depth: int, heir: Screen | None = None) -> None:
        while len(self._stack) > depth:
            journal = self._stack.pop().journal
            if journal and not (heir and heir.journal is journal):
                journal.close()

    def _crash(self, error: Exception) -> None:
        self._close_down_to(0)
        self._notices = []
        self._only_details = False
        self._key_screen = None
        self.screen = self._no_screen  # the old one may hold the RAM that the report needs
        gc.collect()
        self.push(modules.load("screens.crash").report(self, error))
        self._paint()

    # The picture.

    def _mark_stale(self) -> None:
        self._stale = max(self._stale, _DETAILS if self._only_details else _ALL)
        self._only_details = False

    def _paint(self) -> None:
        while self._notices:
            title, text = self._notices.pop()
            self.push(modules.load("ui.pages").Notice(self, title, text))
        canvas, screen = self.canvas, self.screen
        labels = screen.labels()
        if self._stale == _DETAILS:
            screen.draw_details(canvas)
        else:
            canvas.clear(0, 0, 128, KEYS_TOP if labels and self._labels else 64)
            screen.draw(canvas)
        if labels and labels != self._labels:
            if not self._labels:
                draw_key_rules(canvas)
            for key in range(3):
                if not self._labels or labels[key] != self._labels[key]:
                    draw_soft_key(canvas, key, labels[key])
        self._labels = labels
        self._stale = _FRESH
        self.frames += 1
        self._show(True)

    def _show(self, changed: bool = False) -> None:
        oled = self.hardware.oled
        idle = self.now - self.active_at
        contrast = self._contrast if idle < DIM_MS else _CONTRAST[0]
        lit = idle < BLANK_MS
        if changed or not oled.address or contrast != oled.contrast or lit != oled.lit:
            oled.contrast = contrast
            oled.lit = lit
            oled.show(self.canvas.frame)

    def _apply_settings(self) -> None:
        settings = self.preferences.settings
        self.hardware.oled.configure(settings["panel"], settings["flip"])
        self.hardware.piezo.muted = not settings["sound"]
        self._contrast = _CONTRAST[settings["brightness"]]

    # Between presses.

    def _tidy(self) -> None:
        hardware, screen = self.hardware, self.screen
        if hardware.piezo.wake_at is not None or hardware.keys.wait_ms() is not None:
            return
        screen.idle()
        # An erase within the guard would hold a double tap back until the guard was over.
        if screen.journal and self.now >= self._guarded_until and screen.journal.is_untidy():
            screen.journal.tidy()
        if self.game_id and self._modules != modules.count() and self.is_first(screen):
            self.release_modules()

    def _next_wake(self) -> int:
        hardware, now = self.hardware, self.now
        poll_in = hardware.keys.wait_ms()
        wake_at = now + (_LONGEST_SLEEP_MS if hardware.oled.address else RETRY_MS)
        for due in (self.screen.wake_at, hardware.piezo.wake_at, poll_in and now + poll_in):
            if due is not None and due < wake_at:
                wake_at = due
        for due in (self._guarded_until, self.active_at + DIM_MS, self.active_at + BLANK_MS):
            if now < due < wake_at:
                wake_at = due
        return wake_at
