"""FIX: corrects whatever the game's rules allow to be corrected, and leaves a ledger line."""

from glovebox import const
from glovebox.engine.game import Span
from glovebox.ui.menu import Menu
from glovebox.ui.picker import Picker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from glovebox.app.loop import App
    from glovebox.screens.play import Play
    from glovebox.ui.menu import Item


class Fix(Menu):
    def __init__(self, app: "App", play: "Play") -> None:
        self._play = play
        self._forms = play.game.forms("fix")
        seats = [s for s in range(play.game.seats) if any(s + 1 in f[0] for f in self._forms)]
        items: list[Item] = [(play.names[seat], "", self._open_player, seat) for seat in seats]
        super().__init__(app, "Fix whose?", lambda: items, seats.index(play.game.turn))

    def _open_player(self, seat: int) -> None:
        state = self._play.game.player_state(seat)
        items: list[Item] = [
            (what, str(state[what]), self._pick, seat, what, state[what], values)
            for seats, (what,), values in self._forms
            if seat + 1 in seats
        ]
        self.app.push(Menu(self.app, "Fix " + self._play.names[seat], lambda: items))

    def _pick(self, seat: int, what: str, was: "Any", values: "Any") -> None:
        if isinstance(values, Span):
            values = range(values.low, values.high + 1)
            start = was - values[0]
        else:
            values = sorted(set(values) | {was})
            start = values.index(was)

        def describe(at: int) -> tuple[str, str]:
            return str(values[at]), "%s's %s is %s now" % (self._play.names[seat], what, was)

        def accept(at: int) -> None:
            if values[at] != was:
                self.app.pop_to_first()
                self._play.commit(("fix", seat + 1, what, values[at]))

        bounds = (0, len(values) - 1)
        self.app.push(Picker(self.app, "Fix " + what, start, bounds, describe, accept))


open_screen = Fix
