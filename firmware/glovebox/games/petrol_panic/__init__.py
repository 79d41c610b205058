"""Petrol Panic: drive to the lot, trade gas, pay tolls, and arrive the richest."""

from glovebox import const
from glovebox.screens.definition import Definition

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.engine.house_rules import HouseRules
    from glovebox.games.petrol_panic.rules import PetrolPanic
    from glovebox.games.petrol_panic.screens import PetrolPlay
    from glovebox.screens.definition import Computer, Reports


class _Definition(Definition):
    ID = "petrol-panic"
    TITLE = "Petrol Panic"
    CREDIT = "Game design by Scott Jon Siegel, 2008."
    SEATS = (2, 4)
    HAS_DIE = True
    HAS_COMPUTER = True
    ICON = (
        0b01111111100000,
        0b01000000101100,
        0b01000000100110,
        0b01000000100110,
        0b01111111100010,
        0b01111111111010,
        0b01111111101010,
        0b01110011101010,
        0b01110011101010,
        0b01111111101010,
        0b01111111101110,
        0b01111111100000,
        0b01111111100000,
        0b11111111110000,
    )

    def state_class(self) -> "type[PetrolPanic]":
        from glovebox.games.petrol_panic.rules import PetrolPanic

        return PetrolPanic

    def house_rules(self) -> "HouseRules":
        from glovebox.games.petrol_panic.options import HOUSE_RULES

        return HOUSE_RULES

    def play_screen(self) -> "type[PetrolPlay]":
        from glovebox.games.petrol_panic.screens import PetrolPlay

        return PetrolPlay

    def reports(self) -> "Reports[PetrolPanic]":
        from glovebox.games.petrol_panic import reports

        return reports

    def computer(self) -> "Computer[PetrolPanic]":
        from glovebox.games.petrol_panic import computer

        return computer

    def guide(self) -> str:
        from glovebox.games.petrol_panic.guide import TEXT

        return TEXT

    def premise(self) -> str:
        from glovebox.games.petrol_panic.guide import PREMISE

        return PREMISE

    def ahead(self) -> "Iterator[object]":
        from glovebox.games.petrol_panic import wording

        yield wording
        from glovebox.games.petrol_panic import outlook

        yield outlook


GAME = _Definition()
