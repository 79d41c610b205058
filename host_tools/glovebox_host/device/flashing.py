"""The whole of `glovebox flash`: check the board and its pins, install, and try the result."""

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from glovebox import VERSION
from glovebox.storage.files import Files
from glovebox_host import bundle
from glovebox_host.device import wiring
from glovebox_host.device.connection import Connection, ScriptError
from glovebox_host.device.disk import BoardFiles, Disk
from glovebox_host.device.identity import Identity
from glovebox_host.device.installing import Installation
from glovebox_host.device.wiring import Wiring
from glovebox_host.errors import GloveboxError, printable, warn

_LOAD = "from glovebox.pack import Pack\nwith Pack():\n import glovebox.board"  # as main.py does


def flash(port: str | None, asked: Wiring, keep_stored: bool) -> None:
    """`asked` goes on top of the wiring that the board has stored, or else replaces it."""
    with Connection(port) as board:
        identity = Identity.of(board)
        identity.check()
        print(f"Found {identity}, at {printable(board.port)}.")
        disk = Disk(board)
        data = BoardFiles(disk)
        kept = _usable_wiring(data, identity) if keep_stored else Wiring()
        profile, pins = (kept | asked).resolve(identity.machine)
        if not identity.loads_our_bytecode:
            warn("this MicroPython cannot load our .mpy files, so it gets source, which is slower")
        installation = Installation(disk, bundle.contents(identity.loads_our_bytecode))
        if kept | asked != kept or not keep_stored:
            wiring.store(data, kept | asked)
        _carry_out(installation)
        if problem := load_problem(board):
            raise GloveboxError(
                f"the firmware is on the board, but does not load: {problem}\n"
                "Install a current MicroPython, and flash again: see docs/flashing.md."
            )
    own = "default" if pins == profile.defaults else "your own"
    print(f"Pins ({profile.name}, {own}): {wiring.described(pins)}")
    print(f"Glovebox {VERSION} is installed, and starting.")


def load_problem(board: Connection) -> str | None:
    """What goes wrong when the board imports the firmware, if anything does."""
    board.reset()
    try:
        board.run(_LOAD, silence=60)  # a board compiles source slowly
    except ScriptError as error:
        return error.last_line
    finally:
        board.reset()
    return None


def _usable_wiring(data: Files, identity: Identity) -> Wiring:
    try:
        found = wiring.stored(data)
        if found != Wiring():
            found.resolve(identity.machine)
    except wiring.WiringError as error:
        warn(f"the board's stored pins cannot be used: {error}")
        return Wiring()
    return found


def _carry_out(installation: Installation) -> None:
    if installation.backup:
        print(f"The board's main.py is not Glovebox's. It will be kept as {installation.backup}.")
    console = Console()
    columns = ("Copying", BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with bar:
        task = bar.add_task("", total=installation.bytes_to_send)
        installation.carry_out(lambda size: bar.advance(task, size))
    changed, stale = len(installation.changed), len(installation.stale)
    print(f"Files: {changed} written, {stale} stale removed. Saves and settings are kept.")
