"""An ESP32's image: bootloader, partition table and program, as they lie in flash.

The formats are in ESP-IDF's `esp_app_format.h` and `esp_flash_partitions.h`.
"""

import struct

from glovebox_host.device.images.stock import ERASED, MEGABYTE, Stock, cut_short, unknown_layout
from glovebox_host.errors import GloveboxError

MAGIC = b"\xe9"

# By the number in a header: the chip, its pin profile, and where its bootloader goes.
_CHIPS = {
    0: ("ESP32", "esp32", 0x1000),
    5: ("ESP32C3", "esp32-c3", 0),
    9: ("ESP32S3", "esp32-s3", 0),
}
_HEADER = struct.Struct("<xBxB8xH10x")  # segments, flash size and speed, chip
_SEGMENT = struct.Struct("<4xI")
_TABLE = range(0x8000, 0x8C00)
_PARTITION = struct.Struct("<2sBxII16s4x")
_PARTITION_MAGIC = b"\xaa\x50"
_PROGRAM = 0  # a type of partition
_PROGRAM_SIZE = 32


def read(file: bytes, flash_megabytes: int | None) -> Stock:
    """With no `flash_megabytes`, the flash is of the size that the image was built for."""
    _, size_and_speed, chip_number = _HEADER.unpack_from(file)
    if chip_number not in _CHIPS:
        raise unknown_layout("it is not for an ESP32, an ESP32-S3 or an ESP32-C3")
    chip, model, address = _CHIPS[chip_number]
    flash = ERASED * address + file
    partitions = _partitions(flash)
    megabytes = flash_megabytes or 1 << (size_and_speed >> 4)
    end = max(partition.stop for partition in partitions.values())
    # Since 1.26 the table has no filesystem, and MicroPython gives it the rest of the flash.
    filesystem = partitions.get(b"vfs", range(end, megabytes * MEGABYTE))
    if end > megabytes * MEGABYTE or not filesystem:
        raise GloveboxError(f"it needs more than {megabytes} MB of flash")

    def encode(littlefs: bytes) -> bytes:
        return file.ljust(filesystem.start - address, ERASED) + littlefs

    only = None if b"vfs" in partitions else megabytes
    return Stock(chip, model, ".bin", address, file, filesystem, _PROGRAM_SIZE, encode, only)


def _partitions(flash: bytes) -> dict[bytes, range]:
    """Their addresses, by their labels."""
    partitions, programs = {}, []
    for at in _TABLE[:: _PARTITION.size]:
        if not flash.startswith(_PARTITION_MAGIC, at):
            break
        _, kind, start, size, label = _PARTITION.unpack_from(flash, at)
        partitions[label.rstrip(b"\0")] = range(start, start + size)
        if kind == _PROGRAM:
            programs.append(start)
    if not programs:
        raise unknown_layout("it has no partition table")
    if b"ffat" in partitions:
        raise unknown_layout("its filesystem is FAT")
    _check_whole(flash, programs[0])
    return partitions


def _check_whole(flash: bytes, program: int) -> None:
    """Padding would hide that a download had stopped part-way."""
    at = program + _HEADER.size
    for _ in range(_HEADER.unpack_from(flash, program)[0]):
        at += _SEGMENT.size + _SEGMENT.unpack_from(flash, at)[0]
    if at >= len(flash):  # a checksum follows
        raise cut_short()
