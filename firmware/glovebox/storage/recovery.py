"""Reads a save back, as far as it is sound. It is in RAM only while a game is being resumed."""

import json
from binascii import crc32

from glovebox import const
from glovebox.engine.game import parse_event
from glovebox.storage.entries import FORMAT, MAGIC, VERBS, check_at, seal
from glovebox.storage.files import DamagedError, NewerFormatError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.engine.game import Event
    from glovebox.storage.documents import Document

_REMEMBERED = const(96)


def join(log: bytes, tail: bytes) -> tuple[bytes, int]:
    """Log and tail as one, and how much of that the log holds: 0 if the two do not fit."""
    offset, rest = int.from_bytes(tail[:3], "big"), tail[4:]
    if len(tail) >= 4 and tail[3] == len(rest) and offset <= len(log):
        overlap = log[offset:]  # there is one only if a fold was cut short
        if rest.startswith(overlap):
            return log[:offset] + rest, offset
        if overlap.startswith(rest):
            return log, offset or len(log)
    # Either the offset is wrong or the end of the log is: the checks can tell which.
    return max(log + rest, log[:offset] + rest, key=_sound_length), 0


def unpack_header(stream: bytes) -> "tuple[Document, int]":
    """The header, and where the entries start."""
    first = stream.find(b"\n")
    version = stream[len(MAGIC) : max(0, first)]
    if not stream.startswith(MAGIC) or not version.isdigit() or len(version) > 4:
        raise DamagedError
    if int(version.decode()) > FORMAT:
        raise NewerFormatError
    end = stream.find(b"\n", first + 1)
    text = stream[first + 10 : end]
    if end < 0 or stream[len(MAGIC) : first + 10] != seal(text):
        raise DamagedError
    return json.loads(text.decode()), end + 1


def unpack(stream: bytes, start: int) -> "Iterator[tuple[Event, int]]":
    """Each entry and where it ends, as far as the checks hold."""
    check = check_at(stream, start, start)
    size = len(stream)
    parsed: dict[bytes, Event] = {}  # a game repeats a few dozen entries, and parsing is slow
    while start < size:
        end = start + stream[start] + 3
        text = stream[start + 1 : end - 2]
        check = crc32(text, check) & 0xFFFF
        if end > size or check != stream[end - 2] << 8 | stream[end - 1]:
            return
        entry = parsed.get(text)
        if entry is None:
            if not text or max(text) > 127:
                return
            verb = VERBS[text[0]] if text[0] < len(VERBS) else ""
            entry = parse_event(verb + " " + text[1:].decode() if verb else text.decode())
            if len(parsed) < _REMEMBERED:
                parsed[text] = entry
        yield entry, end
        start = end


def _sound_length(stream: bytes) -> int:
    try:
        sound = unpack_header(stream)[1]
    except DamagedError:
        return 0
    for _, end in unpack(stream, sound):
        sound = end
    return sound
