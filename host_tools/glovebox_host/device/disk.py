"""A board's files as the laptop sees it. `on_board/disk.py` is the other half."""

import base64
import errno
import functools
import hashlib
import io
from collections.abc import Iterable, Iterator

from glovebox.storage.files import Files
from glovebox_host.device.connection import Connection

PIECE = 4096  # a block: appending less would make littlefs copy the part that it already has


def fingerprint(content: bytes) -> tuple[int, str]:
    """Enough to tell whether two files are the same."""
    return len(content), hashlib.sha256(content).hexdigest()


def pieces(content: bytes) -> Iterator[tuple[int, str]]:
    """The offset and the base64 of each. An empty file has one too."""
    for at in range(0, len(content) or 1, PIECE):
        yield at, base64.b64encode(content[at : at + PIECE]).decode()


def read(board: Connection, path: str) -> bytes | None:
    if board.call("disk.is_folder", path) is None:
        return None
    content = b""
    while True:
        content += (piece := base64.b64decode(board.call("disk.read", path, len(content), PIECE)))
        if len(piece) < PIECE:
            return content


def write(board: Connection, path: str, content: bytes) -> None:
    """Writes in place, and checks the result."""
    for piece in pieces(content):
        board.call("disk.write", path, *piece)
    board.call("disk.check", path, *fingerprint(content))


class BoardFiles(Files):
    """The data folder of an attached board. Files are written whole, by `replace`."""

    def __init__(self, board: Connection) -> None:
        super().__init__()
        self._board = board
        self._read = functools.cache(functools.partial(read, board))  # a save is read in parts

    def open(self, name: str, mode: str) -> io.BytesIO:
        if mode != "rb":
            raise io.UnsupportedOperation(f"{name} can only be read, or replaced whole")
        content = self._read(self.root + name)
        if content is None:
            raise FileNotFoundError(errno.ENOENT, "No such file on the board", name)
        return io.BytesIO(content)

    def names(self, folder: str) -> list[str]:
        return list(self._board.call("disk.names", (self.root + folder).rstrip("/")))

    def replace_in_chunks(self, name: str, chunks: Iterable[bytes]) -> None:
        write(self._board, f"{self.root}{name}.tmp", b"".join(chunks))
        self.move(name + ".tmp", name)

    def move(self, name: str, to: str) -> None:
        self._read.cache_clear()
        self._board.call("disk.move", self.root + name, self.root + to)

    def remove(self, name: str) -> None:
        self._read.cache_clear()
        self._board.call("disk.remove", self.root + name)
