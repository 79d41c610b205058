"""The computer players of Petrol Panic, and the hints. `docs/playtests.md` measures them.

The easy player buys what the trip needs and drives. The strong one tries a drive and a few
trades, and takes whichever leaves it the best prospects in the `Race`.
"""

from glovebox import const
from glovebox.games.petrol_panic.race import Race
from glovebox.games.petrol_panic.road import ONE, survey
from glovebox.games.petrol_panic.rules import MERCY_GALLONS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Event
    from glovebox.games.petrol_panic.road import Road
    from glovebox.games.petrol_panic.rules import PetrolPanic


def easy(game: "PetrolPanic") -> "Event":
    if game.at_toll_gate():
        return ("pay",)
    seat = game.turn
    cash, gas = game.cash[seat], game.gas[seat]
    if game.needs_rescue():
        gallons = -((cash - game.owed[seat]) // game.sell_price())
        keep = MERCY_GALLONS if game.rules["toll_mercy"] else 0  # or mercy is the better deal
        return _trade(-gallons if gallons <= gas - keep else 0)

    road = survey(game)
    spare_cash, short = _budget(game, road)
    price = game.buy_price()
    cheapest = price == road.lowest_buy
    gallons = min(game.most_to_buy(), short)
    stock = min(gallons, spare_cash // price)
    if game.can_drive():
        return ("buy", stock) if cheapest and stock > 1 else ("drive",)

    burns = game.rules["gas_used"]
    if game.rules["gas_by_distance"]:
        burns = burns[: game.next_stop(game.space[seat]) - game.space[seat]]
    if gas < min(burns) and cash < road.lowest_buy < game.sell_price():
        return _trade(-gas)  # stranded, unless the last gallons can be turned into more
    if not cheapest and spare_cash < price * short:
        return ("pass",)  # at this price the money would run out before the lot
    if price * ONE > road.usual_buy:
        stock = 0
    return _trade(max(0, stock, min(gallons, max(burns) - gas)))


def strong(game: "PetrolPanic") -> "Event":
    if game.at_toll_gate() or game.needs_rescue():
        return easy(game)
    race = Race(game)
    road = race.road
    # With nobody to beat, any arrival wins. And traders must not sit it out for ever.
    if not race.enough or (game.round - 10) * ONE > 3 * road.turns[0]:
        return easy(game)

    seat = game.turn
    gas, space = game.gas[seat], game.space[seat]
    spare_cash, short = _budget(game, road)
    choice: Event = ()
    best = 0
    if game.can_drive():
        there = game.destination()
        bonus_roll = 0 < game.tolls.get(there, 0) <= game.cash[seat]
        best = race.prospects(spare_cash, gas - game.gas_needed(), there, bonus_roll)
        choice = ("drive",)
    buy, sell = game.buy_price(), game.sell_price()
    most_to_buy, most_to_sell = game.most_to_buy(), game.most_to_sell()
    all_but_the_tolls = spare_cash // (buy if spare_cash > 0 else sell)
    tried = [0] if choice else []  # a player who can drive never passes
    for gallons in (all_but_the_tolls, short, min(2, max(0, short)), -gas):
        gallons = max(-most_to_sell, min(most_to_buy, gallons))
        if gallons not in tried:
            tried.append(gallons)
            cash = spare_cash - gallons * (buy if gallons > 0 else sell)
            worth = race.prospects(cash, gas + gallons, space, False)
            if worth > best or not choice:
                best, choice = worth, _trade(gallons)
    return choice


def advise(game: "PetrolPanic") -> "tuple[Event, str]":
    """The strong player's choice, and its reason in at most 24 characters."""
    choice = strong(game)
    return choice, _reason(game, choice)


def _trade(gallons: int) -> "Event":
    return ("buy" if gallons > 0 else "sell", abs(gallons)) if gallons else ("pass",)


def _budget(game: "PetrolPanic", road: "Road") -> tuple[int, int]:
    """The cash left once every toll is paid, and the gallons short of a safe trip."""
    seat = game.turn
    space = game.space[seat]
    spare_cash = game.cash[seat] - game.owed[seat] - road.tolls[space]
    return spare_cash, road.gallons[space] // ONE + 1 - game.gas[seat]


def _reason(game: "PetrolPanic", choice: "Event") -> str:
    verb = choice[0]
    if verb == "pay":
        return "Waiting gains nothing"
    if verb == "drive":
        parks = game.destination() == game.rules["finish"]
        return "Park and cash in" if parks else "No trade is worth a turn"
    if verb == "pass":
        return "A sale would not help" if game.needs_rescue() else "Wait for a better roll"
    spare_cash, short = _budget(game, survey(game))
    if verb == "buy":
        return "Cheap now, sell later" if choice[1] > short else "Gas for the road ahead"
    return "Raise the toll money" if spare_cash < 0 else "A good price for gas"
