"""An append-only save that survives a power cut at any instant, and seldom erases flash.

littlefs keeps a file of up to 128 bytes inside its folder's metadata, where a synced write
takes a millisecond. Any larger file costs an erase for each write. So a save is two files:
new entries go to a small `.tail`, which is folded into the `.log` when it is nearly full.
The tail opens with the log offset that it continues from, and with its own length.
"""

from glovebox import const
from glovebox.engine.game import IllegalEventError
from glovebox.storage import entries
from glovebox.storage.files import DamagedError
from glovebox.storage.saves import LOG, TAIL, UNSTARTED, is_retired

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO

    from glovebox.engine.game import Event
    from glovebox.storage.documents import Document
    from glovebox.storage.files import Files

    # Takes the header, and returns what takes each entry. That ends the sound part of the save
    # by raising IllegalEventError.
    Reader = Callable[[Document], Callable[[Event], None]]

_REMEMBERED = const(96)
_ENTRIES_A_PIECE = const(24)
_TAIL_ROOM = const(128 - 4)
_FOLD_AT = const(_TAIL_ROOM - 12)  # early, so that the erase falls between presses


def stored_size(files: "Files", stem: str) -> int:
    """The bytes of a save, without reading it."""
    tail = b"" if is_retired(stem) else (files.read(stem + TAIL) or b"")[:4]
    if len(tail) < 4 or tail == UNSTARTED:
        return files.size(stem + LOG)
    return int.from_bytes(tail[:3], "big") + tail[3]


class Journal:
    def __init__(self, files: "Files", stem: str) -> None:
        """`stem` names the files but for their endings. It may be set as late as `flush`."""
        self.stem = stem
        self.length = 0  # of the entries so far, in bytes
        self.damaged = False  # the files need mending
        self.cut_short = False  # only a first part of the stored entries was sound
        self.staged = False  # something waits for `flush`
        self.unsaved = False  # flash refused the last write; the entries wait in RAM
        self._files = files
        self._header = b""  # if set, the log must be written anew under it
        self._start = 0  # where the log's entries begin
        self._logged = 0  # where the sound ones end
        self._rest = b""  # all that come after those
        self._check = 0
        self._tail_file: IO[bytes] | None = None
        self._untidy = True

    def begin(self, header: "Document") -> None:
        """Stages an empty save. To take the place of another safely, `seal` that one first."""
        self._header = entries.pack_header(header)
        self._start = self._logged = self.length = 0
        self._rest = b""
        self.staged = True

    def read(self, reader: "Reader") -> "Iterator[int]":
        """Gives `reader` all that is sound, in short pieces, and yields the percentage done.

        Raises DamagedError or NewerFormatError if nothing can be read. Nothing is written.
        """
        from glovebox.storage import recovery

        files, log = self._files, self.stem + LOG
        if files.size(log) < 0:
            raise DamagedError
        header = recovery.read_header(files, log)
        tail = UNSTARTED if is_retired(self.stem) else files.read(self.stem + TAIL) or b""
        logged, self._rest, fit = recovery.join(files, log, tail, header)
        self._start, self._logged = header.size, max(header.size, logged)
        stored = self._logged - self._start + len(self._rest)
        enter = reader(header.content)
        parsed: dict[bytes, Event] = {}  # a game repeats a few dozen entries, and parsing is slow
        try:
            for count, text in enumerate(recovery.texts(self._chunks(0, stored), header.check), 1):
                entry = parsed.get(text)
                if entry is None:
                    entry = recovery.parse(text)
                    if len(parsed) < _REMEMBERED:
                        parsed[text] = entry
                enter(entry)
                self.length += len(text) + 3
                if not count % _ENTRIES_A_PIECE:
                    yield 100 * self.length // stored
        except IllegalEventError:
            pass
        self.cut_short = not fit or self.length < stored
        self.damaged = self.cut_short or not header.sound
        self._logged = min(self._logged, self._start + self.length)
        self._rest = self._rest[: self._start + self.length - self._logged]
        last = b"".join(self._chunks(max(0, self.length - 2), self.length))
        self._check = int.from_bytes(last, "big") if last else max(0, header.check)
        if self.damaged or header.outdated:
            self._header = entries.pack_header(header.content)

    def size(self) -> int:
        """In bytes, as `stored_size` finds it once all is on flash."""
        return self._start + self.length

    def reread(self, start: int, stop: int) -> "Iterator[Event]":
        """The entries between two earlier values of `length`."""
        from glovebox.storage import recovery

        return map(recovery.parse, self._texts(start, stop))

    def stage(self, entry: "Event") -> None:
        packed, self._check = entries.pack(entries.spell(entry), self._check)
        self._rest += packed
        self.length += len(packed)
        self.staged = self._untidy = True

    def flush(self) -> None:
        """Returns once all is on flash, or else with `unsaved` set."""
        self.staged = False
        self._save()

    def is_untidy(self) -> bool:
        return self._untidy and not self.unsaved and bool(self._header or self._logged)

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
            if self._header:
                self._write_anew()
            elif len(self._rest) > room:
                self._fold()
            if self._tail_file is None:
                self._tail_file = self._files.update(self.stem + TAIL)
            if new_entries and self._rest:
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

    def _texts(self, start: int, stop: int) -> "Iterator[bytes]":
        from glovebox.storage import recovery

        return recovery.texts(self._chunks(start, stop), recovery.UNKNOWN)

    def _chunks(self, start: int, stop: int) -> "Iterator[bytes]":
        in_log = self._logged - self._start
        yield from self._files.chunks(
            self.stem + LOG, self._start + start, self._start + min(stop, in_log)
        )
        yield self._rest[max(0, start - in_log) : max(0, stop - in_log)]

    def _write_anew(self) -> None:
        """Starts a save, mends one, or brings one up to this format."""
        self.close()
        files = self._files
        if self.damaged:
            files.set_aside(self.stem + LOG)
            files.set_aside(self.stem + TAIL)
        else:
            if self._logged and self._rest:
                self._fold()
            # This tail fits any log, old or new, and so a missing tail is always damage.
            files.replace(self.stem + TAIL, UNSTARTED)
        check = entries.first_check(self._header)

        def chained() -> "Iterator[bytes]":
            nonlocal check
            yield self._header
            for text in self._texts(0, self.length) if self.length else ():
                packed, check = entries.pack(text, check)
                yield packed

        files.replace_in_chunks(self.stem + LOG, chained())
        self._start, self._check, self._rest = len(self._header), check, b""
        self._logged = self._start + self.length
        self.damaged = False
        self._restart_tail()
        self._header = b""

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
