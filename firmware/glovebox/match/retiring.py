"""Takes a game's earlier saves out of play, once a new one is on flash."""

from glovebox import const
from glovebox.match.match import Match
from glovebox.storage import saves
from glovebox.storage.files import NewerFormatError
from glovebox.storage.journal import Journal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.match.counting import StartOf
    from glovebox.storage.files import Files


def retire_before(files: "Files", new: Match, start_of: "StartOf") -> "Iterator[bool]":
    """Works in short pieces. After each, says whether an old game was dropped to make room."""
    try:
        for older in saves.stems(files, new.game_id):
            if older < new.journal.stem:
                yield from _retire(files, older, new, start_of)
        saves.sweep(files)
    except OSError:
        pass  # flash is full: they stay in play, and the next new game tries again


def _retire(files: "Files", stem: str, new: Match, start_of: "StartOf") -> "Iterator[bool]":
    old = Match(Journal(files, stem), new.start)
    try:
        for _ in old.read():
            yield False
    except (NewerFormatError, OSError, MemoryError):
        return  # none of which says that the save is bad, so the next new game tries again
    except Exception:  # damaged, or it trips a bug: either way it must not bar a new game
        saves.discard(files, stem)
    else:
        if old.title != new.title and not old.game.over:
            return  # another preset's game, which waits to be resumed
        old.journal.seal()
        yield False
        if not old.journal.unsaved:
            from glovebox.match.counting import before_retiring, result_of

            result, folder = result_of(old), saves.FINISHED if old.game.over else saves.ABANDONED
            del old  # the hall may need its RAM to replay another
            yield False
            for _ in before_retiring(files, start_of, result):
                yield False
            yield saves.retire(files, stem, folder)
