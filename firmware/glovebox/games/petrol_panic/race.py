"""How the strong computer player judges a position.

The constants were tuned by playing, under the standard rules and under hundreds of others.
Turns, and money and gas while they are being weighed, are in units of ONE.
"""

from glovebox import const
from glovebox.games.petrol_panic.road import ONE, survey
from glovebox.games.petrol_panic.rules import DRIVING, PARKED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.games.petrol_panic.rules import PetrolPanic


class Race:
    """The rivals and the deadline, as the player whose turn it is sees them."""

    def __init__(self, game: "PetrolPanic") -> None:
        self.game = game
        self.road = road = survey(game)
        self.rules = rules = game.rules
        self.parked = game.fate.count(PARKED)
        self.rivals = []  # the turns that each still needs
        self.enough = 0  # cash that all but surely wins; none if there is nobody to beat
        for seat in range(game.seats):
            if seat != game.turn and game.fate[seat] in (DRIVING, PARKED):
                fortune = game.cash[seat] + game.gas[seat] * game.final_price()
                self.enough = max(self.enough, 2 * ONE * max(fortune, road.lowest_buy))
                if game.fate[seat] == DRIVING:
                    self.rivals.append(road.turns[game.space[seat]])
        if game.final:
            self.deadline = (game.turns_left[game.turn] - 1) * ONE
        else:
            by_limit = (rules["round_limit"] or 999) - game.round
            self.deadline = min(self.rivals + [by_limit * ONE]) + rules["final_turns"] * ONE

    def trades(self, spare_cash: int, short: int) -> tuple[int, ...]:
        """The trades worth weighing, legal or not."""
        game = self.game
        return game.trade_for(spare_cash), short, min(2, max(0, short)), -game.gas[game.turn]

    def after_trade(self, spare_cash: int, gallons: int) -> int:
        game, seat = self.game, self.game.turn
        cash = spare_cash - game.cost(gallons)
        return self.prospects(cash, game.gas[seat] + gallons, game.space[seat], False)

    def prospects(self, spare_cash: int, gas: int, space: int, bonus_roll: bool) -> int:
        """Roughly the cash to be had at the lot, less for being slow and for the risk of time."""
        road = self.road
        if space == self.rules["finish"]:
            at_the_lot = spare_cash + gas * self.game.final_price() + road.lowest_buy
            return min(at_the_lot * ONE, self.enough)
        spare_gas = gas * ONE - road.gallons[space] - ONE // 4
        turns = road.turns[space] - ONE * bonus_roll
        fortune, turns = self.trip(spare_cash * ONE, spare_gas, space, turns)
        fortune += road.lowest_buy * ONE
        if fortune <= 0:
            return fortune - turns
        slack = self.deadline - turns
        in_time = 128 + 128 * slack // (abs(slack) + ONE // 4 + abs(turns) // 6)  # in 256ths
        return min(fortune, self.enough) * in_time // (256 + turns)

    def trip(self, cash: int, spare_gas: int, space: int, turns: int) -> tuple[int, int]:
        """The fortune at the lot and the turns to get there, with the trades still to come."""
        road = self.road
        lowest, driving = road.lowest_buy, road.turns[space]

        # Making up gas or toll money takes stops.
        if spare_gas < 0:
            turns += 7 * ONE * -spare_gas // (2 * road.gallons[space] + 17 * ONE // 2)
            cash += spare_gas * (7 * lowest * ONE + road.usual_buy) // (8 * ONE)
            spare_gas = 0
        if cash < 0:
            turns += ONE // 2
            spare_gas += cash * ONE // road.usual_sell
            cash = 0

        # The longer the road, the likelier a roll on which to buy low or to sell high.
        gallon = self.gallon_at_the_lot(turns)
        profit = max(0, gallon * ONE // lowest - ONE * ONE)
        dollar = ONE * ONE + profit * driving // (driving + 22 * ONE)
        gallon += max(0, road.best_sell * dollar // ONE - gallon) * driving // (driving + 9 * ONE)
        if spare_gas < 0:
            gallon = max(gallon, road.usual_buy)
        return (cash * dollar // ONE + spare_gas * gallon) // ONE, turns

    def gallon_at_the_lot(self, turns: int) -> int:
        """What a gallon should fetch after `turns`. The likely place may lie between two."""
        prices: list[int] = self.rules["final_price"]
        place = self.parked * ONE
        for rival in self.rivals:
            place += max(0, min(ONE, ONE // 2 + (turns - rival) * ONE // (8 * ONE + turns // 8)))
        whole = min(2, place // ONE)
        return prices[whole] * ONE + (prices[whole + 1] - prices[whole]) * (place - whole * ONE)
