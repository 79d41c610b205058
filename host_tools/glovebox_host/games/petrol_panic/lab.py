"""What the lab notes of Petrol Panic, and yardsticks for the firmware's players."""

from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING

from glovebox.games.petrol_panic import computer
from glovebox.games.petrol_panic.road import ONE, survey
from glovebox.games.petrol_panic.rules import BROKE, PARKED, TOO_LATE, PetrolPanic
from glovebox_host.games.lab import LabProfile

if TYPE_CHECKING:
    from glovebox.engine.game import Event

STALLING_ROUNDS = 40


def careless(game: PetrolPanic, _: Random) -> "Event":
    """Pays every toll, drives whenever it can, and otherwise buys up to 6 gallons."""
    if game.owed[game.turn]:
        return _settle_toll(game)
    return ("drive",) if game.can_drive() else _buy(min(6, game.most_to_buy()))


def script(game: PetrolPanic, _: Random) -> "Event":
    """Keeps the toll money, spends the rest on the cheapest gas, and races for the lot."""
    if game.owed[game.turn]:
        return _settle_toll(game)
    gallons = _gallons_beyond_tolls(game)
    if gallons > 0 and not game.final and game.buy_price() <= survey(game).lowest_buy:
        return ("buy", gallons)
    return ("drive",) if game.can_drive() else _buy(min(2, gallons))


def staller(game: PetrolPanic, chance: Random) -> "Event":
    """Buys low and sells high at every chance, and will not be the first to park."""
    if game.final or game.round > STALLING_ROUNDS:
        return computer.strong(game)
    if game.owed[game.turn]:
        return _settle_toll(game)
    road = survey(game)
    for_the_trip = road.gallons[game.space[game.turn]] // ONE + 1
    gallons = min(game.most_to_sell(), game.gas[game.turn] - for_the_trip)
    price = game.sell_price()
    if gallons > 0 and price > road.lowest_buy and (game.has_market or price == road.best_sell):
        return ("sell", gallons)
    choice = script(game, chance)
    parks = choice == ("drive",) and game.destination() == game.rules["finish"]
    return ("pass",) if parks else choice


def _settle_toll(game: PetrolPanic) -> "Event":
    if game.at_toll_gate():
        return ("pay",)
    gallons = min(game.most_to_sell(), game.rescue_gallons())
    return ("sell", gallons) if gallons > 0 else ("pass",)


def _gallons_beyond_tolls(game: PetrolPanic) -> int:
    spare_cash = game.cash[game.turn] - survey(game).tolls[game.space[game.turn]]
    return min(game.most_to_buy(), game.trade_for(spare_cash))


def _buy(gallons: int) -> "Event":
    return ("buy", gallons) if gallons > 0 else ("pass",)


class Profile(LabProfile[PetrolPanic]):
    yardsticks = MappingProxyType({"careless": careless, "script": script, "staller": staller})
    stalling = ("staller", "script")
    causes = MappingProxyType({"toll": "Out at a toll", "turns": "Out of turns"})
    score_key, score_label = "final_cash", "Final cash"

    def progress(self, game: PetrolPanic) -> int:
        return sum(game.space)

    def eliminations(self, game: PetrolPanic) -> list[str]:
        return ["toll"] * game.fate.count(BROKE) + ["turns"] * game.fate.count(TOO_LATE)

    def scores(self, game: PetrolPanic) -> dict[int, int]:
        return {seat: cash for seat, cash in enumerate(game.cash) if game.fate[seat] == PARKED}
