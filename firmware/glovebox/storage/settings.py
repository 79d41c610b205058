"""What the device remembers between games: its settings, pins, names and house rules."""

from glovebox import const, modules
from glovebox.app import catalogue
from glovebox.storage import documents
from glovebox.storage.files import DamagedError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from glovebox.engine.game import Rules
    from glovebox.storage.documents import Document
    from glovebox.storage.files import Files

SETTINGS = "settings.json"
NAMES = "names.json"
PINS = "pins.json"
RULES = "rules-%s.json"
CRASH = "crash.txt"
MOST_NAMES = 20

# The values that each setting can take. The first is its default.
CHOICES: "dict[str, tuple[Any, ...]]" = {
    "sound": (True, False),
    "hints": (False, True),
    "brightness": (3, 4, 1, 2),
    "flip": (False, True),
    "panel": ("ssd1306", "sh1106"),
}


def load_settings(files: "Files") -> "Document":
    """Also holds `current`, what to resume, and `seats`, each game's last line-up."""
    settings = dict(default_settings(), **documents.load(files, SETTINGS))
    for key, choices in CHOICES.items():
        if type(settings[key]) is not type(choices[0]) or settings[key] not in choices:
            raise DamagedError(SETTINGS)
    if type(settings["seats"]) is not dict:
        raise DamagedError(SETTINGS)
    return settings


def save_settings(files: "Files", settings: "Document") -> None:
    documents.save(files, SETTINGS, settings)


def default_settings() -> "Document":
    return dict({key: CHOICES[key][0] for key in CHOICES}, current=None, seats={})


def load_names(files: "Files") -> list[str]:
    """The remembered names, in seat order."""
    names = documents.load(files, NAMES).get("names", [])
    if type(names) is not list or not all(type(name) is str and name for name in names):
        raise DamagedError(NAMES)
    return names


def save_names(files: "Files", names: list[str]) -> None:
    documents.save(files, NAMES, {"names": names[:MOST_NAMES]})


def load_rules(files: "Files", game_id: str) -> "Rules":
    """The complete rules that the next game will begin with."""
    house_rules = modules.load("engine.house_rules")
    given = documents.load(files, RULES % game_id).get("rules", {})
    if type(given) is not dict:
        raise DamagedError(RULES % game_id)
    try:
        rules: Rules = catalogue.find(game_id).house_rules().resolve(given)
    except house_rules.RuleError:
        raise DamagedError(RULES % game_id)
    return rules


def save_rules(files: "Files", game_id: str, rules: "Rules") -> None:
    documents.save(files, RULES % game_id, {"rules": rules})
