"""The computer players of 4th of July, and the hints. `docs/playtests.md` measures them.

The easy player heads for the tip. The strong one gives each choice points for the row, the
crowd around the spot and the next roll. The points were tuned by playing, and a row is 100.
"""

from glovebox import const
from glovebox.games.fourth_of_july.park import column_of, row_of, touching
from glovebox.games.fourth_of_july.rules import TANTRUM

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Event
    from glovebox.games.fourth_of_july.rules import FourthOfJuly


def easy(game: "FourthOfJuly") -> "Event":
    """Takes the spot nearest the tip, and of those the one nearest the middle."""
    here = game.spot[game.turn]

    def distance(choice: "Event") -> tuple[int, int]:
        spot = choice[1] if len(choice) > 1 else here
        return row_of(spot), 0 if spot == here else _off_centre(spot)

    return min(_choices(game), key=distance)


def strong(game: "FourthOfJuly") -> "Event":
    return max(_choices(game), key=lambda choice: _points(game, choice))


def advise(game: "FourthOfJuly") -> "tuple[Event, str]":
    """The strong player's choice, and its reason in at most 24 characters."""
    choice = strong(game)
    return choice, _reason(game, choice)


def _choices(game: "FourthOfJuly") -> "list[Event]":
    if game.placing:
        return [("place", spot) for spot in game.free_back_rank()]
    choices: list[Event] = [("stay",)] if game.can_stay() else []
    return choices + [("swap", s) for s in game.swaps()] + [("move", s) for s in game.moves()]


def _off_centre(spot: str) -> int:
    return abs(2 * column_of(spot) - row_of(spot))


def _turns_to_come(game: "FourthOfJuly") -> int:
    rounds: int = game.rules["rounds"]
    return rounds - game.round + game.placing


def _points(game: "FourthOfJuly", choice: "Event") -> int:
    verb = choice[0]
    here = game.spot[game.turn]
    spot = here if verb == "stay" else choice[1]
    row = row_of(spot)
    turns = _turns_to_come(game)
    points = -100 * row
    if verb == "swap" and row < row_of(here):
        points += 50  # a rival loses a row too

    # Only a rival who has yet to move can swap us back after our last turn.
    rivals = game.spot if turns else game.spot[game.turn :]
    way_forward = rival_ahead = False
    for near in touching(spot, game.rows):
        taken = verb == "swap" if near == here else near in rivals
        ahead = row - row_of(near)
        if ahead > 0:
            way_forward |= not taken
            rival_ahead |= taken
        elif taken:
            points += -10 if ahead else 15  # a rival behind can swap; one alongside is hemmed in
    if not turns:
        return points

    points += 25 * way_forward + 15 * rival_ahead - 10 * _off_centre(spot)
    if not row:
        points -= 35  # everyone in the second row can swap with the tip
    if not game.placing and game.modifier_after(verb) > 0:
        points += _worth_of_resting(game, row, turns)
    return points


def _worth_of_resting(game: "FourthOfJuly", row: int, turns: int) -> int:
    """The points for +1 rather than -1 on the next roll: no tantrum, rather than one in three."""
    here = game.spot[game.turn]
    rivals = [row_of(spot) for spot in game.spot if spot and spot != here]
    behind = row - min(rivals) if rivals else -1
    if behind < 0:
        return 150
    if turns > 5:
        return 80
    return 30 if behind >= turns else 70


def _reason(game: "FourthOfJuly", choice: "Event") -> str:
    verb = choice[0]
    if verb == "stay":
        resting = _turns_to_come(game) and game.modifier_after(verb)
        return "+1 rules out a tantrum" if resting else "No better spot in reach"
    if game.placing or game.total == TANTRUM:
        return "Best of the back rank"
    if row_of(choice[1]) >= row_of(game.spot[game.turn]):
        return "Better placed to go on" if _turns_to_come(game) else "Harder to swap back"
    return "Gain a row on a rival" if verb == "swap" else "A row nearer the tip"
