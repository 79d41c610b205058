"""4th of July in words: the last move, and how far the game has come."""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Event
    from glovebox.games.fourth_of_july.rules import FourthOfJuly


def signed(modifier: int) -> str:
    return "%+d" % modifier if modifier else "0"


def news(
    before: "FourthOfJuly", event: "Event", after: "FourthOfJuly", names: list[str]
) -> list[str]:
    verb = event[0]
    who = names[event[1] - 1 if verb == "leave" or verb == "fix" else before.turn]
    if verb == "leave":
        return [who + " left"]
    if verb == "fix":
        return ["%s: FIX %s" % (who, event[3] if event[2] == "spot" else signed(event[3]))]
    if verb == "stay":
        return [who + " stays"]
    if verb == "place":
        return ["%s starts on %s" % (who, event[1])]
    lines = ["%s: move to %s" % (who, event[1])]
    if verb == "swap":
        lines.append(
            "%s: move to %s" % (names[before.spot.index(event[1])], before.spot[before.turn])
        )
    return lines


def status(game: "FourthOfJuly") -> str:
    return "Round %d/%d" % (game.round, game.rules["rounds"])
