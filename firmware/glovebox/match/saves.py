"""Starts and resumes matches on the shelf."""

from glovebox import const
from glovebox.match.match import Match
from glovebox.storage import shelf
from glovebox.storage.files import NewerFormatError
from glovebox.storage.journal import Journal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Rules
    from glovebox.storage.files import Files


def stems(files: "Files", game_id: str) -> list[str]:
    """A game's saves in play. Only the last counts: any before it are waiting to be retired."""
    return [stem for stem, game in shelf.in_play(files) if game == game_id]


def load(files: "Files", stem: str) -> Match:
    match = Match(Journal(files, stem))
    match.load()
    return match


def begin(
    files: "Files", game_id: str, rules: "Rules", names: list[str], kinds: list[str]
) -> Match:
    """Starts a match, and only then retires the last, so a power cut leaves one or the other."""
    older = stems(files, game_id)
    match = Match(shelf.new_journal(files, game_id))
    match.begin(game_id, rules, names, kinds)
    if not match.journal.unsaved:
        try:
            for stem in older:
                _retire(files, stem)
            shelf.sweep(files)
        except OSError:
            pass  # flash is full: they stay in play, and the next new game tries again
    return match


def _retire(files: "Files", stem: str) -> None:
    try:
        old = load(files, stem)
    except NewerFormatError:
        return
    except (OSError, MemoryError):
        return  # which says nothing about the save, so the next new game tries again
    except Exception:  # damaged, or it trips a bug: either way it must not bar a new game
        shelf.discard(files, stem)
    else:
        shelf.retire(files, old.journal, shelf.FINISHED if old.game.over else shelf.ABANDONED)
