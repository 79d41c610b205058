"""A table for any other game: a bank, a scorepad, clocks and dice. Start at `rules.py`."""

from glovebox import const
from glovebox.screens.definition import Definition

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.engine.house_rules import HouseRules
    from glovebox.games.any_game.rules import AnyGame
    from glovebox.games.any_game.screens import AnyGamePlay
    from glovebox.screens.definition import Reports


class _Definition(Definition):
    ID = "table"
    TITLE = "Any Game"
    SEATS = (2, 8)
    SAVES_EACH_PRESET = True
    ICON = (
        0b00000111100000,
        0b00001111110000,
        0b00001111110000,
        0b00001111110000,
        0b00000111100000,
        0b00011111111000,
        0b00000111100000,
        0b00000111100000,
        0b00000111100000,
        0b00001111110000,
        0b00011111111000,
        0b00111111111100,
        0b00111111111100,
        0b00000000000000,
    )

    def state_class(self) -> "type[AnyGame]":
        from glovebox.games.any_game.rules import AnyGame

        return AnyGame

    def house_rules(self) -> "HouseRules":
        from glovebox.games.any_game.options import HOUSE_RULES

        return HOUSE_RULES

    def play_screen(self) -> "type[AnyGamePlay]":
        from glovebox.games.any_game.screens import AnyGamePlay

        return AnyGamePlay

    def reports(self) -> "Reports[AnyGame]":
        from glovebox.games.any_game import reports

        return reports

    def guide(self) -> str:
        from glovebox.games.any_game.guide import TEXT

        return TEXT

    def ahead(self) -> "Iterator[object]":
        from glovebox.games.any_game import clock

        yield clock
        from glovebox.games.any_game import wording

        yield wording
        from glovebox.games.any_game import scoreboard

        yield scoreboard


GAME = _Definition()
