"""Finds the board's serial port, and explains one that will not open."""

import errno
import sys

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from glovebox_host.errors import GloveboxError, printable

_MAKERS_PORTS = ("/dev/cu.SLAB_USBtoUART", "/dev/cu.wchusbserial")


def find(wanted: str | None) -> str:
    """The port for anything that `mpremote connect` takes, or for the one attached board.

    mpremote's own `auto` takes the first port that opens, which may be another gadget's.
    """
    if wanted and wanted != "auto" and not wanted.startswith("id:"):
        return wanted.removeprefix("port:")
    attached = _one_port_each(sorted(p for p in list_ports.comports() if p.vid is not None))
    if wanted and wanted.startswith("id:"):
        attached = [port for port in attached if port.serial_number == wanted[3:]]
        if not attached:
            raise GloveboxError(
                f"no board has the serial number {printable(wanted[3:])}.\n"
                "`mpremote connect list` shows those that are attached."
            )
    if not attached:
        raise GloveboxError(
            "no board found. Plug it in with a cable that carries data; many only charge.\n"
            "A Pico that shows up as a drive needs MicroPython first: see docs/flashing.md."
        )
    if len(attached) > 1:
        listed = ", ".join(f"{port.device} ({port.description})" for port in attached)
        raise GloveboxError(
            f"{len(attached)} serial devices are attached: {printable(listed)}.\n"
            "Unplug the others, or name the board with --port."
        )
    return attached[0].device


def _one_port_each(ports: list[ListPortInfo]) -> list[ListPortInfo]:
    """macOS lists a USB bridge once for Apple's driver and once for its maker's, if it has both.

    The maker's is kept: people install it when Apple's does not work.
    """
    makers = [port for port in ports if port.device.startswith(_MAKERS_PORTS)]
    sockets = {port.location for port in makers if port.location}
    return [port for port in ports if port in makers or port.location not in sockets]


def refusal(port: str) -> GloveboxError:
    """Why `port` would not open. mpremote drops the cause, so this tries once more to learn it."""
    name = printable(port)
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        code, cause = getattr(error, "errno", None), str(error)
    else:
        code, cause = errno.EBUSY, ""  # it has only just been let go
    if sys.platform == "win32":  # pyserial gives no errno there, and a busy port is "denied"
        code = errno.EBUSY if "PermissionError" in cause else code
        code = errno.ENOENT if "FileNotFoundError" in cause else code
    if code in (errno.EBUSY, errno.EAGAIN):
        return GloveboxError(
            f"{name} is in use by another program.\n"
            "Close Thonny, mpremote or any serial monitor, and try again."
        )
    if code in (errno.EACCES, errno.EPERM):
        return GloveboxError(
            f"you have no permission to open {name}.\n"
            "Run `sudo usermod -aG dialout $USER` (on Arch, uucp), then log out and in again."
        )
    if code == errno.ENOENT:
        return GloveboxError(
            f"there is no port {name}.\n"
            "Check the cable, or leave --port out to have the board found for you."
        )
    return GloveboxError(
        f"cannot open {name} as a serial port: {printable(cause)}\n"
        "Check the name, or leave --port out to have the board found for you."
    )
