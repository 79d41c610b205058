"""Imports the package's compiled modules out of one file, `modules.pack`.

For each loose module MicroPython makes four searches of littlefs, and each search checksums
every folder on the path: on a Pico that is a third of the time to start (emulated). One file also
takes a third of the flash, and an upgrade replaces it in one step.

The file opens with a line of the paths that are no files: the folders, and each `__init__` that
has no code. Then comes the size of the index, in 2 bytes.
For each module the index has the CRC-32 of its path and where it starts, in 4 bytes each.
"""

import io
from binascii import crc32

import vfs

import glovebox
from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

_BUFFER_SIZE_REQUEST = const(11)  # MP_STREAM_GET_BUFFER_SIZE
_CHUNK = const(240)
_MOUNT_POINT = const("/g")  # short, since MicroPython keeps each module's path for ever
_FILE = const((0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_FOLDER = const((0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0))
_UNLESS_SOURCE = const((_FILE, _FOLDER))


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
            self._file = file = open(self._folder + "/modules.pack", "rb")
        except OSError:
            return
        self._folders = dict.fromkeys(file.readline().decode().split(), _FOLDER)
        self._index = file.read(int.from_bytes(file.read(2), "big"))
        vfs.mount(self, _MOUNT_POINT)
        glovebox.__path__ = _MOUNT_POINT  # type: ignore[assignment]

    def __exit__(self, *_: object) -> None:
        if self._package["__path__"] == _MOUNT_POINT:
            glovebox.__path__ = self._folder  # type: ignore[assignment]
            vfs.umount(_MOUNT_POINT)
            self._file.close()

    # What MicroPython asks of a filesystem.

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """Says that any other `.mpy` is a file and that no `.py` is, and leaves the rest to `open`.

        MicroPython takes any exception here for "not found", and so would lose a MemoryError or
        a Ctrl-C. Hence this allocates nothing, and has no branch: Ctrl-C is raised only at those.
        """
        return self._folders.get(path, _UNLESS_SOURCE[path.endswith(".py")])

    def open(self, path: str, mode: str) -> _Module:
        at = self._index.find(crc32(path.encode()).to_bytes(4, "big"))
        if at < 0:
            raise ImportError(path)
        self._file.seek(int.from_bytes(self._index[at + 4 : at + 8], "big"))
        return _Module(self._file)
