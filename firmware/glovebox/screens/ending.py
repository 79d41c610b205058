"""The end of a game: the last move, a count-up, fireworks, and then the result."""

from glovebox import const, modules
from glovebox.app import catalogue
from glovebox.drivers import piezo
from glovebox.screens import fireworks
from glovebox.ui.canvas import CENTRE, RIGHT
from glovebox.ui.layout import LINES, draw_lines, draw_prominent, wrap
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.screens.play import Play
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels

_FRAME_MS = const(100)
# The frame at which each part of the show starts.
_COUNT_UP = const(25)
_FIREWORKS = const(45)
_RESULT = const(75)


class Ending(Screen):
    def __init__(self, app: "App", play: "Play", with_show: bool) -> None:
        super().__init__(app)
        self._play = play
        game = play.game
        self._winners = game.winners()
        reports = catalogue.find(play.match.game_id).reports()
        self._results = [reports.result(game, seat) for seat in range(game.seats)]
        self._frame = 0 if with_show else _RESULT
        self._remark = ""

    def enter(self) -> None:
        self.busy = self._frame < _RESULT
        self.wake_at = self.app.now + _FRAME_MS if self.busy else None
        self._remark = ""

    def tick(self) -> None:
        self._frame += 1
        if self._frame == _COUNT_UP and not any("%d" in text for _, text in self._results):
            self._frame = _FIREWORKS
        if self._frame == _FIREWORKS:
            if self._winners:
                self.app.sound(piezo.FANFARE)
            else:
                self._frame = _RESULT
        self.enter()

    def labels(self) -> "Labels":
        return ("SKIP", "SKIP", "SKIP") if self.busy else ("SCORES", "REMATCH", "MENU")

    def press(self, key: str) -> None:
        self.app.guard()
        if self.busy:
            self._skip()
        elif key == "L":
            self._play.open_scores()
        elif key == "R":
            self._play.open_menu()
        else:
            match = self._play.match
            names, kinds = match.names[1:] + match.names[:1], match.kinds[1:] + match.kinds[:1]
            routes = modules.load("screens.routes")
            routes.begin(self.app, match.game_id, match.game.rules, names, kinds)

    def back(self) -> None:
        match = self._play.match
        if self.busy:
            self._skip()
        elif match.last_choice() < 0:
            self._remark = "Nothing to undo"
        elif match.undo_passes_a_roll():
            self._remark = "Hold B to undo the end"
        elif self._remark:
            self.hold("B")
        else:
            self._remark = "Press B again to undo"

    def hold(self, key: str) -> None:
        if key == "B" and self._play.match.last_choice() >= 0:
            self._play.undo()
            self.app.pop()

    def draw(self, canvas: "Canvas") -> None:
        frame = self._frame
        title = self._remark or ("Game over" if frame < _FIREWORKS else self._verdict())
        draw_prominent(canvas, title, 64, 1, 128, CENTRE)
        if frame < _COUNT_UP:
            draw_lines(canvas, wrap("\n".join(self._play.news()))[-4:], 64, CENTRE)
        elif frame < _FIREWORKS:
            self._draw_results(canvas, min(16, frame - _COUNT_UP))
        elif frame < _RESULT:
            fireworks.draw(canvas, frame - _FIREWORKS)
        else:
            self._draw_results(canvas, 16)

    def _skip(self) -> None:
        self._frame = _RESULT
        self.enter()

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


open_screen = Ending
