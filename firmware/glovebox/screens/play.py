"""The turn, as every game plays it: roll, choose, undo, and let computer seats take theirs.

A game's own `screens.py` subclasses `Play` and draws two views: waiting and choosing.
"""

from glovebox import const, modules
from glovebox.app import catalogue
from glovebox.drivers import piezo
from glovebox.engine.game import format_event
from glovebox.match.match import COMPUTERS
from glovebox.ui.canvas import RIGHT, width
from glovebox.ui.fonts import DICE, LARGE, WARNING
from glovebox.ui.layout import LINES, TUMBLE, TUMBLE_FRAME_MS, shorten
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from glovebox.app.loop import App
    from glovebox.engine.game import Event
    from glovebox.match.match import Match
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.menu import Item
    from glovebox.ui.screen import Labels

_PAWN_PAUSE_MS = const(3000)  # before a computer acts, while someone may be moving a pawn
_THINKING_PAUSE_MS = const(1200)
_MOST_UNATTENDED = const(600)  # then they wait for a key: under some rules a game cannot end


class Play(Screen):
    DIE_AREA = (0, 16, 128, 38)  # the die is in its top left, and tumbles in it alone

    def __init__(self, app: "App", match: "Match") -> None:
        super().__init__(app)
        self.match = match
        self.game: Any = match.game
        self.journal = match.journal
        self.wording = modules.load("games.%s.wording" % type(match.game).__module__.split(".")[2])
        self.names: list[str] = modules.load("ui.names").labels(match.names)
        self.rolls_next = False
        self.band_is_full = False  # it holds two lines, so the body must not crowd it
        self._computer = False  # it is a computer seat's turn
        self._typed = False  # its roll comes from a real die
        self._tumble = 0  # frames still to come
        self._remark = ""
        self._hint: tuple[Event, str] | None = None
        self._can_advise = catalogue.find(match.game_id).HAS_COMPUTER
        self._warned = False
        self._unattended = 0  # computer moves since the last key

    # What a game fills in.

    def prepare(self) -> None:
        """The state has changed: works out the choices."""

    def choice_labels(self) -> "Labels":
        raise NotImplementedError

    def choose(self, key: str) -> None:
        """A person pressed a key while no roll is due."""
        raise NotImplementedError

    def draw_headline(self, canvas: "Canvas", room: int) -> None:
        """Draws in the last `room` columns of the band, beside the name."""
        raise NotImplementedError

    def draw_waiting(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def draw_choice(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def draw_choice_details(self, canvas: "Canvas") -> None:
        """As `draw_details`, for the choosing view."""

    def brief(self) -> str:
        """What is left of the headline when the band is needed for a remark."""
        return ""

    def menu_items(self) -> "list[Item]":
        return []

    # What a game calls.

    def commit(self, event: "Event") -> None:
        self.app.guard()
        self.app.sound(piezo.CONFIRM)
        self.match.play(event)
        self._advance()

    def news(self) -> list[str]:
        """What has happened since the last roll."""
        lines: list[str] = []
        for before, event, after in self.match.recent():
            lines += self.wording.news(before, event, after, self.names)
        return lines

    def prompt(self, for_a_person: str) -> str:
        return "Computer to play" if self._computer else for_a_person

    def draw_die(self, canvas: "Canvas", face: object) -> None:
        canvas.text(str(face), self.DIE_AREA[0], LINES[0], font=DICE)

    def open_menu(self) -> None:
        self.app.visit("game_menu", self)

    def open_scores(self) -> None:
        self.app.visit("scores", self)

    def type_roll(self, face: int) -> None:
        self.app.guard()
        self.match.type_roll(face)
        self._advance()

    def undo(self) -> None:
        if self.match.last_choice() >= 0:
            undone = self.match.history.events[self.match.last_choice()][0]
            remark = "Undone: see SCORES" if self.match.undo_moves_others() else "Undone: " + undone
            self.match.undo()
            self.app.sound(piezo.UNDO)
            self._advance()
            self._remark = remark

    # The turn.

    def enter(self) -> None:
        self._tumble = 0
        self._prepare()
        if self.game.over:
            self.app.visit("ending", self, False)

    def _advance(self) -> None:
        self._remark = ""
        self._prepare()
        if self.game.over:
            self.app.visit("ending", self, True)
        if self.match.journal.unsaved != self._warned:
            self._warned = not self._warned
            if self._warned:
                self.app.notify("Not saved", "Flash is full. Play on, but keep the power on too.")

    def _prepare(self) -> None:
        match = self.match
        game = self.game = match.game
        self.wake_at = self._hint = None
        self._computer = self.busy = not game.over and match.kinds[game.turn] in COMPUTERS
        if game.over:
            return
        self.rolls_next = bool(game.forms("roll"))
        self._typed = match.needs_typed_roll()
        self.prepare()
        if self._computer and self._unattended >= _MOST_UNATTENDED:
            self.busy = False
        elif self._computer:
            self.wake_at = self.app.now + (_PAWN_PAUSE_MS if match.recent() else _THINKING_PAUSE_MS)
        elif self._can_advise and not self.rolls_next and self.app.preferences.settings["hints"]:
            self._hint = catalogue.find(match.game_id).computer().advise(game)

    def _roll(self) -> None:
        self.app.guard()
        self.match.roll(self.app.hardware.dice)
        self.app.sound(piezo.RATTLE)
        self._tumble = len(TUMBLE)
        self.app.only_details()
        self.busy = True
        self.wake_at = self.app.now + TUMBLE_FRAME_MS

    def _play_for_computer(self) -> None:
        self.app.active_at = self.app.now
        self._unattended += 1
        if self.rolls_next:
            self._roll()
        else:
            game = self.game
            computer = catalogue.find(self.match.game_id).computer()
            self.commit(getattr(computer, self.match.kinds[game.turn])(game))

    def idle(self) -> None:
        self.match.get_ready()

    def tick(self) -> None:
        if not self._tumble:
            self._play_for_computer()
            return
        self._tumble -= 1
        if self._tumble:
            self.wake_at = self.app.now + TUMBLE_FRAME_MS
            self.app.only_details()
        else:
            self.app.sound(piezo.LANDING)
            self._advance()

    # Keys.

    def labels(self) -> "Labels":
        if self._computer:
            return ("SCORES", "GO ON", "MENU")
        if not self.rolls_next:
            return self.choice_labels()
        return ("1 2 3", "4 5 6", "MENU") if self._typed else ("SCORES", "ROLL", "MENU")

    def press(self, key: str) -> None:
        self._unattended = 0
        self._remark = ""
        if self._tumble:
            self.app.only_details()
        elif not self._computer and not self.rolls_next:
            self.choose(key)
        elif key == "R":
            self.open_menu()
        elif self._typed:
            self.app.visit("real_die", self, key)
        elif key == "L":
            self.open_scores()
        elif self._computer:
            self._play_for_computer()
        else:
            self._roll()

    def back(self) -> None:
        match = self.match
        if self._tumble:
            return
        if match.can_retype() and not self.app.backed_out:
            self.app.visit("real_die", self, "")
        elif match.last_choice() < 0 or match.undo_passes_a_roll() or self._fixed_in_mid_turn():
            self.app.visit("undo_help", self)
        elif self.app.backed_out:
            self._remark = "Press B again to undo"
        else:
            self.undo()

    def _fixed_in_mid_turn(self) -> bool:
        """Then B must still lead to the menu, since no soft key does."""
        return self.labels()[2] != "MENU" and self.match.history.events[-1][0] in ("fix", "leave")

    def hold(self, key: str) -> None:
        if key == "B" and not self._tumble:
            self.undo()

    # The picture.

    def draw(self, canvas: "Canvas") -> None:
        self.draw_band(canvas)
        if self._tumble:
            self.draw_details(canvas)
        elif self.rolls_next:
            self.draw_waiting(canvas)
        else:
            self.draw_choice(canvas)

    def draw_details(self, canvas: "Canvas") -> None:
        if self._tumble:
            canvas.clear(*self.DIE_AREA)
            self.draw_die(canvas, TUMBLE[-self._tumble])
        else:
            self.draw_choice_details(canvas)

    def draw_band(self, canvas: "Canvas") -> None:
        name = self.names[self.game.turn]
        remark, advice = self._remark, ""
        if not remark and self.match.journal.unsaved:
            remark = WARNING + " NOT SAVED: flash is full"
        elif not remark and self._hint:
            advice, remark = "Hint: " + format_event(self._hint[0]).upper(), self._hint[1]
        self.band_is_full = bool(remark)
        if not remark:
            self.draw_headline(canvas, 124 - canvas.text(name, 0, 1, font=LARGE))
            return
        canvas.text(advice, 128, 0, RIGHT)
        briefly = name + " " + self.brief()
        canvas.text(briefly if width(briefly + advice) < 124 else name, 0, 0)
        canvas.text(shorten(remark, 128), 0, 8)
