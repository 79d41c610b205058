"""An append-only save that survives a power cut at any instant, and seldom erases flash.

littlefs keeps a file of up to 128 bytes inside its folder's metadata, where a synced write
takes a millisecond. Any larger file costs an erase for each write. So a save is two files:
new entries go to a small `.tail`, which is folded into the `.log` when it is nearly full.
The tail opens with the log offset that it continues from, and with its own length.
"""

from glovebox import const, modules
from glovebox.engine.game import IllegalEventError
from glovebox.storage import entries

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from glovebox.engine.game import Event
    from glovebox.storage.documents import Document
    from glovebox.storage.files import Files

LOG = ".log"
TAIL = ".tail"
UNSTARTED = bytes(4)  # the tail of a save whose log may not be there yet

_TAIL_ROOM = const(128 - 4)
_FOLD_AT = const(_TAIL_ROOM - 12)  # early, so that the erase falls between presses


class Journal:
    def __init__(self, files: "Files", stem: str, sealed: bool = False) -> None:
        """`stem` names the files but for their endings. A `sealed` save has no tail."""
        self.stem = stem
        self.damaged = False  # only a first part of the stored entries was sound
        self.unsaved = False  # flash refused the last write; the entries wait in RAM
        self._files = files
        self._sealed = sealed
        self._logged = 0  # how many bytes of the log file count; 0 if it must be written anew
        self._rest = b""  # all that comes after those
        self._check = 0
        self._tail_file: Any = None
        self._untidy = True

    def begin(self, header: "Document") -> None:
        """Starts an empty save. To take the place of another safely, `seal` that one first."""
        self._logged = 0
        self._rest = entries.pack_header(header)
        self._check = entries.check_at(self._rest, len(self._rest), len(self._rest))
        self._save(new_entries=False)
        self.close()

    def load(self, reader: "Callable[[Document], Callable[[Event], None]]") -> None:
        """Gives `reader` the header, and the function that it returns each sound entry.

        That function ends the sound part by raising IllegalEventError. Nothing is written.
        """
        recovery = modules.load("storage.recovery")
        stream = self._files.read(self.stem + LOG) or b""
        logged = len(stream)
        if not self._sealed:
            stream, logged = recovery.join(stream, self._files.read(self.stem + TAIL) or b"")
        header, start = recovery.unpack_header(stream)
        enter = reader(header)
        sound = start
        try:
            for entry, end in recovery.unpack(stream, start):
                enter(entry)
                sound = end
        except IllegalEventError:
            pass
        self.damaged = not logged or sound < len(stream)
        self._logged = 0 if self.damaged else logged
        self._rest = stream[self._logged : sound]
        self._check = entries.check_at(stream, sound, start)

    def append(self, entry: "Event") -> None:
        """Returns once the entry is on flash, or else with `unsaved` set."""
        packed, self._check = entries.pack(entry, self._check)
        self._rest += packed
        self._untidy = True
        self._save()

    def is_untidy(self) -> bool:
        return self._untidy and not self.unsaved

    def tidy(self) -> None:
        """Does the slow work now that the next `append` would otherwise have to."""
        # The tail is opened afresh each time: a file that was opened while its folder's block
        # was full makes littlefs erase a block at every sync, for as long as it stays open.
        self.close()
        self._save(_FOLD_AT, new_entries=False)
        self._untidy = False

    def seal(self) -> None:
        """Leaves the whole save in its log file, unless `unsaved` says otherwise."""
        self._save(0, new_entries=False)
        self.close()

    def close(self) -> None:
        file, self._tail_file = self._tail_file, None
        self._untidy = True
        if file is not None:
            try:
                file.close()
            except OSError:
                self.unsaved = True

    def _save(self, room: int = _TAIL_ROOM, new_entries: bool = True) -> None:
        try:
            if not self._logged:
                self._write_anew()
            elif len(self._rest) > room:
                self._fold()
            if self._tail_file is None:
                self._tail_file = self._files.update(self.stem + TAIL)
            if new_entries:
                # One write of a file that only grows: Ctrl-C cannot commit half of it.
                self._tail_file.seek(0)
                self._tail_file.write(self._tail())
                self._tail_file.flush()
            self.unsaved = False
        except OSError:
            self.close()
            self.unsaved = True

    def _tail(self) -> bytes:
        return (self._logged << 8 | len(self._rest)).to_bytes(4, "big") + self._rest

    def _write_anew(self) -> None:
        self.close()
        if self.damaged:
            self._files.set_aside(self.stem + LOG)
            self._files.set_aside(self.stem + TAIL)
        else:  # this tail fits any log, old or new, and so a missing tail is always damage
            self._files.replace(self.stem + TAIL, UNSTARTED)
        self._files.replace(self.stem + LOG, self._rest)
        self._restart_tail()
        self.damaged = False

    def _fold(self) -> None:
        self.close()
        with self._files.update(self.stem + LOG) as log:
            log.seek(self._logged)
            log.write(self._rest)
        self._restart_tail()

    def _restart_tail(self) -> None:
        logged = self._logged + len(self._rest)
        self._files.replace(self.stem + TAIL, (logged << 8).to_bytes(4, "big"))
        self._logged, self._rest = logged, b""
