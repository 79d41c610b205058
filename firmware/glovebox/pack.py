"""Imports the package's compiled modules out of one file, `modules.pack`.

For each loose module MicroPython makes four searches of littlefs, and each search checksums
every folder on the path: on a Pico that is a third of the time to start (emulated). One file also
takes a third of the flash, and an upgrade replaces it in one step.

The file opens with the size of its index, in 2 bytes. The index is JSON: the folders, and for
each module's path where it starts after the index.
"""

import io
import json

import vfs

import glovebox
from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

_BUFFER_SIZE_REQUEST = const(11)  # MP_STREAM_GET_BUFFER_SIZE
_CHUNK = const(240)
_MOUNT_POINT = const("/gbx")  # short, since MicroPython keeps each module's path for ever
_FILE = const((0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_FOLDER = const((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0))


class _Module(io.IOBase):
    """The pack from a module's start, read in chunks: a fragmented heap may not hold it whole."""

    def __init__(self, file: "BinaryIO") -> None:
        self.readinto = file.readinto  # type: ignore[attr-defined, unused-ignore]

    def ioctl(self, request: int, argument: int) -> int:
        return _CHUNK if request == _BUFFER_SIZE_REQUEST else 0  # closing leaves the pack open


class Pack:
    """While this is entered, imports come from the pack. With no pack they come from source."""

    def __init__(self) -> None:
        self._package = glovebox.__dict__
        self._folder: str = self._package["__path__"]

    def __enter__(self) -> None:
        try:
            self._file = open(self._folder + "/modules.pack", "rb")
        except OSError:
            return
        size = int.from_bytes(self._file.read(2), "big")
        folders, self._starts = json.loads(self._file.read(size))
        self._body = 2 + size
        kinds = dict.fromkeys(self._starts, _FILE)
        kinds.update(dict.fromkeys(folders, _FOLDER))
        # MicroPython takes any exception in `stat` for "not found". A method of ours could lose
        # a Ctrl-C or a MemoryError that way; a bare look-up runs no bytecode and takes no RAM.
        self.stat = kinds.__getitem__
        vfs.mount(self, _MOUNT_POINT)
        glovebox.__path__ = _MOUNT_POINT  # type: ignore[assignment]

    def __exit__(self, *_: object) -> None:
        if self._package["__path__"] == _MOUNT_POINT:
            glovebox.__path__ = self._folder  # type: ignore[assignment]
            vfs.umount(_MOUNT_POINT)
            self._file.close()

    # What else MicroPython asks of a filesystem.

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def open(self, path: str, mode: str) -> _Module:
        self._file.seek(self._body + self._starts[path])
        return _Module(self._file)
