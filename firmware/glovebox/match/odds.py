"""The chance of each total of a set of dice.

Chances are shares of CERTAIN, in lists indexed by the sum. Whole numbers of this size take no
heap on MicroPython, as floats and exact counts would.
"""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.match.dice_set import DiceSet

CERTAIN = 1 << 28


def work_out(chosen: "DiceSet", chances: list[int]) -> "Iterator[int]":
    """Fills `chances`, from the lowest total up. Works in short pieces, and yields a percentage."""
    count, top = abs(chosen.keep), max(chosen.dice)
    if not count:
        sums = [CERTAIN]
        for at, sides in enumerate(chosen.dice):
            sums = _with_a_die(sums, 1, sides, sides)
            yield 100 * at // len(chosen.dice)
    else:
        # The lowest of some dice are the highest of the same dice numbered down from the top.
        dice = [(1, sides) if chosen.keep > 0 else (top + 1 - sides, top) for sides in chosen.dice]
        sums = [0] * (count * (top + 1) + 1)
        yield from _keep_highest(dice, count, sums)
        if chosen.keep < 0:
            sums.reverse()
    chances += [max(0, n) for n in sums[chosen.lowest() - chosen.plus :]]
    del chances[chosen.highest() - chosen.lowest() + 1 :]


def _keep_highest(dice: list[tuple[int, int]], count: int, sums: list[int]) -> "Iterator[int]":
    """Each die is its first and last face.

    The lowest kept die shows `bar` just when fewer than `count` dice beat `bar`, but not when as
    few beat `bar - 1`. The total is then the dice that beat it, and `bar` for each of the others.
    """
    top = max([last for _, last in dice])
    for bar in range(top + 1):
        beating: list[list[int]] = [[CERTAIN]] + [[] for _ in range(count - 1)]  # by how many do
        for first, last in dice:
            sides = last - first + 1
            under = min(sides, max(0, bar + 1 - first))
            for many in range(count - 1, -1, -1):
                stayed = [chance // sides * under for chance in beating[many]]
                if many and beating[many - 1] and under < sides:
                    joined = _with_a_die(beating[many - 1], first + under, last, sides)
                    stayed += [0] * (len(joined) - len(stayed))
                    for at, chance in enumerate(joined):
                        stayed[at] += chance
                beating[many] = stayed
                yield 100 * bar // (top + 1)
        for many, chances in enumerate(beating):
            for at, chance in enumerate(chances):
                sums[at + (count - many) * bar] += chance
                if bar < top:
                    sums[at + (count - many) * (bar + 1)] -= chance


def _with_a_die(sums: list[int], first: int, last: int, sides: int) -> list[int]:
    """The chance of each sum with one more die, which shows from `first` to `last`."""
    longer = [0] * (len(sums) + last)
    window, faces = 0, last - first + 1
    for at in range(len(longer) - first):
        if at < len(sums):
            window += sums[at]
        if at >= faces:
            window -= sums[at - faces]
        longer[at + first] = window // sides
    return longer
