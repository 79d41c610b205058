"""Who wins most. It runs under MicroPython too, so the page and the command count alike."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import TypedDict

    class Standing(TypedDict):
        name: str
        game: str
        played: int
        won: int


def tally(results: "Iterable[tuple[str, Sequence[str], Sequence[str]]]") -> "list[Standing]":
    """Takes each finished game's id, players and winners. A shared win counts for each.

    The most wins come first, and of equals, whoever took fewer games over them.
    """
    standings: dict[tuple[str, str], Standing] = {}
    for game, players, winners in results:
        for name in players:
            blank: Standing = {"name": name, "game": game, "played": 0, "won": 0}
            standing = standings.setdefault((name, game), blank)
            standing["played"] += 1
            standing["won"] += name in winners
    return sorted(standings.values(), key=lambda s: (-s["won"], s["played"], s["name"], s["game"]))
