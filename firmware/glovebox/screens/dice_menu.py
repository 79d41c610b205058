"""Which dice the roller throws: a recent set, a common one, or one that is made up here."""

from glovebox import const
from glovebox.match.dice_set import COIN, DiceSet
from glovebox.screens.dice_pictures import dice_name, keep_name
from glovebox.ui.menu import Menu
from glovebox.ui.screen import BACK, Call, Late

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from glovebox.match.throws import Throws
    from glovebox.screens.dice_editor import DiceEditor
    from glovebox.ui.menu import Row
    from glovebox.ui.screen import Answer

_COMMON = (
    DiceSet([6, 6]),
    DiceSet([COIN]),
    DiceSet([6] * 5, throws=3),
    DiceSet([20]),
    DiceSet([6]),
)


class DiceMenu(Menu):
    def __init__(self, throws: "Throws") -> None:
        self._throws = throws
        rows: list[Row] = [("New dice", "", Late(_new_set, throws))]
        if throws.set.dice != [COIN]:
            rows.append(("Change these", "", Late(_editor, throws, throws.set)))
        super().__init__("Which dice?", lambda: rows, len(rows))  # on the set before this one
        listed = [throws.set.numbers()]
        for chosen in throws.earlier_sets() + list(_COMMON):
            if chosen.numbers() not in listed:
                listed.append(chosen.numbers())
                how = keep_name(chosen.keep) + (" hold" if chosen.throws != 1 else "")
                rows.append((dice_name(chosen), how.strip(), Call(self._take, chosen)))

    def ahead(self) -> "Iterator[object]":
        from glovebox.ui import amount

        yield amount
        yield _editor()

    def _take(self, chosen: DiceSet) -> "Answer":
        self._throws.choose(chosen)
        return BACK


def _editor() -> "type[DiceEditor]":
    from glovebox.screens.dice_editor import DiceEditor

    return DiceEditor


def _new_set() -> "Callable[[Throws], Answer]":
    from glovebox.screens.dice_editor import new_set

    return new_set
