"""A board's filesystem as the laptop sees it. `on_board/disk.py` is the other half."""

import base64
import errno
import functools
import hashlib
import io
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from glovebox.storage.files import Files
from glovebox_host.device.connection import Connection, ScriptError
from glovebox_host.errors import GloveboxError

MAKE_ROOM = "Remove files that you no longer need (`mpremote tree -h` lists them)."

_CHUNK = 4096  # a block: appending less would make littlefs copy the part that it already has
_MOST_AT_ONCE = 16  # paths in a call, which the board must compile in its RAM


class Print(NamedTuple):
    """Enough to tell whether two files are the same."""

    size: int
    sha256: str

    @classmethod
    def of(cls, content: bytes) -> "Print":
        return cls(len(content), hashlib.sha256(content).hexdigest())


class Space(NamedTuple):
    block: int
    free: int

    def most_taken_by(self, sizes: Iterable[int]) -> int:
        """For files of these sizes. littlefs spends a little of each block on links to others."""
        return self.block * sum(size // (self.block - 8) + 1 for size in sizes)

    def least_taken_by(self, sizes: Iterable[int]) -> int:
        """A file of up to an eighth of a block may have none, but live inside its folder's."""
        return self.block * sum(-(-size // self.block) for size in sizes if size > self.block // 8)


class Disk:
    def __init__(self, board: Connection) -> None:
        self._board = board

    def space(self) -> Space:
        block, free_blocks = self._call("space")
        return Space(block, block * free_blocks)

    def names(self, folder: str) -> list[str]:
        return list(self._call("names", folder))

    def survey(self, *paths: str) -> dict[str, Print]:
        """Every file at or under these paths."""
        found = (file for path in paths for file in self._board.collect("disk.survey", path))
        return {path: Print(size, sha256) for path, size, sha256 in found}

    def read(self, path: str) -> bytes | None:
        if self._call("is_folder", path) is None:
            return None
        content = b""
        while True:
            chunk = base64.b64decode(self._call("read", path, len(content), _CHUNK))
            content += chunk
            if len(chunk) < _CHUNK:
                return content

    def write(
        self, path: str, content: bytes, on_sent: Callable[[int], None] = lambda size: None
    ) -> None:
        """Writes in place, and checks the result: a serial line has no checks of its own."""
        for at in range(0, len(content) or 1, _CHUNK):
            chunk = content[at : at + _CHUNK]
            self._call("write", path, "ab" if at else "wb", base64.b64encode(chunk))
            on_sent(len(chunk))
        if self.survey(path) != {path: Print.of(content)}:
            raise GloveboxError(
                f"{path} reached the board damaged.\nTry again, with another cable if you have one."
            )

    def move(self, *pairs: tuple[str, str]) -> None:
        """Renames each file, in order, in place of any that has its new name."""
        for at in range(0, len(pairs), _MOST_AT_ONCE):
            self._call("move", *pairs[at : at + _MOST_AT_ONCE])

    def remove(self, *paths: str) -> None:
        for at in range(0, len(paths), _MOST_AT_ONCE):
            self._call("remove", *paths[at : at + _MOST_AT_ONCE])

    def prune(self, folder: str) -> None:
        self._call("prune", folder)

    def _call(self, function: str, *arguments: object) -> Any:
        try:
            return self._board.call(f"disk.{function}", *arguments)
        except ScriptError as error:
            if error.errno != errno.ENOSPC:
                raise
            raise GloveboxError(f"the board's flash is full.\n{MAKE_ROOM}") from None


class BoardFiles(Files):
    """The data folder of an attached board. Files are written whole, by `replace`."""

    def __init__(self, disk: Disk) -> None:
        super().__init__()
        self._disk = disk
        self._read = functools.cache(disk.read)  # a save is read in many parts

    def open(self, name: str, mode: str) -> io.BytesIO:
        if mode != "rb":
            raise io.UnsupportedOperation(f"{name} can only be read, or replaced whole")
        content = self._read(self.root + name)
        if content is None:
            raise FileNotFoundError(errno.ENOENT, "No such file on the board", name)
        return io.BytesIO(content)

    def names(self, folder: str) -> list[str]:
        return self._disk.names((self.root + folder).rstrip("/"))

    def replace_in_chunks(self, name: str, chunks: Iterable[bytes]) -> None:
        self._disk.write(self.root + name + ".tmp", b"".join(chunks))
        self.move(name + ".tmp", name)

    def move(self, name: str, to: str) -> None:
        self._read.cache_clear()
        self._disk.move((self.root + name, self.root + to))

    def remove(self, name: str) -> None:
        self._read.cache_clear()
        self._disk.remove(self.root + name)
