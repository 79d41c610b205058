"""What may serve as the players' names, in a record and on a device."""

import unicodedata
from collections.abc import Sequence

from glovebox_host.errors import GloveboxError, quoted

MOST_CHARACTERS = 40


def tidy_name(name: str) -> str:
    """One spelling for names that look alike: macOS hands over an accent as a separate mark."""
    return unicodedata.normalize("NFC", name.strip())


def check_names(names: Sequence[object]) -> None:
    """Refuses names that are not distinct, short pieces of text."""
    seen = set()
    for number, name in enumerate(names, 1):
        if not isinstance(name, str) or not name.strip() or _is_broken(name):
            raise GloveboxError(f"name {number} must be some text, not {quoted(name)}")
        tidy = tidy_name(name)
        if len(tidy) > MOST_CHARACTERS:
            raise GloveboxError(
                f"the name {quoted(name)} is over {MOST_CHARACTERS} characters long"
            )
        if tidy in seen:
            raise GloveboxError(f"names must differ, but {quoted(name)} is given twice")
        seen.add(tidy)


def _is_broken(text: str) -> bool:
    return any("\ud800" <= char <= "\udfff" for char in text)
