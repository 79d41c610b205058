"""The laptop's half of an installation. `on_board/install.py` decides, and this sends."""

from collections.abc import Callable, Mapping
from typing import TypedDict

from glovebox_host.device.connection import Connection, ScriptError
from glovebox_host.device.disk import fingerprint, pieces

_MOST_AT_ONCE = 16  # files in a call, which the board must compile in its RAM
_SLOW_SECONDS = 120  # for a board to check, move or compile all of the source


class Outcome(TypedDict):
    written: int
    removed: int
    backups: list[str]  # the new names of main.py files that were not ours


class Installation:
    def __init__(self, board: Connection, files: Mapping[str, bytes]) -> None:
        """Tells the board what the release holds. Nothing is written yet."""
        self._board = board
        self._files = {f"/{path}": content for path, content in files.items()}
        wanted = [(path, *fingerprint(content)) for path, content in self._files.items()]
        for at in range(0, len(wanted), _MOST_AT_ONCE):
            board.call("install.want", at, wanted[at : at + _MOST_AT_ONCE])

    def differences(self) -> list[str]:
        """The files that are missing, altered or stale."""
        paths = self._board.call("install.changed") + self._board.call("install.stale")
        # `mpremote cp -r` copies CPython's caches too, which do no harm.
        return [path.removeprefix("/") for path in paths if not path.endswith(".pyc")]

    def carry_out(self, on_progress: Callable[[int, int], None]) -> Outcome:
        """`on_progress` hears how many pieces have been sent, and of how many."""
        unsent = self._board.call("install.make_room", silence=_SLOW_SECONDS)
        queue = [(path, *piece) for path in unsent for piece in pieces(self._files[path])]
        for sent, piece in enumerate(queue, 1):
            self._board.call("install.receive", *piece)
            on_progress(sent, len(queue))
        outcome: Outcome = self._board.call("install.swap", silence=_SLOW_SECONDS)
        return outcome


def load_problem(board: Connection) -> str | None:
    """What goes wrong when the board imports the firmware, if anything does."""
    board.reset()
    try:
        board.call("install.load", silence=_SLOW_SECONDS)
    except ScriptError as error:
        return error.last_line
    finally:
        board.reset()
    return None
