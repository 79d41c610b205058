"""What the lab knows of each game: who can play it, and what to note at the end.

Any game with a computer player can be tested as a plain `Subject`.
"""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from glovebox.app import catalogue
from glovebox.games.fourth_of_july.park import row_of
from glovebox.games.fourth_of_july.rules import FourthOfJuly
from glovebox.games.petrol_panic.rules import BROKE, PARKED, TOO_LATE, PetrolPanic
from glovebox_host.errors import GloveboxError
from glovebox_host.playtest import opponents

if TYPE_CHECKING:
    from glovebox.engine.game import Event

Player = Callable[[Any, Random], "Event"]


class Subject:
    yardsticks: Mapping[str, Player] = MappingProxyType({})
    # The names of the player who stalls and of the players who race, if stalling is possible.
    stalling: tuple[str, str] | None = None
    # The ways to go out, each with its JSON key and its label.
    causes: Mapping[str, str] = MappingProxyType({})
    # What `scores` counts: its JSON key and its label.
    score_key = score_label = ""

    def __init__(self, game_id: str) -> None:
        computer = catalogue.find(game_id).computer()
        self.players: dict[str, Player] = {
            "strong": lambda game, _: computer.strong(game),
            "easy": lambda game, _: computer.easy(game),
            **self.yardsticks,
        }

    def progress(self, game: Any) -> int:
        """A number that keeps changing for as long as the game is on its way to an end."""
        return 0

    def eliminations(self, game: Any) -> list[str]:
        """One of `causes` for each player who went out."""
        return []

    def scores(self, game: Any) -> dict[int, int]:
        """The final score of each seat that has one."""
        return {}


class _PetrolPanic(Subject):
    yardsticks = MappingProxyType(
        {"careless": opponents.careless, "script": opponents.script, "staller": opponents.staller}
    )
    stalling = ("staller", "script")
    causes = MappingProxyType({"toll": "Out at a toll", "turns": "Out of turns"})
    score_key, score_label = "final_cash", "Final cash"

    def progress(self, game: PetrolPanic) -> int:
        return sum(game.space)

    def eliminations(self, game: PetrolPanic) -> list[str]:
        return ["toll"] * game.fate.count(BROKE) + ["turns"] * game.fate.count(TOO_LATE)

    def scores(self, game: PetrolPanic) -> dict[int, int]:
        return {seat: cash for seat, cash in enumerate(game.cash) if game.fate[seat] == PARKED}


class _FourthOfJuly(Subject):
    yardsticks = MappingProxyType({"tip": opponents.toward_the_tip})
    score_key, score_label = "final_row", "Final row (tip is 1)"

    def scores(self, game: FourthOfJuly) -> dict[int, int]:
        return {seat: row_of(spot) + 1 for seat, spot in enumerate(game.spot)}


_KNOWN = {"petrol-panic": _PetrolPanic, "fourth-of-july": _FourthOfJuly}


def testable() -> list[str]:
    return [game_id for game_id in catalogue.IDS if catalogue.find(game_id).HAS_COMPUTER]


def subject_of(game_id: str) -> Subject:
    if game_id not in testable():
        raise GloveboxError(
            f"{game_id} cannot be playtested, because the computer cannot play it; "
            f"choose {' or '.join(testable())}"
        )
    return _KNOWN.get(game_id, Subject)(game_id)
