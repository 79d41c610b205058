"""Keeps the hall of fame in step with the saves. All of it is slow, and so comes in pieces.

The saves are the truth: whatever a power cut keeps from the hall is read from them again. So the
one rule is that no save is dropped before the hall has it.
"""

from glovebox import const
from glovebox.match.hall import NAME, Hall, Result
from glovebox.match.match import Match
from glovebox.storage import saves
from glovebox.storage.journal import Journal, stored_size

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from glovebox.match.match import Start
    from glovebox.storage.files import Files

    StartOf = Callable[[str], Start]  # by a game's id

_RESULTS_A_WRITE = const(10)


def countable(files: "Files") -> list[str]:
    """The saves that may be over. `saves.stored` would take half a second to sort them."""
    return _finished(files) + saves.in_play(files)


def result_of(match: Match) -> Result:
    game, names = match.game, match.names
    winners = [names[seat] for seat in game.winners()]
    save = saves.name_of(match.journal.stem)
    return Result(save, match.journal.size(), names if game.over else [], winners)


def catch_up(files: "Files", start_of: "StartOf", stems: list[str]) -> "Generator[int, None, Hall]":
    """Reads those of these saves that are news to the hall. Yields the percentage done."""
    hall = Hall(files)
    yield 0
    news = [stem for stem in stems if not _is_known(files, hall, stem)]
    found: list[Result] = []
    for at, stem in enumerate(news):
        try:
            yield 100 * at // len(news)
            match = Match(Journal(files, stem), start_of(saves.game_of(stem)))
            for percent in match.read():
                yield (100 * at + percent) // len(news)
            found.append(result_of(match))
        except MemoryError:
            raise
        except Exception:  # damaged, too new, or it trips a bug: it has no result to count
            continue
        if not len(found) % _RESULTS_A_WRITE:
            hall = _with(files, found)
    return _with(files, found) if len(found) % _RESULTS_A_WRITE else hall


def before_retiring(files: "Files", start_of: "StartOf", old: Match) -> "Iterator[int]":
    """Raises OSError unless the hall then has this game, and any that must go to make room."""
    result = result_of(old)
    hall = Hall(files)
    known = hall.find(result.save)
    yield 0
    if (known.size != result.size) if known else result.players:
        hall = _with(files, [result])
        yield 0
    if result.players and not hall.unsaved:
        doomed = _finished(files)[: 1 - saves.KEPT[saves.FINISHED]]
        yield 0
        if not all(_is_known(files, hall, stem) for stem in doomed):
            hall = yield from catch_up(files, start_of, doomed)
    if hall.unsaved:
        raise OSError(NAME)


def at_the_ending(files: "Files", stems: list[str], match: Match, is_news: bool) -> Hall:
    """Adds a game to the evening. It `is_news` unless power-on has only brought it back.

    `stems` are the `countable` saves. The hall that is returned is for showing, not for saving.
    """
    hall = Hall(files)
    if not match.game.over:  # the ending has been undone meanwhile
        return hall
    result = result_of(match)
    known = hall.find(result.save)
    if known and known.players and (known.evening or not known.counts) and not is_news:
        hall.note(result)
    else:
        hall.keep_only([saves.name_of(stem) for stem in stems])
        hall.note_ending(result)
        hall.save()
    for stem in stems:  # a game whose ending was undone is no part of the evening's score
        other = None if saves.is_retired(stem) else hall.find(saves.name_of(stem))
        if other and other.save != result.save and not _is_known(files, hall, stem):
            other.players = []
    return hall


def _finished(files: "Files") -> list[str]:
    logs = [name for name in files.names(saves.FINISHED) if name.endswith(saves.LOG)]
    return [saves.FINISHED + "/" + log[: -len(saves.LOG)] for log in logs]


def _is_known(files: "Files", hall: Hall, stem: str) -> bool:
    known = hall.find(saves.name_of(stem))
    if known and known.players and stem.startswith(saves.FINISHED):
        return True  # it can no longer change, and asking flash 50 times would be slow
    return bool(known and known.size == stored_size(files, stem))


def _with(files: "Files", results: list[Result]) -> Hall:
    hall = Hall(files)
    for result in results:
        hall.note(result)
    hall.save()
    return hall
