"""Changing a total, or paying another player, with a preview of the result."""

from glovebox import const
from glovebox.games.any_game.wording import amount
from glovebox.ui.fonts import ARROW
from glovebox.ui.menu import Menu
from glovebox.ui.picker import Picker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.games.any_game.rules import AnyGame
    from glovebox.screens.play import Play
    from glovebox.ui.menu import Item

_VERBS = {"gains": "add", "loses": "take", "pays": "give"}


class Tally(Menu):
    def __init__(self, play: "Play") -> None:
        self._play = play
        self._game: AnyGame = play.game
        seated = self._game.seated()
        items: list[Item] = [
            (play.names[seat], amount(self._game, self._game.total[seat]), self._open_player, seat)
            for seat in seated
        ]
        super().__init__(play.app, "Whose?", lambda: items, seated.index(self._game.turn))

    def _open_player(self, seat: int) -> None:
        game, names = self._game, self._play.names
        items: list[Item] = [
            ("Gains", "", self._pick, "gains", None, seat, game.most_to_add(seat)),
            ("Loses", "", self._pick, "loses", seat, None, game.most_to_take(seat)),
        ]
        for other in game.seated():
            if other != seat:
                most = game.most_to_give(seat, other)
                items.append(("Pays " + names[other], "", self._pick, "pays", seat, other, most))
        self.app.push(Menu(self.app, names[seat], lambda: items))

    def _pick(self, verb: str, giver: int | None, taker: int | None, most: int) -> None:
        changes = [(s, sign) for s, sign in ((giver, -1), (taker, 1)) if s is not None]

        def describe(value: int) -> tuple[str, str]:
            previews = [self._preview(seat, sign * value) for seat, sign in changes]
            return amount(self._game, value), "\n".join(previews)

        def accept(value: int) -> None:
            self.app.pop_to_first()
            if value:
                seats = tuple(seat + 1 for seat, _ in changes)
                self._play.commit((_VERBS[verb],) + seats + (value,))

        title = "%s %s" % (self._play.names[changes[0][0]], verb)
        self.app.push(Picker(self.app, title, min(1, most), (0, most), describe, accept))

    def _preview(self, seat: int, change: int) -> str:
        game, name = self._game, self._play.names[seat]
        total = game.total[seat]
        was = amount(game, total) + " " if abs(total) + abs(change) < 10_000 else ""
        return "%s: %s%s %s" % (name, was, ARROW, amount(game, total + change))
