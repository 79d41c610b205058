"""Petrol Panic summed up: the ledger's lines, the scores and the result."""

from glovebox import const
from glovebox.games.petrol_panic.rules import DRIVING, PARKED
from glovebox.games.petrol_panic.wording import WHY_OUT, newly_out, shown_mercy

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Event
    from glovebox.games.petrol_panic.rules import PetrolPanic


def status(game: "PetrolPanic") -> str:
    if game.has_market:  # a knocked-over board needs its stock more than its round
        return "Stock %d gal" % game.stock
    return "Final turns" if game.final else "Round %d" % game.round


def ledger(
    before: "PetrolPanic", event: "Event", after: "PetrolPanic"
) -> list[tuple[int, str, str]]:
    verb = event[0]
    if verb == "roll":
        return []
    seat = event[1] - 1 if verb in ("fix", "leave") else before.turn
    cash = after.cash[seat]
    lines = []
    if verb == "drive":
        lines.append(("drive to %d" % after.space[seat], before.cash[seat]))
        if after.fate[seat] == PARKED:
            gallons = before.gas[seat] - before.gas_needed()
            lines.append(("lot %d @$%d" % (gallons, before.final_price()), cash))
    elif verb == "buy" or verb == "sell":
        gallons = event[1]
        cost = before.cost(gallons if verb == "buy" else -gallons)
        price = "for $%d" % abs(cost) if before.has_market else "@$%d" % (abs(cost) // gallons)
        lines.append(("%s %d %s" % (verb, gallons, price), before.cash[seat] - cost))
    elif verb == "pay":
        lines.append(("toll $%d" % before.owed[seat], cash))
    elif verb == "fix":
        lines.append(("FIX %s %d" % event[2:], cash))
    elif verb != "leave":
        lines.append((verb, before.cash[seat]))
    if shown_mercy(before, event, after):
        lines.append(("toll mercy", cash))
    entries = [(seat, text, "$%d" % balance) for text, balance in lines]
    for out in newly_out(before, after):
        entries.append((out, "out: " + WHY_OUT[after.fate[out]], "$%d" % after.cash[out]))
    return entries


def scores(game: "PetrolPanic") -> list[tuple[str, ...]]:
    """The column headings, then a row for each seat."""
    rows: list[tuple[str, ...]] = [("$", "gal", "at", "left")]
    for seat in range(game.seats):
        fate = game.fate[seat]
        left = str(game.turns_left[seat]) if game.final else "-"
        if fate != DRIVING:
            left = "lot" if fate == PARKED else "out"
        rows.append((str(game.cash[seat]), str(game.gas[seat]), str(game.space[seat]), left))
    return rows


def result(game: "PetrolPanic", seat: int) -> tuple[int, str]:
    """A seat's rank (higher is better), and its result, in which `%d` counts up to the rank."""
    if game.fate[seat] == PARKED:
        return game.cash[seat], "$%d"
    return -1, WHY_OUT[game.fate[seat]]
