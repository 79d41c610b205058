"""What the lab notes of 4th of July, and a yardstick for the firmware's players."""

from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING

from glovebox.games.fourth_of_july.park import row_of
from glovebox.games.fourth_of_july.rules import FourthOfJuly
from glovebox_host.games.lab import LabProfile

if TYPE_CHECKING:
    from glovebox.engine.game import Event


def toward_the_tip(game: FourthOfJuly, chance: Random) -> "Event":
    """Steps forward when it can, by a swap for choice, and else stays. Chance settles the rest."""
    if game.placing or not game.can_stay():
        return ("place" if game.placing else "move", _any(game.free_back_rank(), chance))
    row = row_of(game.spot[game.turn])
    for verb, spots in (("swap", game.swaps()), ("move", game.moves())):
        if ahead := [spot for spot in spots if row_of(spot) < row]:
            return (verb, _any(ahead, chance))
    return ("stay",)


def _any(spots: list[str], chance: Random) -> str:
    # Of Random's methods, only random() is promised to be the same in every Python.
    return spots[int(chance.random() * len(spots))]


class Profile(LabProfile[FourthOfJuly]):
    yardsticks = MappingProxyType({"tip": toward_the_tip})
    score_key, score_label = "final_row", "Final row (tip is 1)"

    def scores(self, game: FourthOfJuly) -> dict[int, int]:
        return {seat: row_of(spot) + 1 for seat, spot in enumerate(game.spot)}
