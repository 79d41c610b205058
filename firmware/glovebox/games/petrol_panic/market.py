"""The limited market: a fixed stock of gas, whose price moves with every gallon traded.

This is our reading of a variant that the designer set aside. Picture the gallons as the rungs
of a ladder, which buyers climb and sellers go down. A gallon fetches $1 for each whole
`market_step` of rungs below it, and costs $1 more. A sale is a trade of negative gallons.
"""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Rules

_MORE_THAN_ANY_TANK = const(10_000)


def cost(rules: "Rules", stock: int, gallons: int) -> int:
    """The dollars that a trade takes from the player, when the stations hold `stock`."""
    rung, step = _rung(rules, stock), rules["market_step"]
    return _worth_below(rung + gallons, step) - _worth_below(rung, step) + max(0, gallons)


def trade_for(rules: "Rules", stock: int, dollars: int) -> int:
    """The greatest trade that costs at most `dollars`. If no sale raises enough, a vast one."""
    low, high = (0, min(stock, dollars)) if dollars >= 0 else (-_MORE_THAN_ANY_TANK, -1)
    if cost(rules, stock, low) > dollars:
        return low
    while low < high:
        middle = (low + high + 1) // 2
        if cost(rules, stock, middle) <= dollars:
            low = middle
        else:
            high = middle - 1
    return low


def stock_at(rules: "Rules", price: int) -> int:
    """The stock at which a gallon first costs `price`."""
    stock: int = rules["market"] - (price - rules["market_price"]) * rules["market_step"]
    return stock


def _rung(rules: "Rules", stock: int) -> int:
    return stock_at(rules, 1) - stock


def _worth_below(rung: int, step: int) -> int:
    """What all the gallons below `rung` fetch: whole steps at $0, $1 and so on, and a part."""
    steps, rest = divmod(max(0, rung), step)
    return step * steps * (steps - 1) // 2 + rest * steps
