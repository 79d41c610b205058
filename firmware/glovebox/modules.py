"""Loads parts of the firmware when they are needed, and lets them go again to spare RAM."""

import sys

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# What is loaded for a while only, by the start of its name, and what is exempt from that.
_BORROWED = const(
    (
        "drivers.profiles",
        "games.",
        "match.saves",
        "match.tray",
        "screens.",
        "storage.documents",
        "storage.recovery",
        "storage.settings",
        "storage.shelf",
        "ui.accents",
        "ui.menu",
        "ui.names",
        "ui.pages",
        "ui.picker",
    )
)
_NOT_IN_PLAY = const(("options", "guide", "reports"))


def load(name: str) -> "Any":
    """Returns the module `glovebox.<name>`."""
    name = "glovebox." + name
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def count() -> int:
    return len(sys.modules)


def release(folder: str) -> None:
    """Forgets the borrowed modules, but for those that the game in `folder` needs for a turn."""
    if sys.implementation.name != "micropython":
        return  # a laptop has RAM to spare, and its other code may hold on to these classes
    borrowed = ["glovebox." + start for start in _BORROWED]
    game = "glovebox.games." + folder
    for name in sorted(sys.modules, reverse=True):  # children before their packages
        if (name.count(".") == 2 and "games" in name) or not any(map(name.startswith, borrowed)):
            continue
        parent, child = name.rsplit(".", 1)
        in_play = name in (game, "glovebox.screens.play") or parent == game
        if not (folder and in_play) or child in _NOT_IN_PLAY:
            del sys.modules[name]
            if hasattr(sys.modules[parent], child):
                delattr(sys.modules[parent], child)
