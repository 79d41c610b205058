"""4th of July summed up: the ledger's lines, the scores and the result."""

from glovebox import const
from glovebox.games.fourth_of_july.park import row_of
from glovebox.games.fourth_of_july.rules import TANTRUM
from glovebox.games.fourth_of_july.wording import signed, status

__all__ = ("ledger", "result", "scores", "status")

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Event
    from glovebox.games.fourth_of_july.rules import FourthOfJuly


def ledger(
    before: "FourthOfJuly", event: "Event", after: "FourthOfJuly"
) -> list[tuple[int, str, str]]:
    verb = event[0]
    seat = before.turn
    if verb == "roll":
        return []
    if verb == "leave":
        return [(event[1] - 1, "left", "-")]
    if verb == "fix":
        return [(event[1] - 1, "FIX %s %s" % event[2:], after.spot[event[1] - 1] or "-")]
    if verb == "place":
        return [(seat, "place", event[1])]
    text = "%s on a %d" % ("tantrum" if before.total == TANTRUM else verb, before.total)
    entries = [(seat, text, after.spot[seat])]
    if verb == "swap":
        entries.append((before.spot.index(event[1]), "swapped out", before.spot[seat]))
    return entries


def scores(game: "FourthOfJuly") -> list[tuple[str, ...]]:
    """The column headings, then a row for each seat."""
    rows: list[tuple[str, ...]] = [("spot", "next roll")]
    for seat in range(game.seats):
        row = (game.spot[seat] or "-", signed(game.modifier[seat]))
        rows.append(row if game.present[seat] else ("left", "-"))
    return rows


def result(game: "FourthOfJuly", seat: int) -> tuple[int, str]:
    """A seat's rank (higher is better), and its result."""
    spot = game.spot[seat]
    return (game.rows - row_of(spot), spot) if spot else (-1, "left")
