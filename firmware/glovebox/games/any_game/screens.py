"""The table on the screen: whose turn it is, their clock and their total."""

from glovebox import const
from glovebox.drivers import piezo
from glovebox.games.any_game import tally
from glovebox.games.any_game.rules import MOST_SECONDS
from glovebox.games.any_game.wording import amount, clock
from glovebox.screens.play import Play
from glovebox.ui.canvas import CENTRE, RIGHT
from glovebox.ui.fonts import LARGE
from glovebox.ui.layout import LINES, draw_prominent
from glovebox.ui.pages import Question

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.engine.game import Event
    from glovebox.match.match import Match
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.menu import Item
    from glovebox.ui.screen import Labels

_SAVE_EVERY_S = const(30)  # the most time that a power cut can take off a clock
_FORGOTTEN_MS = const(
    3_600_000
)  # with no key for so long, the clock stops, and with it the writing


class AnyGamePlay(Play):
    def __init__(self, app: "App", match: "Match") -> None:
        super().__init__(app, match)
        self._since: int | None = None  # from when the running time is not in the log yet
        self._alarmed: list[int] = []  # the seats whose alarm has sounded

    def prepare(self) -> None:
        now = self.app.now
        if self._since is None:
            self._since = now
        self.wake_at = now + 1000 - (now - self._since) % 1000

    def tick(self) -> None:
        if self.app.now - self.app.active_at >= _FORGOTTEN_MS:
            self._stop_clock()
            return
        if self._is_time_up() and self.game.turn not in self._alarmed:
            self._alarmed.append(self.game.turn)
            self.app.sound(piezo.ALARM)
            self.app.active_at = self.app.now
        elif self._unlogged() < _SAVE_EVERY_S:
            self.app.only_details()
        else:
            self._log_time()
        self.prepare()

    def commit(self, event: "Event") -> None:
        self._log_time()
        super().commit(event)
        if self.game.over:
            self._since = None

    def undo(self) -> None:
        if self.match.last_choice() < 0:
            return
        seat, used = self.game.turn, self._used()
        self._since = None
        super().undo()
        if self.game.turn == seat:  # the same turn goes on, so the time that it took still counts
            self._since = self.app.now - 1000 * max(0, used - self._used())
            self._log_time()
        self.prepare()

    def open_menu(self) -> None:
        self._stop_clock()
        super().open_menu()

    def menu_items(self) -> "list[Item]":
        return [("Dice", "", self.app.visit, "roller"), ("End the game", "", self._ask_end)]

    def choice_labels(self) -> "Labels":
        money = self.game.rules["money"]
        return ("MONEY" if money else "POINTS", "NEXT" if self.wake_at else "GO ON", "MENU")

    def choose(self, key: str) -> None:
        if key == "L":
            self.app.push(tally.Tally(self))
        elif key == "R":
            self.open_menu()
        elif self._since is None:
            self.app.guard()
            self.prepare()
        else:
            self.commit(("next",))

    def brief(self) -> str:
        return amount(self.game, self.game.total[self.game.turn])

    def draw_headline(self, canvas: "Canvas", room: int) -> None:
        draw_prominent(canvas, self.brief(), 128, 1, room, RIGHT)

    def draw_choice(self, canvas: "Canvas") -> None:
        game = self.game
        seated = game.seated()
        following = seated[(seated.index(game.turn) + 1) % len(seated)]
        canvas.text(self.wording.status(game), 128, LINES[0], RIGHT)
        canvas.text("then " + self.names[following], 128, LINES[1], RIGHT)
        self.draw_choice_details(canvas)
        lines = self.news()[-2:]
        if self._since is None:
            lines = ["The clock has stopped"]
        elif self._is_time_up():
            lines = lines[-1:] + ["TIME IS UP"]
        for line, y in zip(lines, (36, 45)):
            canvas.text(line, 64, y, CENTRE)

    def draw_choice_details(self, canvas: "Canvas") -> None:
        canvas.clear(0, 18, 62, 13)
        canvas.text(clock(self.game, self._used()), 0, 18, font=LARGE)

    def _ask_end(self) -> None:
        def end() -> None:
            self.app.pop_to_first()
            self.commit(("end",))

        self.app.push(Question(self.app, "End it?", "The totals as they are decide who wins.", end))

    def _unlogged(self) -> int:
        return 0 if self._since is None else (self.app.now - self._since) // 1000

    def _used(self) -> int:
        return int(self.game.seconds[self.game.turn]) + self._unlogged()

    def _is_time_up(self) -> bool:
        return bool(0 < self.game.rules["minutes"] * 60 <= self._used())

    def _log_time(self) -> None:
        seconds = self._unlogged()
        if self._since is not None and seconds:
            self.match.play(("time", min(seconds, MOST_SECONDS)))
            self.game = self.match.game
            self._since += 1000 * seconds

    def _stop_clock(self) -> None:
        self._log_time()
        self._since = self.wake_at = None
