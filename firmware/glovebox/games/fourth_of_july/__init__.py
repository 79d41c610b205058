"""4th of July: jostle through the park for the best view of the fireworks."""

from glovebox import const
from glovebox.screens.definition import Definition

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.engine.house_rules import HouseRules
    from glovebox.games.fourth_of_july.rules import FourthOfJuly
    from glovebox.games.fourth_of_july.screens import JulyPlay
    from glovebox.screens.definition import Computer, Reports


class _Definition(Definition):
    ID = "fourth-of-july"
    TITLE = "4th of July"
    CREDIT = "The rulebook that we have does not name its designer."
    SEATS = (3, 9)
    HAS_DIE = True
    HAS_COMPUTER = True
    ICON = (
        0b00000010000000,
        0b01000010000100,
        0b00100000001000,
        0b00010010010000,
        0b00000000000000,
        0b00000111000000,
        0b11010111010110,
        0b00000111000000,
        0b00000000000000,
        0b00010010010000,
        0b00100000001000,
        0b01000010000100,
        0b00000010000000,
        0b00000000000000,
    )

    def state_class(self) -> "type[FourthOfJuly]":
        from glovebox.games.fourth_of_july.rules import FourthOfJuly

        return FourthOfJuly

    def house_rules(self) -> "HouseRules":
        from glovebox.games.fourth_of_july.options import HOUSE_RULES

        return HOUSE_RULES

    def play_screen(self) -> "type[JulyPlay]":
        from glovebox.games.fourth_of_july.screens import JulyPlay

        return JulyPlay

    def reports(self) -> "Reports[FourthOfJuly]":
        from glovebox.games.fourth_of_july import reports

        return reports

    def computer(self) -> "Computer[FourthOfJuly]":
        from glovebox.games.fourth_of_july import computer

        return computer

    def guide(self) -> str:
        from glovebox.games.fourth_of_july.guide import TEXT

        return TEXT

    def premise(self) -> str:
        from glovebox.games.fourth_of_july.guide import PREMISE

        return PREMISE

    def ahead(self) -> "Iterator[object]":
        from glovebox.games.fourth_of_july import park_map

        yield park_map


GAME = _Definition()
