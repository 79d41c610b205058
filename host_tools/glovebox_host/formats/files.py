"""Text, TOML and JSON files as editors save them, within limits of size and depth."""

import codecs
import json
import re
import tomllib
from pathlib import Path
from typing import Any

from glovebox_host.errors import GloveboxError, errors_in, printable, quoted, shortened, warn

KILOBYTE = 1024
MOST_TOML_BYTES = 64 * KILOBYTE
_MOST_TOML_LINE = 2000  # tomllib's cost grows with the square of a dotted key's length
MOST_DEPTH = 16
_TOO_DEEP = f"the file is nested more than {MOST_DEPTH} levels deep"

# The little-endian mark of UTF-32 begins with that of UTF-16, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# What word processors and web pages put in place of plain quotes and spaces.
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u2018\u2019\u00a0\u202f", "\"\"''  ")


def read_text(path: Path, most_bytes: int = MOST_TOML_BYTES) -> str:
    """The text of a file in any encoding that an editor offers, with plain line ends."""
    with errors_in(path):
        try:
            with path.open("rb") as file:
                raw = file.read(most_bytes + 1)
        except OSError as error:
            raise GloveboxError(error.strerror or "cannot be read") from None
        if len(raw) > most_bytes:
            raise GloveboxError(f"the file is larger than the limit of {most_bytes // KILOBYTE} KB")
        text = _decode(raw, path).lstrip("\ufeff")
        if not text.strip():
            raise GloveboxError("the file is empty")
        return _unfenced(re.sub(r"\r{1,2}\n|\r", "\n", text))


def _unfenced(text: str) -> str:
    """Text that was pasted with its Markdown fence loses that, and keeps its line numbers."""
    fenced = re.fullmatch(r"```\w*(\n.*\n)```", text.rstrip(), re.DOTALL)
    return fenced[1] if fenced else text


def _decode(raw: bytes, path: Path) -> str:
    refusal = GloveboxError("this is not plain text; save it as UTF-8")
    encoding = next((name for mark, name in _MARKS if raw.startswith(mark)), None)
    if encoding is None and 0 in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        text = raw.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
        if encoding or "\ufffd" in text or "\0" in text:
            raise refusal from None
        warn(f"{printable(str(path))}: not UTF-8, so it was read as Windows-1252")
    if "\0" in text or text.startswith("{\\rtf"):
        raise refusal
    return text


def read_toml(path: Path) -> dict[str, Any]:
    """The top-level table of a TOML file. A syntax error is refused with its line."""
    text = read_text(path).translate(_TYPOGRAPHY)
    lines = text.split("\n")
    with errors_in(path):
        for number, line in enumerate(lines, 1):
            if len(line) > _MOST_TOML_LINE:
                raise GloveboxError(f"line {number} is over {_MOST_TOML_LINE} characters long")
        try:
            return _shallow(tomllib.loads(text))
        except RecursionError:
            raise GloveboxError(_TOO_DEEP) from None
        except tomllib.TOMLDecodeError as error:
            raise GloveboxError(_toml_problem(str(error), lines)) from None


def _toml_problem(message: str, lines: list[str]) -> str:
    where = re.search(r" \(at line (\d+), column \d+\)$", message)
    if where is None:
        return f"not valid TOML: {printable(message)}"
    line = printable(shortened(lines[int(where[1]) - 1].strip()))
    if "overwrite" in message or "twice" in message:
        return f"line {where[1]} sets a key for the second time: {line}"
    return (
        f"line {where[1]} is not valid TOML: {line}\n"
        'Write key = 5, key = true, key = [1, 2] or key = "text".'
    )


def read_json(path: Path, most_bytes: int) -> dict[str, Any]:
    """The top-level object of a JSON file. A key that is given twice is refused."""
    text = read_text(path, most_bytes)
    with errors_in(path):
        try:
            document = json.loads(text, object_pairs_hook=_without_repeats)
        except RecursionError:
            raise GloveboxError(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            raise GloveboxError(_json_problem(error)) from None
        except ValueError:
            raise GloveboxError("a number has too many digits") from None
        if not isinstance(document, dict):
            raise GloveboxError("the file must hold one JSON object, in { }")
        return _shallow(document)


def _json_problem(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].lstrip()
    if not rest or error.msg.startswith("Unterminated"):
        return "not valid JSON: the file ends too soon, as if it were cut off"
    near = printable(shortened(rest.partition("\n")[0]))
    return (
        f"not valid JSON at line {error.lineno}, column {error.colno}: {near}\n"
        "JSON has straight double quotes, commas only between items, and no comments."
    )


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise GloveboxError(f"the key {quoted(key)} is given twice")
        table[key] = value
    return table


def _shallow(document: dict[str, Any]) -> dict[str, Any]:
    level: list[Any] = [document]
    for _ in range(MOST_DEPTH):
        inside = (v for node in level for v in (node.values() if type(node) is dict else node))
        level = [value for value in inside if type(value) in (dict, list)]
    if level:
        raise GloveboxError(_TOO_DEEP)
    return document
