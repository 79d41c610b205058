"""Opens a game's save, with a progress bar if that takes long, and says what was wrong with it."""

from glovebox import const
from glovebox.screens import late
from glovebox.storage import saves
from glovebox.storage.files import DamagedError, NewerFormatError
from glovebox.ui.canvas import CENTRE
from glovebox.ui.layout import LINES, draw_title
from glovebox.ui.screen import DETAILS, HOME, NONE, Go, Late, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.match.match import Match
    from glovebox.screens.context import Context
    from glovebox.screens.definition import Definition
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Answer, Labels

# How long the work may go on before the picture must change.
_AFTER_A_KEY_MS = const(15)
_AT_POWER_ON_MS = const(500)
_BETWEEN_FRAMES_MS = const(200)


def open_game(context: "Context", definition: "Definition") -> "Answer":
    """Resumes the game if one is unfinished, and otherwise offers a new one."""
    return Opening(context, definition, Late(late.lobby, context, definition)).begin(
        _AFTER_A_KEY_MS
    )


def resume_game(context: "Context", definition: "Definition") -> "Answer":
    """Resumes the game even if it is over."""
    return Opening(context, definition, HOME).begin(_AT_POWER_ON_MS)


def play(context: "Context", definition: "Definition", match: "Match") -> "Answer":
    screen = context.load(definition.play_screen)
    context.session.put_away(context.now())
    context.session.play(match)
    context.preferences.change("current", definition.ID)
    return Go(NONE, screen(context, definition, match))


class Opening(Screen):
    busy = True

    def __init__(self, context: "Context", definition: "Definition", otherwise: "Answer") -> None:
        self._context = context
        self._definition = definition
        self._otherwise = otherwise
        self._match = context.session.refused(definition.ID)
        self._percent = 0
        self._pieces = self._read()
        context.session.game_id = definition.ID

    def begin(self, patience_ms: int) -> "Answer":
        return self._way_on() if self._work(patience_ms) else self

    def enter(self) -> "Answer":
        self.wake_at = self._context.now()
        return None

    def tick(self) -> "Answer":
        if self._work(_BETWEEN_FRAMES_MS):
            return Go(-1, self._way_on())
        self.enter()
        return DETAILS

    def labels(self) -> "Labels":
        return ("", "", "")

    def draw(self, canvas: "Canvas") -> None:
        draw_title(canvas, self._definition.TITLE)
        canvas.text("Opening the game", 64, LINES[1], CENTRE)
        canvas.outline(12, 38, 104, 8)
        self.draw_details(canvas)

    def draw_details(self, canvas: "Canvas") -> None:
        canvas.fill(14, 40, self._percent, 4)

    def _work(self, for_ms: int) -> bool:
        """Returns whether it is all done."""
        now = self._context.now
        until = now() + for_ms
        return all(now() < until for _ in self._pieces)

    def _way_on(self) -> "Answer":
        match = self._match
        if match and (self._otherwise is HOME or not match.game.over):
            return play(self._context, self._definition, match)
        return self._otherwise

    def _read(self) -> "Iterator[object]":
        context, definition = self._context, self._definition
        stems = saves.stems(context.session.files, definition.ID)
        if self._match:
            return
        if not stems:
            if self._stop_resuming():
                context.notify("Missing", "The save of the last game is not on this device.")
            return
        try:
            yield from late.for_a_match(definition)
        except MemoryError:
            pass  # `load` makes room for the rest
        match = context.load(lambda: _unread(context, definition, stems[-1]))
        try:
            for self._percent in match.read():
                yield None
        except NewerFormatError:
            text = "A newer Glovebox saved this game. It is left as it is: upgrade to go on."
            context.notify("Too new", text)
        except DamagedError:
            context.notify("Damaged", "The saved game cannot be read. Its files were set aside.")
            self._stop_resuming()
            try:
                saves.discard(context.session.files, stems[-1])
            except OSError:
                pass  # flash is full: the files stay until there is room for their copies
        else:
            self._match = match
            if match.journal.damaged:
                context.notify("Damaged", _damage_to(match))

    def _stop_resuming(self) -> bool:
        """Returns whether power-on would have gone back to this game."""
        preferences = self._context.preferences
        was_current: bool = preferences.settings["current"] == self._definition.ID
        if was_current:
            preferences.change("current", None)
        return was_current


def _unread(context: "Context", definition: "Definition", stem: str) -> "Match":
    from glovebox.match.match import Match
    from glovebox.storage.journal import Journal

    definition.state_class()
    return Match(Journal(context.session.files, stem), definition.start)


def _damage_to(match: "Match") -> str:
    if match.journal.cut_short:
        kept = match.history.count
        return "Part of the save was lost. Its first %d events are kept. Check SCORES." % kept
    if match.lost_names:
        return "The names were lost, but the moves are kept. Check SCORES and its rules code."
    return "The save has been mended. Nothing was lost."
