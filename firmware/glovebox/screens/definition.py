"""All that the rest of Glovebox knows of a game."""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Protocol, TypeVar

    from glovebox.engine.game import Event, Game, Rules
    from glovebox.engine.house_rules import HouseRules
    from glovebox.match.match import Match
    from glovebox.screens.play import Play

    _State = TypeVar("_State", bound=Game, contravariant=True)

    class Scoresheet(Protocol):
        """A match to report on, whether it is in play or long over."""

        definition: "Definition"
        match: Match
        game: Game  # as it is shown, which may be a proposal
        names: list[str]  # as the screen can show them

    class Reports(Protocol[_State]):
        """A game summed up. Its `reports` module is one."""

        def status(self, game: _State) -> str:
            """How far the game has come."""

        def ledger(self, before: _State, event: Event, after: _State) -> list[tuple[int, str, str]]:
            """A seat, a text and a balance for each line. `{0}` in the text stands for seat 0."""

        def scores(self, game: _State) -> list[tuple[str, ...]]:
            """The column headings, then a row for each seat."""

        def result(self, game: _State, seat: int) -> tuple[int, str]:
            """A rank (higher is better), and a text in which `%d` counts up to the rank."""

    class Computer(Protocol[_State]):
        """A game's computer players. Its `computer` module is one."""

        def easy(self, game: _State) -> Event: ...

        def strong(self, game: _State) -> Event: ...

        def advise(self, game: _State) -> tuple[Event, str]:
            """The strong player's choice, and its reason in at most 24 characters."""


class Definition:
    """A game's `__init__` holds one of these, as GAME.

    It is always in RAM, so each method imports its part only when it is asked for.
    """

    ID: str  # as in records and rule files
    TITLE: str
    CREDIT = ""
    SEATS: tuple[int, int]  # the fewest and the most
    HAS_DIE = False
    HAS_COMPUTER = False
    SAVES_EACH_PRESET = False  # by its rule PRESET, so several games may be unfinished
    ICON: tuple[int, ...]  # 14 rows of 14 bits

    def state_class(self) -> "type[Game]":
        raise NotImplementedError

    def house_rules(self) -> "HouseRules":
        raise NotImplementedError

    def play_screen(self) -> "type[Play]":
        raise NotImplementedError

    def reports(self) -> "Reports[Any]":
        raise NotImplementedError

    def computer(self) -> "Computer[Any]":
        """Only if HAS_COMPUTER."""
        raise NotImplementedError

    def guide(self) -> str:
        """How to play."""
        raise NotImplementedError

    def premise(self) -> str:
        """What the game is about, in two sentences; or nothing."""
        return ""

    def ahead(self) -> "Iterator[object]":
        """Loads what the play screen imports, a module at a time, so that no key waits long."""
        return iter(())

    def start(self, rules: "Rules", seats: int) -> "Game":
        """A game before its first event. `rules` are complete, as `resolve` leaves them."""
        return self.state_class()(rules, seats)
