"""The bytes of a save: a header, then entries that each carry a check on all before them."""

from binascii import crc32

from glovebox import const, modules
from glovebox.engine.game import format_event

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Event
    from glovebox.storage.documents import Document

FORMAT = 1
MAGIC = b"GLOVEBOX "

# A leading byte below 16 stands for one of these verbs; any other verb is spelt out. Short
# entries mean fewer erases. The order is part of the format.
VERBS = ("roll", "drive", "buy", "sell", "pass", "pay", "wait", "stay", "move", "next", "time")


def pack_header(header: "Document") -> bytes:
    text: bytes = modules.load("storage.documents").encode(header)
    return MAGIC + seal(text) + text + b"\n"


def seal(header_text: bytes) -> bytes:
    """What stands between the magic word and the header's text."""
    return ("%d\n%08x " % (FORMAT, crc32(header_text))).encode()


def check_at(stream: bytes, end: int, start: int) -> int:
    """The check that the entry at `end` continues from, when entries begin at `start`."""
    if end == start:
        return int(crc32(stream[:start])) & 0xFFFF
    return stream[end - 2] << 8 | stream[end - 1]


def pack(entry: "Event", check: int) -> tuple[bytes, int]:
    """An entry's bytes (length, text, check), and its check."""
    if entry[0] in VERBS:
        text = bytes((VERBS.index(entry[0]),))
        if len(entry) > 1:
            text += format_event(entry[1:]).encode()
    else:
        text = format_event(entry).encode()
    check = crc32(text, check) & 0xFFFF
    return bytes((len(text),)) + text + check.to_bytes(2, "big"), check
