"""What a driver can expect of the road under one set of rules, for the computer players."""

from array import array

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.games.petrol_panic.rules import PetrolPanic

# Fractions are kept in sixteenths: floats would allocate, and round differently on a board.
ONE = 16


class Road:
    """By space: the turns and gallons that a driver who never stops needs, and the tolls beyond."""

    last: "Road | None" = None

    def __init__(self, game: "PetrolPanic") -> None:
        self.rules = rules = game.rules
        self.lowest_buy: int = rules["market_price"] if game.has_market else min(rules["buy_price"])
        self.best_sell: int = max(rules["sell_price"])
        self.usual_buy: int = sum(rules["buy_price"]) * ONE // 6
        self.usual_sell: int = sum(rules["sell_price"]) * ONE // 6
        stop = rules["finish"]
        self.turns = array("H", [0] * (stop + 1))
        self.gallons = array("H", self.turns)
        self.tolls = array("H", self.turns)
        for space in range(stop - 1, -1, -1):
            toll = game.tolls.get(space + 1, 0)
            self.tolls[space] = self.tolls[space + 1] + toll
            if toll:
                stop = space + 1
            turns = gallons = 3  # so that dividing by six rounds to the nearest
            for roll in range(1, 7):
                reached = min(space + roll, stop)
                charged = reached - space if rules["gas_by_distance"] else roll
                turns += self.turns[reached] + ONE * (reached not in game.tolls)
                gallons += self.gallons[reached] + ONE * rules["gas_used"][charged - 1]
            self.turns[space] = turns // 6
            self.gallons[space] = gallons // 6

    def short(self, game: "PetrolPanic", seat: int) -> int:
        """The gallons that `seat` lacks for a safe trip; below 0 if it has some to spare."""
        return self.gallons[game.space[seat]] // ONE + 1 - game.gas[seat]


def survey(game: "PetrolPanic") -> Road:
    """The road of `game`, worked out once for its rules."""
    if Road.last is None or Road.last.rules is not game.rules:
        Road.last = Road(game)
    return Road.last
