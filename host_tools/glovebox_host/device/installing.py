"""Puts the firmware on a board, in such a way that the cable may come out at any moment.

The files that differ are sent to a staging folder while the old firmware stays whole. Then
main.py goes, the files are renamed into place, and main.py comes back last. So a board never
starts half of one release and half of another, and a second try sends only what is left.
"""

import itertools
from collections.abc import Callable, Mapping

from glovebox_host.bundle import MAIN, MAIN_OPENING, PACKAGE
from glovebox_host.device.disk import MAKE_ROOM, Disk, Print
from glovebox_host.errors import GloveboxError
from glovebox_host.formats.files import KILOBYTE

STAGING = "glovebox-new"
ROOM_FOR_SAVES = 64 * KILOBYTE

_CODE = (".py", ".mpy", ".pyc", ".pack")
_BLOCKS_IN_A_FOLDER = 4  # littlefs takes two, and two more each time that they fill up


class Installation:
    def __init__(self, disk: Disk, files: Mapping[str, bytes]) -> None:
        """Works out what must be done, and refuses if it will not fit. Nothing is written yet."""
        self._disk = disk
        self._files = files
        self._found = disk.survey(PACKAGE, MAIN, STAGING)
        self.changed = [path for path in files if not self._holds(path, files[path])]
        self.stale = stale_among(self._found, files)
        self.backup = self._backup_name() if has_foreign_main(disk) else None
        self._unsent = [
            path for path in self.changed if not self._holds(_staged(path), files[path])
        ]
        self.bytes_to_send = sum(len(files[path]) for path in self._unsent)
        wanted = {_staged(path) for path in self.changed if path not in self._unsent}
        self._litter = [p for p in self._found if p.startswith(STAGING) and p not in wanted]
        self._clear_first = not self._fits_beside_the_old()

    def carry_out(self, on_sent: Callable[[int], None]) -> None:
        disk = self._disk
        disk.remove(*self._litter)
        if self._clear_first:
            self._take_main_away()
            disk.remove(*self._outgoing())
        for path in self._unsent:
            disk.write(_staged(path), self._files[path], on_sent)
        if self.changed or self.stale:
            if MAIN not in self.changed:
                disk.write(_staged(MAIN), self._files[MAIN])
            self._take_main_away()
            disk.remove(*self.stale)
            disk.prune(PACKAGE)  # even an empty folder hides the module of its name
            paths = [path for path in self.changed if path != MAIN] + [MAIN]
            disk.move(*[(_staged(path), path) for path in paths])
        disk.prune(STAGING)

    def _holds(self, path: str, content: bytes) -> bool:
        return self._found.get(path) == Print.of(content)

    def _outgoing(self) -> list[str]:
        return self.stale + [path for path in self.changed if path in self._found and path != MAIN]

    def _take_main_away(self) -> None:
        if self.backup and MAIN in self._disk.names("."):
            self._disk.move((MAIN, self.backup))
        self._disk.remove(MAIN)

    def _backup_name(self) -> str:
        taken = self._disk.names(".")
        names = (f"{MAIN}.bak{number if number > 1 else ''}" for number in itertools.count(1))
        return next(name for name in names if name not in taken)

    def _fits_beside_the_old(self) -> bool:
        """False if it fits only in place of the old firmware; an error if not even so."""
        if not self.changed:
            return True
        space = self._disk.space()
        new_folders = _folders(self._files) - _folders(self._found) | {STAGING}
        needed = space.most_taken_by(len(self._files[path]) for path in self._unsent)
        needed += len(new_folders) * _BLOCKS_IN_A_FOLDER * space.block + ROOM_FOR_SAVES
        free = space.free + space.least_taken_by(self._found[p].size for p in self._litter)
        freed = space.least_taken_by(self._found[path].size for path in self._outgoing())
        if needed > free + freed:
            raise GloveboxError(
                f"the board has too little space: Glovebox needs {needed // KILOBYTE} KB, "
                f"and there is room for {(free + freed) // KILOBYTE} KB.\n{MAKE_ROOM}"
            )
        return needed <= free


def stale_among(found: Mapping[str, Print], files: Mapping[str, bytes]) -> list[str]:
    """The code in our folder that this release does not have. A stale .py would hide its .mpy."""
    ours = [path for path in found if path.startswith(f"{PACKAGE}/") and path.endswith(_CODE)]
    return [path for path in ours if path not in files]


def has_foreign_main(disk: Disk) -> bool:
    main = disk.read(MAIN)
    return bool(main and not main.startswith(MAIN_OPENING))


def _staged(path: str) -> str:
    return f"{STAGING}/{path.replace('/', '+')}"  # flat, since each folder costs 8 KB


def _folders(files: Mapping[str, object]) -> set[str]:
    return {path.rpartition("/")[0] for path in files if "/" in path}
