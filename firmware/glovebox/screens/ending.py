"""The end of a game: the last move, a count-up, fireworks, and then the result."""

from glovebox import const
from glovebox.drivers import piezo
from glovebox.screens import fireworks, late
from glovebox.screens.context import Scene, View
from glovebox.ui.canvas import CENTRE, RIGHT
from glovebox.ui.layout import LINES, draw_lines, draw_prominent, wrap
from glovebox.ui.screen import NOTHING, REDRAW, Late

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.screens.play import Play
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Answer, Labels

STILL_MS = 1200  # for which no key must come before the result offers a way on

_FRAME_MS = const(100)
# The frame at which each part of the show starts.
_COUNT_UP = const(25)
_FIREWORKS = const(45)
_RESULT = const(75)


class Ending(Scene):
    def __init__(self, play: "Play", with_show: bool) -> None:
        self._play = play
        self._context = play.context
        game, reports = play.game, play.definition.reports()
        self._winners = game.winners()
        self._results = [reports.result(game, seat) for seat in range(game.seats)]
        self._frame = 0 if with_show else _RESULT
        self._remark = ""
        self.busy = with_show  # until the show is over and the keys are still

    def view(self) -> View:
        play = self._play
        return View(play.definition, play.match, play.game, suspense=self._frame < _FIREWORKS)

    def enter(self) -> "Answer":
        self.wake_at = self._context.now() + _FRAME_MS if self.busy else None
        self._remark = ""
        return None

    def tick(self) -> "Answer":
        if self._frame == _RESULT:
            self.wake_at = self._context.keys.touched_at + STILL_MS
            if self._context.now() < self.wake_at:
                return NOTHING
            self.busy = False
            return self.enter()
        self._frame += 1
        if self._frame == _COUNT_UP and not any("%d" in text for _, text in self._results):
            self._frame = _FIREWORKS
        if self._frame == _FIREWORKS:
            if self._winners:
                self._context.piezo.play(piezo.FANFARE)
            else:
                self._frame = _RESULT
        self.enter()
        return REDRAW

    def labels(self) -> "Labels":
        if self._frame < _RESULT:
            return ("SKIP", "SKIP", "SKIP")
        return ("", "", "") if self.busy else ("SCORES", "REMATCH", "MENU")

    def press(self, key: str) -> "Answer":
        play = self._play
        if self.busy:
            self._frame = _RESULT
            return None
        if key == "C":
            return Late(late.rematch, play.context, play.definition, play.match.names[0])
        return Late(late.scores if key == "L" else late.game_menu, play)

    def back(self) -> "Answer":
        match = self._play.match
        if self.busy:
            return self.press("B")
        if match.last_choice < 0:
            self._remark = "Nothing to undo"
        elif match.undo_takes_a_hold():
            self._remark = "Hold B to undo the end"
        elif self._remark:
            return self._play.undo()
        else:
            self._remark = "Press B again to undo"
        return None

    def hold(self, key: str) -> "Answer":
        return self._play.undo() if key == "B" and not self.busy else NOTHING

    def ahead(self) -> "Iterator[object]":
        yield from late.for_a_new_game(self._play.definition)

    def draw(self, canvas: "Canvas") -> None:
        frame = self._frame
        title = self._remark or ("Game over" if frame < _FIREWORKS else self._verdict())
        if warning := self._context.warning():
            canvas.text(title, 64, 0, CENTRE)
            canvas.text(warning, 64, 8, CENTRE)
        else:
            draw_prominent(canvas, title, 64, 1, 128, CENTRE)
        if frame < _COUNT_UP:
            draw_lines(canvas, wrap("\n".join(self._play.news()))[-4:], 64, CENTRE)
        elif frame < _FIREWORKS:
            self._draw_results(canvas, min(16, frame - _COUNT_UP))
        elif frame < _RESULT:
            fireworks.draw(canvas, frame - _FIREWORKS)
        else:
            self._draw_results(canvas, 16)

    def _verdict(self) -> str:
        if len(self._winners) == 1:
            return "%s wins!" % self._play.names[self._winners[0]]
        return "%d-way tie!" % len(self._winners) if self._winners else "No winner"

    def _draw_results(self, canvas: "Canvas", sixteenths: int) -> None:
        results = self._results
        seats = list(range(len(results)))
        counting = self._frame < _FIREWORKS
        if not counting or len(seats) > len(LINES):
            seats.sort(key=lambda seat: (-results[seat][0], seat))
        if len(seats) > len(LINES) and len(self._winners) > len(LINES):
            canvas.text("and %d more" % (len(self._winners) - 3), 0, LINES[3])
            seats = seats[:3]
        so_far = max([rank for rank, _ in results]) * sixteenths // 16
        for seat, y in zip(seats, LINES):
            rank, text = results[seat]
            x = canvas.text(self._play.names[seat], 0, y)
            if seat in self._winners and not counting:
                canvas.text("wins", x + 5, y)
            canvas.text(text % min(rank, so_far) if "%d" in text else text, 128, y, RIGHT)
