"""Game records as JSON: the format that `docs/records.md` describes.

Reading checks a record's shape and rules. Whether its events are legal is for `ledger`.
"""

import functools
import json
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from glovebox.app import catalogue
from glovebox.engine.game import format_event
from glovebox.match.match import KINDS
from glovebox.match.record import FORMAT
from glovebox_host.errors import GloveboxError, errors_in, printable, quoted, warn
from glovebox_host.formats import spelling
from glovebox_host.formats.files import KILOBYTE, read_json
from glovebox_host.formats.house_rules import complete_rules, find_game
from glovebox_host.formats.player_names import check_names

if TYPE_CHECKING:
    from glovebox.engine.game import Event, Rules

MOST_BYTES = 8192 * KILOBYTE
MOST_KEYS = 100
MOST_EVENTS = 100_000
MOST_EVENT_CHARACTERS = 80

_REQUIRED = ("format", "game", "players", "events")
_KEYS = (*_REQUIRED, "rules", "seats", "rewinds", "seat_changes", "expect")
_SPOT = re.compile(r"[a-z][0-9]+")


class Roll(TypedDict):
    seat: int  # from 1
    roll: int


class Rewind(TypedDict):
    """An undo that went back past rolls that had been shown."""

    at: int  # how many events stood after it
    rolls: list[Roll]
    corrected: bool  # a real die's value was typed again, not kept


class SeatChange(TypedDict):
    at: int  # how many events came before it
    seat: int  # from 1
    kind: str


@dataclass
class Record:
    game: str
    players: list[str]
    rules: "Rules"
    events: "list[Event]"
    seats: list[str] = field(default_factory=list)  # one of KINDS each; empty if not known
    rewinds: list[Rewind] = field(default_factory=list)
    seat_changes: list[SeatChange] = field(default_factory=list)


def write_record(record: Record, path: Path) -> None:
    """Writes UTF-8 with one line for each key, rule, event and rewind, so that diffs read well."""
    document: dict[str, Any] = {"format": FORMAT, "game": record.game, "players": record.players}
    if record.seats:
        document["seats"] = record.seats
    lines = [f"{_json(key)}: {_json(value)}" for key, value in document.items()]
    rules = [f"{_json(key)}: {_json(value)}" for key, value in record.rules.items()]
    lines.append('"rules": ' + _block("{}", rules))
    lines.append('"events": ' + _block("[]", [_json(format_event(e)) for e in record.events]))
    for key in ("rewinds", "seat_changes"):
        if notes := getattr(record, key):
            lines.append(f'"{key}": ' + _block("[]", [_json(note) for note in notes]))
    path.write_text(_block("{}", lines) + "\n", encoding="utf-8", newline="\n")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _block(brackets: str, lines: list[str]) -> str:
    body = ("\n" + ",\n".join(lines)).replace("\n", "\n  ") + "\n" if lines else ""
    return brackets[0] + body + brackets[1]


def read_record(path: Path) -> Record:
    document = read_json(path, MOST_BYTES)
    with errors_in(path):
        if len(document) > MOST_KEYS:
            raise GloveboxError(f"the record has {len(document):,} keys; the limit is {MOST_KEYS}")
        strangers = [key for key in document if spelling.find(key, _KEYS) is None]
        known = {key: document[key] for key in document if spelling.find(key, _KEYS)}
        record = _record(spelling.match_keys(known, _KEYS), strangers)
    _warn_of(strangers, path)
    return record


def _warn_of(strangers: list[str], path: Path) -> None:
    place = printable(str(path))
    for key in strangers:
        guess = spelling.nearest(key, _KEYS)
        advice = f"; did you mean {guess}?" if guess else ""
        warn(f"{place}: the unknown key {quoted(key)} is not used{advice}")


def _record(document: dict[str, Any], strangers: list[str]) -> Record:
    spelling.check_format(document.get("format", FORMAT), FORMAT)  # a newer one may lack our keys
    for key in _REQUIRED:
        if key not in document:
            slip = spelling.nearest(key, strangers)
            advice = f"; is {quoted(slip)} a slip for it?" if slip else ""
            raise GloveboxError(f"the key {key} is missing{advice}")
    game_id = find_game(document["game"])
    players = _players(game_id, _list(document, "players"))
    given = document.get("rules", {})
    if not isinstance(given, dict):
        raise GloveboxError(f"rules must be a JSON object, not {quoted(given)}")
    with errors_in("rules"):
        rules = complete_rules(game_id, given)
    events = [_event(number, text) for number, text in enumerate(_list(document, "events"), 1)]
    seats = [spelling.choose(kind, KINDS, "kind of seat") for kind in _list(document, "seats")]
    if seats and len(seats) != len(players):
        raise GloveboxError(f"seats must list {len(players)} kinds, one for each player")
    rewinds = []
    for number, rewind in enumerate(_list(document, "rewinds"), 1):
        with errors_in(f"rewind {number}"):
            rewinds.append(_rewind(rewind, len(players)))
    changes = []
    for number, change in enumerate(_list(document, "seat_changes"), 1):
        with errors_in(f"seat change {number}"):
            changes.append(_seat_change(change, len(players)))
    return Record(game_id, players, rules, events, seats, rewinds, changes)


def _list(table: dict[str, Any], key: str) -> list[Any]:
    items = table.get(key, [])
    if not isinstance(items, list):
        raise GloveboxError(f"{key} must be a list, not {quoted(items)}")
    if len(items) > MOST_EVENTS:
        raise GloveboxError(f"{key} has {len(items):,} entries; the limit is {MOST_EVENTS:,}")
    return items


def _players(game_id: str, names: list[Any]) -> list[str]:
    fewest, most = catalogue.find(game_id).SEATS
    if not fewest <= len(names) <= most:
        raise GloveboxError(f"players must list {fewest} to {most} names, not {len(names)}")
    with errors_in("players"):
        check_names(names)
    return names


def _event(number: int, text: object) -> "Event":
    if not isinstance(text, str) or not text.strip() or len(text) > MOST_EVENT_CHARACTERS:
        raise GloveboxError(
            f'event {number} must be a few words such as "roll 5", not {quoted(text)}'
        )
    return tuple(map(_word, unicodedata.normalize("NFKC", text).lower().split()))


@functools.lru_cache(maxsize=1024)
def _word(word: str) -> int | str:
    number = spelling.whole_number(word)
    if number is not None:
        return number
    return word.upper() if _SPOT.fullmatch(word) else word


def _rewind(raw: object, seats: int) -> Rewind:
    rewind = _fields(raw, ("at", "rolls"), "corrected")
    rolls = [_fields(roll, ("seat", "roll")) for roll in _list(rewind, "rolls")]
    corrected = spelling.switch(rewind.get("corrected", False))
    if corrected is None:
        was = quoted(rewind["corrected"])
        raise GloveboxError(f"corrected must be true or false, not {was}")
    return Rewind(
        # Not bound by the events, so that a record can be cut short by hand.
        at=_number(rewind, "at", 0, MOST_EVENTS),
        rolls=[
            Roll(seat=_number(r, "seat", 1, seats), roll=_number(r, "roll", 1, 6)) for r in rolls
        ],
        corrected=corrected,
    )


def _seat_change(raw: object, seats: int) -> SeatChange:
    change = _fields(raw, ("at", "seat", "kind"))
    return SeatChange(
        at=_number(change, "at", 0, MOST_EVENTS),
        seat=_number(change, "seat", 1, seats),
        kind=spelling.choose(change["kind"], KINDS, "kind of seat"),
    )


def _fields(raw: object, required: tuple[str, ...], *optional: str) -> dict[str, Any]:
    table = spelling.match_keys(raw, required + optional) if isinstance(raw, dict) else {}
    if not all(key in table for key in required):
        raise GloveboxError(f"{quoted(raw)} needs the keys {' and '.join(required)}")
    return table


def _number(table: dict[str, Any], key: str, low: int, high: int) -> int:
    number = spelling.whole_number(table[key])
    if number is None or not low <= number <= high:
        was = quoted(table[key])
        raise GloveboxError(f"{key} must be a whole number from {low} to {high}, not {was}")
    return number
