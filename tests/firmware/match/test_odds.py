"""What chance expects of a set of dice."""

import itertools
from collections import Counter

import pytest

from glovebox.match import odds
from glovebox.match.dice_set import DiceSet


def chances_of(chosen):
    chances = []
    list(odds.work_out(chosen, chances))
    return [chance / odds.CERTAIN for chance in chances]


@pytest.mark.parametrize("dice", [[6, 6], [6] * 4, [20, 20], [12, 8, 4, 4], [100, 6], [4] * 6])
def test_the_odds_are_those_of_counting_every_throw(dice):
    throws = [sorted(faces) for faces in itertools.product(*[range(1, n + 1) for n in dice])]
    most = DiceSet(dice).most_kept()
    for keep in range(-most, most + 1):
        ways = Counter(sum(faces[-keep:] if keep >= 0 else faces[:-keep]) for faces in throws)
        expected = [ways[total] / len(throws) for total in range(min(ways), max(ways) + 1)]
        chosen = DiceSet(dice, plus=-7, keep=keep)
        assert chances_of(chosen) == pytest.approx(expected, abs=1e-5)
        assert (chosen.lowest(), chosen.highest()) == (min(ways) - 7, max(ways) - 7)


@pytest.mark.parametrize(
    "chosen", [DiceSet([100] * 10), DiceSet([20] * 10, keep=9), DiceSet([100] * 10, keep=-1)]
)
def test_rounding_loses_next_to_nothing_of_the_largest_sets(chosen):
    assert sum(chances_of(chosen)) == pytest.approx(1, abs=2e-3)
