import errno
import os
import pty
import threading

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from glovebox_host.device import connection, ports
from glovebox_host.device.connection import Connection, ScriptError
from glovebox_host.device.identity import Identity
from glovebox_host.errors import GloveboxError
from support.virtual_boards import firmware, glovebox, refusal, shows_a_picture


@pytest.fixture(autouse=True)
def attach(monkeypatch):
    """Replaces this computer's list of ports, so that no test can reach a real board."""
    attached = []
    monkeypatch.setattr(ports.list_ports, "comports", lambda: attached)

    def attach(device, serial_number=None, usb=True, location=None):
        port = ListPortInfo(device, skip_link_detection=True)
        port.vid, port.serial_number = 0x2E8A if usb else None, serial_number
        port.location = location
        attached.append(port)

    return attach


@pytest.fixture
def dead_port(monkeypatch):
    """The far end and the name of a serial port at which no MicroPython listens."""
    monkeypatch.setattr(connection, "ATTEMPT_SECONDS", 0.1)
    far, near = pty.openpty()
    yield far, os.ttyname(near)
    os.close(far)
    os.close(near)


def test_with_no_board_the_cable_and_a_blank_pico_are_suspected(attach, tmp_path):
    attach(str(tmp_path / "built-in"), usb=False)
    message = refusal("flash")
    assert "no board found" in message
    assert "cable" in message
    assert "drive" in message


def test_of_two_boards_neither_is_guessed(attach, plug_in):
    boards = plug_in(), plug_in()
    for board in boards:
        attach(board.port)
    message = refusal("flash")
    assert "--port" in message
    assert all(board.port in message and board.files() == {} for board in boards)


def test_the_one_attached_board_is_found(attach, plug_in):
    board = plug_in(firmware())
    attach(board.port)
    assert glovebox("flash").status == 0
    assert shows_a_picture(board)


@pytest.mark.parametrize(
    ("apples", "makers"),
    [("usbserial-0001", "SLAB_USBtoUART"), ("usbmodem5A7", "wchusbserial5A7")],
)
def test_a_board_that_macos_lists_twice_is_one_board(attach, apples, makers):
    attach(f"/dev/cu.{apples}", "0001", location="20-1")
    attach(f"/dev/cu.{makers}", "0001", location="20-1")
    assert ports.find(None) == ports.find("id:0001") == f"/dev/cu.{makers}"
    attach("/dev/cu.usbserial-3", "0001", location="20-2")  # such bridges share serial numbers
    with pytest.raises(GloveboxError, match="2 serial devices"):
        ports.find(None)


def test_a_port_is_named_as_for_mpremote(attach):
    attach("first", "e66")
    assert ports.find("auto") == "first"
    attach("second", "e77")
    assert ports.find("id:e77") == "second"
    assert ports.find("port:auto") == "auto"
    with pytest.raises(GloveboxError, match="no board has the serial number e88"):
        ports.find("id:e88")


def test_a_missing_port_is_told_from_a_busy_one(plug_in, tmp_path):
    assert "there is no port" in refusal("flash", "--port", tmp_path / "tty")
    board = plug_in(firmware())
    with serial.Serial(board.port, exclusive=True):
        assert "Close Thonny" in refusal("flash", "--port", board.port)
    assert glovebox("flash", "--port", board.port).status == 0


def test_a_forbidden_port_names_the_group_to_join(dead_port, monkeypatch):
    def forbid(path, *_):  # file modes would not stop a test that runs as root
        raise PermissionError(errno.EACCES, "Permission denied", path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", forbid)
        message = refusal("flash", "--port", dead_port[1])
    assert "no permission" in message
    assert "dialout" in message


def test_a_file_is_not_a_serial_port(tmp_path):
    (tmp_path / "file").write_text("kept")
    assert "as a serial port" in refusal("flash", "--port", tmp_path / "file")
    assert (tmp_path / "file").read_text() == "kept"


def test_a_board_without_micropython_is_tried_again_and_then_explained(dead_port):
    far, port = dead_port
    status, out, err = glovebox("flash", "--port", port)
    assert (status, out) == (1, "")
    assert "MicroPython does not answer" in err
    assert os.read(far, 1000).count(b"\x03") == connection.ATTEMPTS


@pytest.mark.parametrize(
    ("chatter", "advice"),
    [
        (b"invalid header: 0xffffffff\r\n", "A new one needs MicroPython"),
        (b"The filesystem appears to be corrupted.\r\n", "Erase the board"),
    ],
)
def test_an_esp32_that_only_chatters_does_not_hang_the_command(dead_port, chatter, advice):
    far, port = dead_port
    done = threading.Event()

    def talk():
        while not done.wait(0.01):
            os.write(far, chatter)

    os.set_blocking(far, False)
    talker = threading.Thread(target=talk)
    talker.start()
    try:
        assert advice in refusal("flash", "--port", port)
    finally:
        done.set()
        talker.join()


def test_circuitpython_is_not_taken_for_micropython():
    with pytest.raises(GloveboxError, match="runs circuitpython, not MicroPython"):
        Identity("circuitpython", (9, 2, 0), "Pico with rp2040", 6).check()


def test_a_board_that_misses_the_first_ctrl_c_is_reached_on_a_later_try(plug_in, monkeypatch):
    monkeypatch.setattr(connection, "ATTEMPT_SECONDS", 0.5)
    board = plug_in(firmware())
    board.miss_interrupts(1)
    with Connection(board.port) as link:
        assert link.run("print(6 * 7)") == "42\n"


def test_a_boot_py_that_never_ends_is_named(plug_in, monkeypatch):
    monkeypatch.setattr(connection, "ATTEMPT_SECONDS", 0.4)
    board = plug_in({"boot.py": b"import time\nwhile True:\n    time.sleep(1)"})
    assert "does not get past its boot.py" in refusal("flash", "--port", board.port)


def test_the_app_stops_for_a_connection_and_starts_again_even_after_an_error(plug_in):
    board = plug_in(firmware())
    with pytest.raises(ScriptError, match="ENOENT") as caught, Connection(board.port) as link:
        assert not board.is_running()
        link.run("open('absent')")
    assert caught.value.errno == errno.ENOENT
    assert shows_a_picture(board)


def test_a_reset_clears_the_boards_memory(plug_in):
    with Connection(plug_in().port) as link:
        link.run("answer = 42")
        assert link.evaluate("answer") == 42
        link.reset()
        with pytest.raises(ScriptError, match="NameError"):
            link.evaluate("answer")
