"""The list of games, in the order of the home screen."""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.screens.definition import Definition

_FOLDERS = const(
    (
        "petrol_panic",
        "fourth_of_july",
        "any_game",
    )
)

# By name, so that a new game is one line above rather than an import and an entry.
GAMES: "list[Definition]" = [
    __import__("glovebox.games." + folder, None, None, ("GAME",)).GAME for folder in _FOLDERS
]
IDS = [game.ID for game in GAMES]


def find(game_id: str) -> "Definition":
    return GAMES[IDS.index(game_id)]
