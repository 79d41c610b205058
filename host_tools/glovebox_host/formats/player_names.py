"""What may serve as the players' names, in a record and on a device."""

import unicodedata
from collections.abc import Sequence

from glovebox_host.errors import GloveboxError, quoted

MOST_CHARACTERS = 40


def tidy_name(name: str) -> str:
    """One spelling for names that look alike: macOS hands over an accent as a separate mark."""
    return unicodedata.normalize("NFC", name.strip())


def check_names(given: Sequence[object]) -> list[str]:
    """Refuses names that are not distinct, short pieces of text."""
    names: dict[str, str] = {}
    for number, name in enumerate(given, 1):
        if not isinstance(name, str) or not name.strip():
            raise GloveboxError(f"name {number} must be some text, not {quoted(name)}")
        if any(unicodedata.category(letter) == "Cs" for letter in name):
            raise GloveboxError(f"name {number}, {quoted(name)}, is in a broken encoding")
        tidy = tidy_name(name)
        if len(tidy) > MOST_CHARACTERS:
            raise GloveboxError(f"{quoted(name)} is over {MOST_CHARACTERS} characters long")
        if tidy in names:
            raise GloveboxError(f"names must differ, but {quoted(name)} is given twice")
        names[tidy] = name
    return list(names.values())
