"""Copies a device's games out as records. It writes nothing there, and loses nothing here."""

import dataclasses
import functools
import itertools
import json
import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from glovebox.match.match import Match
from glovebox.match.record import as_record
from glovebox.storage import shelf
from glovebox.storage.files import Files, NewerFormatError
from glovebox.storage.journal import Journal
from glovebox.storage.settings import CRASH
from glovebox_host.errors import GloveboxError, printable, warn
from glovebox_host.formats.records import Record, write_record


def pull(files: Files, out: Path) -> Iterator[tuple[Path, str]]:
    """Writes each game and the last crash into `out`. Yields each file, and what it holds."""
    out.mkdir(parents=True, exist_ok=True)
    for journal in shelf.stored(files):
        if match := _load(journal):
            record = _record(match)
            name = re.sub(r"[^\w-]", "_", journal.stem.rpartition("/")[2]) + ".json"
            path = _keep(out / name, _written(record), functools.partial(_is_earlier, record))
            yield path, _summary(match)
    if crash := files.read(CRASH):
        yield _keep(out / CRASH, crash, crash.startswith), "the last crash"


def _load(journal: Journal) -> Match | None:
    match, name = Match(journal), printable(journal.stem)
    try:
        match.load()
    except GloveboxError:
        raise  # the cable, not the save
    except NewerFormatError:
        warn(f"{name} was saved by a newer release, and is left out; upgrade Glovebox")
    except ModuleNotFoundError:
        warn(f"{name} is of a game that this release lacks, and is left out; upgrade Glovebox")
    except Exception:  # whatever is wrong with one save, the others still matter
        warn(f"{name} is damaged from its start, and is left out")
    else:
        if journal.damaged:
            warn(f"{name} is damaged; its first {len(match.history.events)} events are sound")
        return match
    return None


def _record(match: Match) -> Record:
    fields = as_record(match)
    fields["events"] = match.history.events
    del fields["format"]
    return Record(**fields)


def _summary(match: Match) -> str:
    count = len(match.history.events)
    events = f"{count} event{'' if count == 1 else 's'}"
    state = "finished" if match.game.over else "not finished"
    return f"{printable(', '.join(match.names))}; {events}, {state}"


def _written(record: Record) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "record.json")
        write_record(record, path)
        return path.read_bytes()


def _is_earlier(record: Record, found: bytes) -> bool:
    """`found` is what an earlier pull wrote of this very game, and nobody has edited it."""
    try:
        earlier = json.loads(found)
        events, rewinds = len(earlier["events"]), len(earlier.get("rewinds", ()))
    except (ValueError, KeyError, TypeError, RecursionError):
        return False
    then = dataclasses.replace(
        record, events=record.events[:events], rewinds=record.rewinds[:rewinds]
    )
    return found == _written(then)


def _keep(wanted: Path, content: bytes, supersedes: Callable[[bytes], bool]) -> Path:
    """Writes under the first of `name`, `name-2`... at which nothing would be lost."""
    others = (wanted.with_stem(f"{wanted.stem}-{number}") for number in itertools.count(2))
    path = next(
        path
        for path in itertools.chain([wanted], others)
        if not path.exists() or (path.is_file() and supersedes(path.read_bytes()))
    )
    if not path.exists() or path.read_bytes() != content:
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            whole = Path(scratch, path.name)
            whole.write_bytes(content)
            whole.replace(path)
    return path
