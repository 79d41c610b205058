"""How the strong computer player judges a position in the limited market.

No roll brings a better price here. The rivals move it, by buying the gas that they still lack.
"""

from glovebox import const
from glovebox.games.petrol_panic import market
from glovebox.games.petrol_panic.race import Race
from glovebox.games.petrol_panic.road import ONE
from glovebox.games.petrol_panic.rules import DRIVING

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.games.petrol_panic.rules import PetrolPanic

_TURNS_FOR_A_MISSING_GALLON = const(2)


class MarketRace(Race):
    def __init__(self, game: "PetrolPanic") -> None:
        super().__init__(game)
        self.stock = game.stock  # after the choice that is being weighed
        self.demand = 0  # the gallons that the rivals have yet to buy
        for seat in range(game.seats):
            if seat != game.turn and game.fate[seat] == DRIVING:
                self.demand += max(0, self.road.short(game, seat))

    def trades(self, spare_cash: int, short: int) -> tuple[int, ...]:
        """Also those that bring the price to about what the lot will pay."""
        game = self.game
        most = game.trade_for(spare_cash)
        lot = self.gallon_at_the_lot(self.road.turns[game.space[game.turn]] + ONE) // ONE
        trades = super().trades(spare_cash, short)
        for price in range(lot, lot + 3):
            trades += (min(most, game.stock - market.stock_at(self.rules, price)),)
        return trades

    def after_trade(self, spare_cash: int, gallons: int) -> int:
        self.stock = self.game.stock - gallons
        return super().after_trade(spare_cash, gallons)

    def trip(self, cash: int, spare_gas: int, space: int, turns: int) -> tuple[int, int]:
        rules, stock, demand = self.rules, self.stock, self.demand

        # Making up gas or toll money takes a stop, and by then some rivals have had theirs.
        by_then = max(0, stock - demand // 3)
        if spare_gas < 0:
            lacking = -(spare_gas // ONE)
            missing = max(0, lacking - stock * lacking // (lacking + demand))
            turns += 3 * ONE * -spare_gas // (4 * (ONE - spare_gas))
            turns += missing * _TURNS_FOR_A_MISSING_GALLON * ONE
            cash += market.cost(rules, by_then, lacking) * spare_gas // lacking
            spare_gas = 0
        if cash < 0:
            owing = cash // ONE  # and no sale counts as worse than $1 a gallon
            spare_gas += max(owing, market.trade_for(rules, by_then, owing)) * ONE
            turns += ONE + max(0, -spare_gas) * _TURNS_FOR_A_MISSING_GALLON
            cash = 0

        # Once the rivals have bought, the stations may pay more than the lot for spare gas.
        gallon = self.gallon_at_the_lot(turns)
        cash += spare_gas * gallon // ONE
        at_the_peak = max(0, stock - demand)
        sale = min(spare_gas // ONE, market.stock_at(rules, gallon // ONE + 2) - at_the_peak)
        if sale > 0:
            gain = -market.cost(rules, at_the_peak, -sale) * ONE - sale * gallon
            driving = self.road.turns[space]
            cash += gain * driving // (driving + 2 * ONE)
        return cash, turns
