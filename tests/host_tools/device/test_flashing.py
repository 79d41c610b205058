import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from glovebox_host.formats.records import read_record
from glovebox_host.virtual.board import ESP32, PICO
from support.virtual_boards import (
    code_on,
    files_in,
    firmware,
    glovebox,
    refusal,
    save_game,
    shows_a_picture,
)

GUIDE = Path(__file__).parents[3] / "docs" / "flashing.md"


@pytest.mark.parametrize("build", [PICO, ESP32], ids=["pico", "esp32"])
def test_a_blank_board_is_flashed_then_boots_and_plays(plug_in, build, tmp_path):
    board = plug_in(build=build)
    status, out, err = glovebox("flash", "--port", board.port)
    assert (status, err) == (0, "")
    assert build.machine in out
    assert code_on(board) == firmware()
    assert shows_a_picture(board)
    home = board.frame()
    board.press("C C C C C C")
    assert board.frame() != home

    assert glovebox("pull", "--port", board.port, "--out", tmp_path / "out").status == 0
    [record] = map(read_record, (tmp_path / "out").iterdir())
    assert record.events[0][0] == "roll"
    assert len(record.events) > 1


def test_flashing_the_same_release_again_writes_nothing(plug_in):
    board = plug_in(firmware())
    board.wait(3000)
    before = board.flash_writes()
    assert "0 written" in glovebox("flash", "--port", board.port).out
    assert shows_a_picture(board)
    assert board.flash_writes() == before


def test_a_board_that_cannot_load_our_bytecode_gets_source_and_no_twins(plug_in):
    board = plug_in(firmware(), mpy_version=7)
    status, _, err = glovebox("flash", "--port", board.port)
    assert status == 0
    assert "source" in err
    assert code_on(board) == firmware(compiled=False)
    assert shows_a_picture(board)


def test_too_old_a_micropython_is_refused_untouched(plug_in):
    board = plug_in(version=(1, 22, 2))
    message = refusal("flash", "--port", board.port)
    assert "1.22.2 is too old" in message
    assert "Install MicroPython 1.23" in message
    assert board.files() == {}


def test_the_oldest_micropython_is_accepted(plug_in):
    assert glovebox("flash", "--port", plug_in(firmware(), version=(1, 23, 0)).port).status == 0


def test_firmware_that_does_not_load_is_not_called_installed(plug_in):
    board = plug_in(firmware() | {"boot.py": b"import sys\nsys.modules['glovebox'] = sys"})
    assert "does not load: AttributeError" in refusal("flash", "--port", board.port)


@pytest.mark.parametrize("upgrade", [False, True], ids=["blank", "upgrade"])
def test_the_guides_bare_mpremote_commands_install_a_working_device(plug_in, tmp_path, upgrade):
    save_game(tmp_path / "state")
    saves = files_in(tmp_path / "state")
    board = plug_in(firmware() | saves | {"glovebox/__init__.py": b"1/0"} if upgrade else {})
    section = GUIDE.read_text().split("## With mpremote alone")[1].split("\n## ")[0]
    for line in section.split("```sh\n")[1].split("```")[0].splitlines():
        program, *words = shlex.split(line, comments=True)
        if "upgrade" in line and not upgrade:
            continue
        port = ["connect", board.port] if program == "mpremote" else []
        command = [Path(sys.executable).with_name(program), *port, *words]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=60)
    assert shows_a_picture(board)
    assert code_on(board) == firmware()
    assert not upgrade or saves.items() <= board.files().items()


def test_a_bundle_is_never_written_over_source(tmp_path):
    (tmp_path / "main.py").write_bytes(b"print(1)")
    assert "choose another folder" in refusal("flash", "--bundle", tmp_path)
    assert files_in(tmp_path) == {"main.py": b"print(1)"}


def test_a_bundle_takes_no_pins_rather_than_dropping_them(tmp_path):
    assert "no other flag" in refusal("flash", "--bundle", tmp_path, "--pin", "l=2")
