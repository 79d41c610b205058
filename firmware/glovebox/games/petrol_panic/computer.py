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
        gallons = game.rescue_gallons()
        keep = MERCY_GALLONS if game.rules["toll_mercy"] else 0  # or mercy is the better deal
        return _trade(-gallons if gallons <= gas - keep else 0)

    road = survey(game)
    spare_cash, short = _budget(game, road)
    gallons = min(game.most_to_buy(), short)
    fill = min(gallons, game.trade_for(spare_cash))
    burns = game.rules["gas_used"]
    if game.rules["gas_by_distance"]:
        burns = burns[: game.next_stop(game.space[seat]) - game.space[seat]]
    enough_to_move = min(gallons, max(burns) - gas)
    if game.has_market:
        # No roll brings a better price, so the time to stop is when it costs the least road.
        if game.can_drive() and (fill < 2 or (game.roll > 2 and game.stock > 2 * short)):
            return ("drive",)
        return _trade(max(0, fill, enough_to_move))

    price = game.buy_price()
    cheapest = price == road.lowest_buy
    if game.can_drive():
        return ("buy", fill) if cheapest and fill > 1 else ("drive",)
    if gas < min(burns) and cash < road.lowest_buy < game.sell_price():
        return _trade(-gas)  # stranded, unless the last gallons can be turned into more
    if not cheapest and spare_cash < price * short:
        return ("pass",)  # at this price the money would run out before the lot
    if price * ONE > road.usual_buy:
        fill = 0
    return _trade(max(0, fill, enough_to_move))


def strong(game: "PetrolPanic") -> "Event":
    if game.at_toll_gate() or game.needs_rescue():
        return easy(game)
    race = _race(game)
    road = race.road
    # With nobody to beat, any arrival wins. And traders must not sit it out for ever.
    if not race.enough or (game.round - 10) * ONE > 3 * road.turns[0]:
        return easy(game)

    seat = game.turn
    spare_cash, short = _budget(game, road)
    choice: Event = ()
    best = 0
    if game.can_drive():
        there = game.destination()
        bonus_roll = 0 < game.tolls.get(there, 0) <= game.cash[seat]
        best = race.prospects(spare_cash, game.gas[seat] - game.gas_needed(), there, bonus_roll)
        choice = ("drive",)
    most_to_buy, most_to_sell = game.most_to_buy(), game.most_to_sell()
    tried = [0] if choice else []  # a player who can drive never passes
    for gallons in race.trades(spare_cash, short):
        gallons = max(-most_to_sell, min(most_to_buy, gallons))
        if gallons not in tried:
            tried.append(gallons)
            worth = race.after_trade(spare_cash, gallons)
            if worth > best or not choice:
                best, choice = worth, _trade(gallons)
    return choice


def advise(game: "PetrolPanic") -> "tuple[Event, str]":
    """The strong player's choice, and its reason in at most 24 characters."""
    choice = strong(game)
    return choice, _reason(game, choice)


def _race(game: "PetrolPanic") -> Race:
    if not game.has_market:
        return Race(game)
    from glovebox.games.petrol_panic.market_race import MarketRace

    return MarketRace(game)


def _trade(gallons: int) -> "Event":
    return ("buy" if gallons > 0 else "sell", abs(gallons)) if gallons else ("pass",)


def _budget(game: "PetrolPanic", road: "Road") -> tuple[int, int]:
    """The cash left once every toll is paid, and the gallons short of a safe trip."""
    seat = game.turn
    return game.cash[seat] - game.owed[seat] - road.tolls[game.space[seat]], road.short(game, seat)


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
