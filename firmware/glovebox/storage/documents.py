"""Small JSON files that carry a format number: settings, names, pins and house rules."""

import json
import sys

from glovebox import const
from glovebox.storage.files import DamagedError, NewerFormatError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from glovebox.storage.files import Files

    Document = dict[str, Any]

FORMAT = 1

_LARGEST = const(32_000)  # bytes

# MicroPython writes UTF-8 as it is, and cannot read the surrogate pairs of CPython's escapes.
_DUMPS: "Document" = {} if sys.implementation.name == "micropython" else {"ensure_ascii": False}


def encode(document: object) -> bytes:
    return json.dumps(document, **_DUMPS).encode()


def load(files: "Files", name: str) -> "Document":
    """The document without its format number; empty if there is no such file."""
    try:
        size = files.size(name)
        return {} if size < 0 else decode(files.read_part(name, 0, min(size, _LARGEST)), name)
    except OSError:
        raise DamagedError(name)


def decode(data: bytes, name: str) -> "Document":
    try:
        document = json.loads(data.decode())
    except (ValueError, RuntimeError):  # garbled or cut off, or too deep
        raise DamagedError(name)
    version = document.pop("format", None) if type(document) is dict else None
    if type(version) is not int or version < 1:
        raise DamagedError(name)
    if version > FORMAT:
        raise NewerFormatError(name)
    return dict(document)


def save(files: "Files", name: str, document: "Document") -> None:
    """Replaces the document, unless a later release wrote the one that is there."""
    try:
        load(files, name)
    except DamagedError:
        files.set_aside(name)
    files.replace(name, encode(dict(document, format=FORMAT)))
