"""The kinds of seat that a game offers, and what the screen calls them."""

from glovebox.app import catalogue
from glovebox.match.match import COMPUTERS, DEVICE, REAL

KIND_NAMES = {DEVICE: "person", REAL: "real die", "easy": "easy CPU", "strong": "strong CPU"}


def kinds_for(game_id: str) -> tuple[str, ...]:
    about = catalogue.find(game_id)
    return (
        (DEVICE,) + ((REAL,) if about.HAS_DIE else ()) + (COMPUTERS if about.HAS_COMPUTER else ())
    )
