"""Changing a total, or paying another player, with a preview of the result."""

from glovebox import const
from glovebox.games.any_game.wording import amount
from glovebox.ui.amount import Amount
from glovebox.ui.fonts import ARROW
from glovebox.ui.menu import Menu
from glovebox.ui.screen import Call

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.games.any_game.screens import AnyGamePlay
    from glovebox.ui.menu import Row
    from glovebox.ui.screen import Answer

_VERBS = {"gains": "add", "loses": "take", "pays": "give"}


class Tally(Menu):
    def __init__(self, play: "AnyGamePlay") -> None:
        self._play = play
        self._game = game = play.game
        seated = game.seated()
        rows: list[Row] = [
            (play.names[seat], amount(game, game.total[seat]), Call(self._open_player, seat))
            for seat in seated
        ]
        super().__init__("Whose?", lambda: rows, seated.index(game.turn))

    def _open_player(self, seat: int) -> "Answer":
        game, names = self._game, self._play.names
        rows: list[Row] = [
            ("Gains", "", Call(self._pick, "gains", None, seat, game.most_to_add(seat))),
            ("Loses", "", Call(self._pick, "loses", seat, None, game.most_to_take(seat))),
        ]
        for other in game.seated():
            if other != seat:
                most = game.most_to_give(seat, other)
                rows.append(
                    ("Pays " + names[other], "", Call(self._pick, "pays", seat, other, most))
                )
        return Menu(names[seat], lambda: rows)

    def _pick(self, verb: str, giver: int | None, taker: int | None, most: int) -> "Answer":
        changes = [(s, sign) for s, sign in ((giver, -1), (taker, 1)) if s is not None]

        def describe(value: int) -> str:
            return "\n".join([self._preview(seat, sign * value) for seat, sign in changes])

        def accept(value: int) -> "Answer":
            seats = tuple(seat + 1 for seat, _ in changes)
            return self._play.commit((_VERBS[verb],) + seats + (value,))

        title = "%s %s" % (self._play.names[changes[0][0]], verb)
        return Amount(title, (1, most), describe, accept, unit="$" * self._game.rules["money"])

    def _preview(self, seat: int, change: int) -> str:
        game, name = self._game, self._play.names[seat]
        total = game.total[seat]
        was = amount(game, total) + " " if abs(total) + abs(change) < 10_000 else ""
        return "%s: %s%s %s" % (name, was, ARROW, amount(game, total + change))
