"""The table summed up: the ledger's lines, the scores and the result. `{0}` is seat 0."""

from glovebox import const
from glovebox.games.any_game.rules import MOST
from glovebox.games.any_game.wording import amount, clock, status

__all__ = ("ledger", "result", "scores", "status")

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Event
    from glovebox.games.any_game.rules import AnyGame


def ledger(before: "AnyGame", event: "Event", after: "AnyGame") -> list[tuple[int, str, str]]:
    verb = event[0]
    lines = []
    if verb == "add" or verb == "take":
        lines = [(event[1] - 1, "%s%d" % ("+" if verb == "add" else "-", event[2]))]
    elif verb == "give":
        giver, taker = event[1] - 1, event[2] - 1
        lines = [
            (giver, "-%d to {%d}" % (event[3], taker)),
            (taker, "+%d from {%d}" % (event[3], giver)),
        ]
    elif verb == "leave":
        lines = [(event[1] - 1, "left")]
    return [(seat, text, str(after.total[seat])) for seat, text in lines]


def scores(game: "AnyGame") -> list[tuple[str, ...]]:
    """The column headings, then a row for each seat."""
    rows: list[tuple[str, ...]] = [("$" if game.rules["money"] else "points", "clock")]
    for seat in range(game.seats):
        time = clock(game, game.seconds[seat]) if game.present[seat] else "left"
        rows.append((str(game.total[seat]), time))
    return rows


def result(game: "AnyGame", seat: int) -> tuple[int, str]:
    """A seat's rank (higher is better), and its result, in which `%d` counts up to the rank."""
    total = game.total[seat]
    if not game.present[seat]:
        return -MOST - 1, "left"
    if game.rules["low_wins"]:
        return -total, amount(game, total)
    if total < 0:
        return total, amount(game, total)
    return total, "$%d" if game.rules["money"] else "%d"
