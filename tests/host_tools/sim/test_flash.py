import io
import subprocess
from pathlib import Path

import pytest

import glovebox_sim
from glovebox_sim.flash import BLOCK_SIZE, RP2, Flash

ERASE = 6


def read(flash, block, length):
    buffer = bytearray(length)
    flash.readblocks(block, buffer, 0)
    return bytes(buffer)


def test_programming_only_clears_bits_until_an_erase():
    flash = Flash(RP2)
    flash.writeblocks(3, b"\xf0", 1)
    flash.writeblocks(3, b"\x3c", 1)
    assert read(flash, 3, 3) == b"\xff\x30\xff"
    flash.ioctl(ERASE, 3)
    assert read(flash, 3, 3) == b"\xff\xff\xff"
    assert (flash.programs, flash.erases, flash.wear[2:5]) == (2, 1, [0, 1, 0])


def test_the_hook_can_tear_a_copy_and_refuse_a_write():
    flash, seen = Flash(RP2), []
    flash.writeblocks(0, b"abcd", 0)

    def hook(block, offset, data):
        seen.append((block, offset, data))
        twin = flash.copy()
        twin.erase(block, 2)
        assert read(twin, 0, 4) == b"\xff\xffcd"
        return -5

    flash.before_write = hook
    assert flash.ioctl(ERASE, 0) == flash.writeblocks(0, b"\0", 1) == -5
    assert seen == [(0, 0, None), (0, 1, b"\0")]
    assert read(flash, 0, 4) == b"abcd"


def test_an_image_file_outlasts_the_chip():
    image = io.BytesIO()
    Flash(RP2, 4, image).writeblocks(2, b"kept", 0)
    assert len(image.getvalue()) == 4 * BLOCK_SIZE
    image.seek(0)
    assert read(Flash(RP2, 4, image), 2, 5) == b"kept\xff"


@pytest.mark.parametrize(("geometry", "inline"), [("RP2", 512), ("ESP32", 128)])
def test_littlefs_keeps_small_files_inline_as_on_the_real_port(micropython, geometry, inline):
    script = f"""
from glovebox_sim import flash
chip = flash.Flash(flash.{geometry})
disk = chip.filesystem()
for size in ({inline}, {inline} + 1):
    before = chip.erases
    with disk.open("file", "wb") as file:
        file.write(bytes(size))
    print(chip.erases - before)
"""
    folder = Path(glovebox_sim.__file__).parents[1]
    assert subprocess.check_output([micropython, "-c", script], cwd=folder) == b"0\n1\n"
