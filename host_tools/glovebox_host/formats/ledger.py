"""Plays a record through the firmware's own rules, for its last state or its ledger."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from rich.cells import cell_len

from glovebox.app import catalogue
from glovebox.engine.game import Game, Span, format_event
from glovebox.screens.seats import KIND_NAMES
from glovebox_host.errors import GloveboxError, printable, quoted
from glovebox_host.formats.records import Record

if TYPE_CHECKING:
    from glovebox.engine.game import Event, Form

_FORMS_SHOWN = 3  # for each verb; a table of eight has 56 forms of `give`


def replay(record: Record) -> Game:
    """The game after the record's last event. An illegal event is refused."""
    game = catalogue.find(record.game).start(record.rules, len(record.players))
    for number, event in enumerate(record.events, 1):
        if not game.allows(event):
            raise GloveboxError(_refusal(game, record.players, number, event))
        game.advance(event)
    return game


def _refusal(game: Game, names: Sequence[str], number: int, event: "Event") -> str:
    which = f"event {number}, {quoted(format_event(event))}, is not legal"
    if game.over:
        return f"{which}: the game is over, so nothing is"
    choices = []
    for verb in game.VERBS:
        forms = list(game.forms(verb))
        if verb == event[0]:
            forms.sort(key=lambda form: _misses(form, event))
        choices += [" ".join([verb, *map(_values, form)]) for form in forms[:_FORMS_SHOWN]]
        if len(forms) > _FORMS_SHOWN:
            choices[-1] += f" and {len(forms) - _FORMS_SHOWN} more like it"
    return f"{which} on {printable(names[game.turn])}'s turn\nLegal there: {', '.join(choices)}"


def _misses(form: "Form", event: "Event") -> int:
    return sum(word not in values for word, values in zip(event[1:], form, strict=False))


def _values(values: Span | Sequence[Any]) -> str:
    if isinstance(values, Span):
        return f"{values.low}..{values.high}" if values.low < values.high else str(values.low)
    return "|".join(map(str, values))


def ledger(record: Record) -> list[str]:
    """The lines of a record's ledger, and of how the game stands. All are safe to print."""
    game = replay(record)
    names = [printable(name) for name in record.players]
    headings, *scores = catalogue.find(record.game).reports().scores(game)
    standing = [(name, *row) for name, row in zip(names, scores, strict=True)]
    return [
        *_table([("Event", "Player", "Entry", "Balance"), *_entries(record, names)], "><<>"),
        "",
        *_table([("", *headings), *standing], "<" + ">" * len(headings)),
        "",
        _outcome(game, names),
    ]


def _entries(record: Record, names: Sequence[str]) -> Iterator[tuple[str, str, str, str]]:
    reports = catalogue.find(record.game).reports()
    notes: defaultdict[int, list[tuple[str, str, str, str]]] = defaultdict(list)
    for at, name, text in _notes(record, names):
        notes[min(at, len(record.events))].append(("", name, text, ""))
    before = catalogue.find(record.game).start(record.rules, len(names))
    yield from notes[0]
    for number, event in enumerate(record.events, 1):
        after = before.copy()
        after.advance(event)
        for seat, text, balance in reports.ledger(before, event, after):
            yield str(number), names[seat], text.format(*names), balance
        yield from notes.get(number, [])
        before = after


def _notes(record: Record, names: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """What happened between events: after how many of them, to whom, and what."""
    for change in record.seat_changes:
        yield change["at"], names[change["seat"] - 1], f"NOW {KIND_NAMES[change['kind']]}"
    for rewind in record.rewinds:
        note = "REWIND: a typed {} corrected" if rewind["corrected"] else "REWIND: keeps a {}"
        for roll in rewind["rolls"]:
            yield rewind["at"], names[roll["seat"] - 1], note.format(roll["roll"])
        if not rewind["rolls"]:
            yield rewind["at"], "", "REWIND"


def _outcome(game: Game, names: Sequence[str]) -> str:
    if not game.over:
        return f"Not finished. It is {names[game.turn]}'s turn."
    winners = [names[seat] for seat in game.winners()]
    return f"Won by {' and '.join(winners) or 'nobody'}."


def _table(rows: Sequence[Sequence[str]], alignments: str) -> list[str]:
    """Pads by terminal cells, since a name in Japanese is twice as wide as it is long."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            f"{cell:{side}{width + len(cell) - cell_len(cell)}}"
            for cell, side, width in zip(row, alignments, widths, strict=True)
        ).rstrip()
        for row in rows
    ]
