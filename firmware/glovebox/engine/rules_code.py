"""Four characters by which the device and a printed board can be seen to share their rules."""

from binascii import crc32

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Game, Rules
    from glovebox.engine.house_rules import Value

_CODE_LETTERS = const(b"ACDEFHJKLMNPRTUVWXY34679")  # none that can be mistaken for another

_last_code: "list[tuple[Rules, str]]" = []  # working one out takes a Pico 7 ms


def code(game: "Game") -> str:
    rules = game.printed_rules()
    if not _last_code or _last_code[0][0] != rules:
        base = len(_CODE_LETTERS)
        number = crc32(_canonical(rules)) % base**4
        letters = bytes([_CODE_LETTERS[number // base**place % base] for place in range(4)])
        _last_code[:] = [(dict(rules), letters.decode())]
    return _last_code[0][1]


def _canonical(value: "Value") -> bytes:
    # Rules that are off are left out, so that a new house rule changes no printed code.
    if type(value) is dict:
        pairs = [
            key.encode() + b"=" + _canonical(value[key]) for key in sorted(value) if value[key]
        ]
        return b"{" + b",".join(pairs) + b"}"
    if type(value) is list:
        return b"[" + b",".join([_canonical(item) for item in value]) + b"]"
    return value.encode() if type(value) is str else b"%d" % value
