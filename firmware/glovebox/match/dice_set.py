"""A handful of dice, and how a throw of them is counted."""

from glovebox import const
from glovebox.engine.game import IllegalEventError, Span

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

SIDES = (4, 6, 8, 10, 12, 20, 100)
COIN = 2  # its sides; it is thrown alone, and 1 is heads
MOST_DICE = 10
MOST_ADDED = 99
NO_LIMIT = 0  # to the throws of a turn


class DiceSet:
    def __init__(
        self, dice: "Sequence[int]", plus: int = 0, keep: int = 0, throws: int = 1
    ) -> None:
        self.dice = list(dice)  # the sides of each
        self.plus = plus
        self.keep = keep  # so many of the highest count, or of the lowest if negative; 0 is all
        self.throws = throws  # in a turn; dice can be held between them

    def numbers(self) -> list[int]:
        """As a save has it, and as `read_set` takes it."""
        return [self.plus, self.keep, self.throws] + self.dice

    def kinds(self) -> list[int]:
        """The sides of each kind of die, in the order of the set."""
        return [sides for at, sides in enumerate(self.dice) if self.dice.index(sides) == at]

    def most_kept(self) -> int:
        """Of several d100 only one can be kept: the odds of more would take a Pico minutes."""
        return min(len(self.dice) - 1, 1 if 100 in self.dice else MOST_DICE)

    def dropped(self, faces: list[int]) -> list[int]:
        """The places of the dice that do not count."""
        if not self.keep:
            return []
        order = -1 if self.keep > 0 else 1
        ranked = sorted([(order * face, at) for at, face in enumerate(faces)])
        return [at for _, at in ranked[abs(self.keep) :]]

    def total(self, faces: list[int]) -> int:
        return sum(faces) - sum([faces[at] for at in self.dropped(faces)]) + self.plus

    def lowest(self) -> int:
        return (abs(self.keep) or len(self.dice)) + self.plus

    def highest(self) -> int:
        return self.total(self.dice)


def read_set(numbers: "Sequence[int]") -> DiceSet:
    """Raises IllegalEventError unless the roller could have made this set."""
    dice = list(numbers[3:])
    if dice == [COIN] or (0 < len(dice) <= MOST_DICE and all(sides in SIDES for sides in dice)):
        chosen = DiceSet(dice, *numbers[:3])
        if (
            chosen.plus in Span(-MOST_ADDED, MOST_ADDED)
            and chosen.keep in Span(-chosen.most_kept(), chosen.most_kept())
            and chosen.throws in Span(NO_LIMIT, 9)
        ):
            return chosen
    raise IllegalEventError("no such dice")
