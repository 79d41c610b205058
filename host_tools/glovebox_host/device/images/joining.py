"""Reads a stock image of either family, and joins a littlefs of Glovebox's files to it."""

import re
import struct
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from littlefs import LittleFS

from glovebox_host.device.identity import Identity
from glovebox_host.device.images import esp32, rp2
from glovebox_host.device.images.stock import MEGABYTE, SECTOR, Stock, cut_short, unknown_layout
from glovebox_host.device.on_board.install import ROOM_FOR_SAVES
from glovebox_host.errors import GloveboxError, errors_in

MOST_MEGABYTES = 32

_BANNER = re.compile(rb"MicroPython v(\d{1,3})\.(\d{1,3})(?:\.(\d{1,3}))?")
_DISK_VERSION = 0x0002_0001  # the newest that MicroPython 1.23 mounts
_SPARE_BLOCKS = 4  # for the root, which may split while it is being filled


def read_stock(path: Path, flash_megabytes: int | None = None) -> Stock:
    with path.open("rb") as opened, errors_in(path):
        file = opened.read(MOST_MEGABYTES * MEGABYTE + 1)
        if len(file) > MOST_MEGABYTES * MEGABYTE:
            raise GloveboxError(f"the file is larger than the limit of {MOST_MEGABYTES} MB")
        try:
            if file.startswith(rp2.MAGIC):
                return rp2.read(file)
            if file.startswith(esp32.MAGIC):
                return esp32.read(file, flash_megabytes)
        except struct.error:
            raise cut_short() from None
        raise unknown_layout("it is neither a UF2 file nor an ESP32's image")


def identify(stock: Stock) -> Identity:
    """What a board will say that it is, once it runs this image. Too old a one is refused."""
    banner = _BANNER.search(stock.program)
    if banner is None:
        raise unknown_layout("it names no release of MicroPython")
    identity = Identity.of_release(tuple(int(part) for part in banner.groups(b"0")), stock.chip)
    identity.check()
    return identity


def join(stock: Stock, files: Mapping[str, bytes]) -> bytes:
    folders = {folder for path in files for folder in PurePosixPath(path).parents}
    # A folder takes two blocks for every dozen files, and a block spends a little on links.
    blocks = _SPARE_BLOCKS + 2 * len(folders) + len(files) // 6
    blocks += sum(len(content) // (SECTOR - 8) + 1 for content in files.values())
    if blocks * SECTOR + ROOM_FOR_SAVES > len(stock.filesystem):
        raise GloveboxError("the image's filesystem is too small for Glovebox and its saves")
    # It is made just large enough and then grown, so only its start has to be written. What the
    # rest of the flash holds does not matter: littlefs erases a block before it uses it.
    disk = LittleFS(
        block_size=SECTOR,
        block_count=blocks,
        read_size=32,
        prog_size=stock.program_size,
        cache_size=4 * stock.program_size,  # as in MicroPython, so the same files are inline
        disk_version=_DISK_VERSION,
    )
    for path, content in files.items():
        if folder := path.rpartition("/")[0]:
            disk.makedirs(folder, exist_ok=True)
        with disk.open(path, "wb") as file:
            file.write(content)
    disk.fs_grow(len(stock.filesystem) // SECTOR)
    return stock.encode(bytes(disk.context.buffer))
