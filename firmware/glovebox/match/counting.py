"""Keeps the hall of fame in step with the saves. All of it is slow, and so comes in pieces.

The saves are the truth: whatever a power cut keeps from the hall is read from them again. So the
one rule is that no save is dropped before the hall has it.
"""

from glovebox import const
from glovebox.match.hall import Hall, Result
from glovebox.match.match import Match
from glovebox.storage import saves
from glovebox.storage.journal import Journal, stored_size

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from glovebox.match.hall import Counts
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


def catch_up(files: "Files", start_of: "StartOf", only: str = "") -> "Iterator[int]":
    """Notes the saves that are news to the hall, or `only` one. Yields the percentage done."""
    news = [only] if only else countable(files)
    yield 0
    for known in Hall(files).results():
        for stem in (saves.FINISHED + "/" + known.save, saves.PLAYING + "/" + known.save):
            if stem in news and _is_current(files, known, stem):
                news.remove(stem)
    found: list[Result] = []
    for at, stem in enumerate(news):
        yield 100 * at // len(news)
        try:
            match = Match(Journal(files, stem), start_of(saves.game_of(stem)))
            for percent in match.read():
                yield (100 * at + percent) // len(news)
            found.append(result_of(match))
            del match
        except MemoryError:
            raise
        except Exception:  # damaged, too new, or it trips a bug: it has no result to count
            pass
        if len(found) == _RESULTS_A_WRITE or (found and at == len(news) - 1):
            Hall(files).note(found)
            found = []


def before_retiring(files: "Files", start_of: "StartOf", result: Result) -> "Iterator[int]":
    """Raises OSError unless the hall then has this game, and any that must go to make room."""
    known = Hall(files).find(result.save)
    yield 0
    if (known.size != result.size) if known else result.players:
        Hall(files).note([result])
        yield 0
    doomed = _finished(files)[: 1 - saves.KEPT[saves.FINISHED]] if result.players else []
    for stem in doomed:
        yield 0
        known = Hall(files).find(saves.name_of(stem))
        if not (known and known.players):
            yield from catch_up(files, start_of, stem)


def tonight(files: "Files", hall: Hall, but: str = "") -> "tuple[int, Counts]":
    """How many games this evening has had, `but` for one save, and their counts."""
    games = 0
    counts: Counts = {}
    in_play = saves.in_play(files)
    for result in hall.results():
        if result.evening == hall.evening and result.players and result.save != but:
            stem = saves.PLAYING + "/" + result.save
            if stem not in in_play or _is_current(files, result, stem):  # or its end was undone
                games += 1
                result.add_to(counts)
    return games, counts


def _finished(files: "Files") -> list[str]:
    logs = [name for name in files.names(saves.FINISHED) if name.endswith(saves.LOG)]
    return [saves.FINISHED + "/" + log[: -len(saves.LOG)] for log in logs]


def _is_current(files: "Files", known: Result, stem: str) -> bool:
    if known.players and stem.startswith(saves.FINISHED):
        return True  # it can no longer change, and asking flash 50 times would be slow
    return known.size == stored_size(files, stem)
