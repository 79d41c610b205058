"""4th of July on the screen: the map on the left, and the die or the last move on the right."""

from glovebox import const, modules
from glovebox.engine.game import format_event
from glovebox.games.fourth_of_july.park import column_of, row_of
from glovebox.games.fourth_of_july.park_map import SHOWN_ROWS, ParkMap
from glovebox.games.fourth_of_july.rules import BONUS, TANTRUM
from glovebox.games.fourth_of_july.wording import signed
from glovebox.match.match import COMPUTERS
from glovebox.screens.play import Play
from glovebox.ui.canvas import RIGHT
from glovebox.ui.fonts import LEFT, POINTER
from glovebox.ui.layout import LINES, draw_lines, wrap

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.engine.game import Event
    from glovebox.games.fourth_of_july.rules import FourthOfJuly
    from glovebox.match.match import Match
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels

_PANEL = const(77)
# These keep within the panel's 8-pixel pages: a line that straddles two costs twice the bytes.
_SHORT_NEWS = const((24, 33))
_OUTLOOK_Y = const(41)


class JulyPlay(Play):
    DIE_AREA = (_PANEL, 16, 128, 38)

    def __init__(self, app: "App", match: "Match") -> None:
        super().__init__(app, match)
        self._initials = modules.load("ui.names").labels(match.names, 1)
        self._choices: list[Event] = []
        self._marked = ""

    def prepare(self) -> None:
        game: FourthOfJuly = self.game
        self._choices = [] if self.rolls_next else _choices(game)
        self._labels = [format_event(c).upper().replace("PLACE", "AT") for c in self._choices]
        self._cursor = 0
        # A new game opens on a line-up for everyone, which one press accepts.
        people = not any(kind in COMPUTERS for kind in self.match.kinds) if game.placing else False
        self._offering_line_up = people and not any(game.spot)
        self._aim_map()

    def choice_labels(self) -> "Labels":
        if self._offering_line_up:
            return ("CHOOSE", "ALL OK", "MENU")
        label = self._labels[self._cursor]
        return (LEFT, label, POINTER) if len(self._labels) > 1 else ("", label, "")

    def choose(self, key: str) -> None:
        if self._offering_line_up:
            self._answer_line_up(key)
        elif key == "C":
            self.commit(self._choices[self._cursor])
        else:
            self._cursor = (self._cursor + (1 if key == "R" else -1)) % len(self._choices)
            if self.game.rows > SHOWN_ROWS and (self.game.placing or self.game.total == TANTRUM):
                self._aim_map()
            else:
                self.app.only_details()

    def _answer_line_up(self, key: str) -> None:
        if key == "L":
            self._offering_line_up = False
        elif key == "R":
            self.open_menu()
        else:
            while self.game.placing:
                self.commit(_choices(self.game)[0])
            if self.game.seats > SHOWN_ROWS:
                self.open_scores()  # the map has no room for the whole back row

    def brief(self) -> str:
        return str(self.game.spot[self.game.turn])

    def draw_headline(self, canvas: "Canvas", room: int) -> None:
        game: FourthOfJuly = self.game
        canvas.text(self.wording.status(game), 128, 0, RIGHT)
        if game.placing:
            second = "Placing"
        elif self.rolls_next:
            modifier = game.modifier[game.turn]
            second = "at " + self.brief() + (", " + signed(modifier) if modifier else "")
        else:
            second = {TANTRUM: "Tantrum!", BONUS: "Bonus!"}.get(game.total, "Happy")
        canvas.text(second, 128, 8, RIGHT)

    def draw_waiting(self, canvas: "Canvas") -> None:
        self._draw_map(canvas)
        self._draw_news(canvas, "Your roll")

    def _draw_map(self, canvas: "Canvas") -> None:
        game: FourthOfJuly = self.game
        self._map.draw(canvas, game.spot, self._initials, game.spot[game.turn])

    def draw_choice(self, canvas: "Canvas") -> None:
        game: FourthOfJuly = self.game
        if self._offering_line_up:
            placed = game.copy()
            while placed.placing:
                placed.advance(_choices(placed)[0])
            self._map.draw(canvas, placed.spot, self._initials, "")
            draw_lines(canvas, wrap("Put the pawns on the back row", 128 - _PANEL), _PANEL)
            return
        self._draw_map(canvas)
        if game.placing:
            self._draw_news(canvas, "Pick a spot in the back row")
        else:
            self.draw_die(canvas, game.roll)
            if game.total != game.roll:
                canvas.text(signed(game.total - game.roll), 104, 19)
                canvas.text("= %d" % game.total, 104, 29)
        self._marked = ""
        self.draw_choice_details(canvas)

    def draw_choice_details(self, canvas: "Canvas") -> None:
        game: FourthOfJuly = self.game
        if self._marked:
            self._map.unmark(canvas, self._marked)
        self._marked = self._target()
        self._map.mark(canvas, self._marked)
        if not game.placing:
            verb = self._choices[self._cursor][0]
            if game.total == TANTRUM:
                outlook = "Back is full" if verb == "stay" else "To the back"
            else:
                outlook = "Next: " + signed(game.modifier_after(verb))
            canvas.clear(_PANEL, _OUTLOOK_Y, 128, 8)
            canvas.text(outlook, _PANEL, _OUTLOOK_Y)

    def _draw_news(self, canvas: "Canvas", otherwise: str) -> None:
        lines: list[str] = []
        for item in reversed(self.news() or [self.prompt(otherwise)]):
            wrapped = wrap(item, 128 - _PANEL)
            if len(lines + wrapped) > len(LINES):
                break
            lines = wrapped + lines
        for line, y in zip(lines, _SHORT_NEWS if len(lines) <= 2 else LINES):
            canvas.text(line, _PANEL, y)

    def _target(self) -> str:
        choice = self._choices[self._cursor] if self._choices else ("stay",)
        spot: str = self.game.spot[self.game.turn] if choice[0] == "stay" else choice[1]
        return spot

    def _aim_map(self) -> None:
        game: FourthOfJuly = self.game
        far = game.placing or game.total == TANTRUM
        self._map = ParkMap(game.rows, self._target() if far else self.brief())


def _choices(game: "FourthOfJuly") -> "list[Event]":
    """The usual choice first. From there a step ahead, if there is one, is one press of R."""
    if game.placing or (game.total == TANTRUM and not game.can_stay()):
        free = game.free_back_rank()
        middle = min(free, key=lambda spot: abs(2 * column_of(spot) - game.rows + 1))
        at = free.index(middle)
        return [("place" if game.placing else "move", spot) for spot in free[at:] + free[:at]]
    row = row_of(game.spot[game.turn])
    steps = [("move", spot) for spot in game.moves()] + [("swap", spot) for spot in game.swaps()]
    ahead = [step for step in steps if row_of(step[1]) < row]
    others = [step for step in steps if step not in ahead]
    stay: list[Event] = [("stay",)]
    return stay + ahead[:1] + others + ahead[1:]
