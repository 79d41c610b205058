"""Turns the glyph sheets in `glyphs/` into the firmware's `ui/fonts.py`.

A sheet is a line about itself, then blocks: a row of glyph names, and their pixels below.

A font is one bytes object: its height, the gap between glyphs, the first character code, the
number of glyphs and the index of the fallback; then for each glyph its width and a two-byte
offset; then the glyphs, column by column, each column as bytes from the top down.
"""

import string
from pathlib import Path

import glovebox

SHEETS = Path(__file__).parent / "glyphs"
TARGET = Path(glovebox.__file__).parent / "ui" / "fonts.py"
GAPS = {"small": 1, "large": 2, "dice": 0}
# Symbols take the control codes from 14 to 27, which Python does not count as white space.
SYMBOLS = (
    "THIN_SPACE",
    "UNDO",
    "ELLIPSIS",
    "ARROW",
    "WARNING",
    "POINTER",
    "UP",
    "DOWN",
    "LEFT",
    "CAR",
    "FLAG",
    "BOOTH",
    "BEFORE",
    "AFTER",
)
CODES = {name: 14 + at for at, name in enumerate(SYMBOLS)} | {"space": 32}


def read_sheet(text: str) -> dict[int, list[str]]:
    glyphs = {}
    for block in text.strip().split("\n\n")[1:]:
        names, *rows = (line.split() for line in block.splitlines())
        for at, name in enumerate(names):
            glyphs[CODES.get(name) or ord(name)] = [row[at] for row in rows]
    return glyphs


def pack(glyphs: dict[int, list[str]], gap: int) -> bytes:
    first, last = min(glyphs), max(glyphs)
    capitals_only = ord("Z") in glyphs and ord("z") not in glyphs
    if capitals_only:
        last = ord("z")
    height = len(glyphs[first])
    fallback = ord("?") if ord("?") in glyphs else first
    pixels_at = 5 + 3 * (last - first + 1)
    pixels = bytearray()
    places = {}
    for code, rows in glyphs.items():
        places[code] = bytes([len(rows[0])]) + (pixels_at + len(pixels)).to_bytes(2, "big")
        for column in zip(*rows, strict=True):
            bits = sum(1 << y for y, pixel in enumerate(column) if pixel == "#")
            pixels += bits.to_bytes((height + 7) // 8, "little")
    if capitals_only:
        places |= {ord(letter): places[ord(letter.upper())] for letter in string.ascii_lowercase}
    index = b"".join(places.get(code, places[fallback]) for code in range(first, last + 1))
    return bytes([height, gap, first, last - first + 1, fallback - first]) + index + pixels


def source() -> str:
    lines = ['"""The fonts, as `make fonts` builds them from glyph sheets. Do not edit."""', ""]
    lines += [f'{name} = "\\x{CODES[name]:02x}"' for name in SYMBOLS]
    for name, gap in GAPS.items():
        font = pack(read_sheet((SHEETS / f"{name}.txt").read_text()), gap)
        escaped = [
            "".join(f"\\x{b:02x}" for b in font[at : at + 22]) for at in range(0, len(font), 22)
        ]
        lines += ["", f"{name.upper()} = (", *(f'    b"{line}"' for line in escaped), ")"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    TARGET.write_text(source())
