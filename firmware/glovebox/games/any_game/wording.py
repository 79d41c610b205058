"""The table in words: the last move, and how far the game has come."""

from glovebox import const
from glovebox.ui.fonts import ARROW

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Event
    from glovebox.games.any_game.rules import AnyGame


def amount(game: "AnyGame", value: int) -> str:
    if not game.rules["money"]:
        return str(value)
    return "-$%d" % -value if value < 0 else "$%d" % value


def clock(game: "AnyGame", seconds: int) -> str:
    """The time used; or under a limit the time left, which goes below zero."""
    limit = game.rules["minutes"] * 60
    shown = limit - seconds if limit else seconds
    minutes, rest = divmod(abs(shown), 60)
    sign = "-" if shown < 0 else ""
    if minutes < 100:
        return "%s%d:%02d" % (sign, minutes, rest)
    return "%s%dh%02d" % (sign, min(99, minutes // 60), minutes % 60)


def news(before: "AnyGame", event: "Event", after: "AnyGame", names: list[str]) -> list[str]:
    verb = event[0]
    if verb == "add" or verb == "take":
        did = "gained" if verb == "add" else "lost"
        return ["%s %s %s" % (names[event[1] - 1], did, amount(after, event[2]))]
    if verb == "give":
        return [
            "%s %s %s %s"
            % (amount(after, event[3]), names[event[1] - 1], ARROW, names[event[2] - 1])
        ]
    if verb == "leave":
        return [names[event[1] - 1] + " left"]
    if verb == "next":
        return ["%s's clock: %s" % (names[before.turn], clock(after, after.seconds[before.turn]))]
    return ["The game is over"] if verb == "end" else []


def status(game: "AnyGame") -> str:
    return "Round %d" % game.round
