"""Any Game on the screen: whose turn it is, their clock and their total."""

from glovebox import const
from glovebox.games.any_game.clock import Clock
from glovebox.games.any_game.wording import amount, clock, news, status
from glovebox.screens import late
from glovebox.screens.play import Play
from glovebox.ui.canvas import CENTRE, RIGHT
from glovebox.ui.fonts import LARGE
from glovebox.ui.layout import LINES, draw_total, shorten
from glovebox.ui.screen import REDRAW, Call, Late

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.engine.game import Event
    from glovebox.games.any_game.rules import AnyGame
    from glovebox.games.any_game.tally import Tally
    from glovebox.match.history import Step
    from glovebox.match.match import Match
    from glovebox.screens.context import Context
    from glovebox.screens.definition import Definition
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.menu import Row
    from glovebox.ui.screen import Answer, Labels


def _tally() -> "type[Tally]":
    from glovebox.games.any_game.tally import Tally

    return Tally


class AnyGamePlay(Play):
    game: "AnyGame"

    def __init__(self, context: "Context", definition: "Definition", match: "Match") -> None:
        super().__init__(context, definition, match)
        context.session.timer = self._clock = Clock(match, context.keys)

    def prepare(self) -> None:
        self._clock.run(self.context.now())
        self.wake_at = self._clock.wake_at

    def tick(self) -> "Answer":
        self.wake_at = self._clock.wake_at
        return REDRAW

    def ahead(self) -> "Iterator[object]":
        yield from super().ahead()
        yield _tally()

    def commit(self, *events: "Event") -> "Answer":
        self._clock.log(self.context.now())
        answer = super().commit(*events)
        if self.game.over:
            self._clock.since = self._clock.wake_at = None
        return answer

    def undo(self) -> "Answer":
        now, seat = self.context.now(), self.game.turn
        used, count = self._clock.used(now), self.match.history.count
        answer = super().undo()
        if self.match.history.count < count:
            self._clock.since = None
            # If the same turn goes on, the time that it took still counts.
            self._clock.run(now, max(0, used - self._clock.used(now)) * (self.game.turn == seat))
            self._clock.log(now)
        return answer

    def menu_rows(self) -> "list[Row]":
        text = "The totals as they are decide who wins."
        end = Late(late.question, "End it?", text, Call(self.commit, ("end",)))
        return [("Dice", "", Late(late.roller, self.context)), ("End the game", "", end)]

    def choice_labels(self) -> "Labels":
        money = self.game.rules["money"]
        return ("MONEY" if money else "POINTS", "NEXT" if self.wake_at else "GO ON", "MENU")

    def choose(self, key: str) -> "Answer":
        if key == "L":
            return Late(_tally, self)
        if key == "R":
            self._clock.stop(self.context.now())
            return Late(late.game_menu, self)
        return self.carry_on() if self._clock.since is None else self.commit(("next",))

    def news_of(self, step: "Step") -> list[str]:
        return news(step[0], step[1], step[2], self.names)

    def brief(self) -> str:
        return amount(self.game, self.game.total[self.game.turn])

    def draw_headline(self, canvas: "Canvas", room: int) -> int:
        return draw_total(canvas, self.brief(), room)

    def draw_choice(self, canvas: "Canvas") -> None:
        game, now = self.game, self.context.now()
        seated = game.seated()
        following = seated[(seated.index(game.turn) + 1) % len(seated)]
        canvas.text(status(game), 128, LINES[0], RIGHT)
        canvas.text("then " + self.names[following], 128, LINES[1], RIGHT)
        canvas.text(clock(game, self._clock.used(now)), 0, 18, font=LARGE)
        lines = self.news()[-2:]
        if self._clock.since is None:
            lines = ["The clock has stopped"]
        elif self._clock.is_time_up(now):
            lines = lines[-1:] + ["TIME IS UP"]
        for line, y in zip(lines, (36, 45)):
            canvas.text(shorten(line, 128), 64, y, CENTRE)
