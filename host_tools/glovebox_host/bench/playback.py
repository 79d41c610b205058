"""Plays a script with the rig, on a board or under the unix port, and reads what it printed."""

import functools
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import glovebox_sim
from glovebox.drivers.profiles import PROFILES
from glovebox_host import bundle, micropython
from glovebox_host.bench.scripts import Script
from glovebox_host.device import disk
from glovebox_host.device.connection import Connection
from glovebox_host.device.identity import Identity
from glovebox_host.errors import GloveboxError

SCRATCH = "glovebox-bench"  # the owner's saves are never touched
IDLE_US = 600_000_000  # how long the rig idles at the end

_LIVE = "import gc\ngc.collect()\nprint(gc.mem_alloc())\n"
_ON_WIRES = """
import sys
from glovebox_sim.panel import Ssd1306
from glovebox_sim.wires import Wires
sys.modules["machine"] = Wires(%r, Ssd1306())
"""


@dataclass(frozen=True)
class Playback:
    power_on: int
    presses: list[int]  # microseconds each, or live bytes after each
    idle_us: int  # spent awake in IDLE_US


Play = Callable[[Script, bool], Playback]


def on_board(board: Connection, script: Script, heap: bool) -> Playback:
    identity = Identity.of(board)
    board.call("disk.remove_all", SCRATCH)
    try:
        for path, content in (script.flash | _rig(identity.loads_our_bytecode)).items():
            disk.write(board, f"{SCRATCH}/{path}", content)
        board.reset()
        load = f"import sys\nsys.path.append({SCRATCH!r})\n" + _load(SCRATCH, script)
        # Not when timing, since a collection now would leave holes that slow the start.
        bare = int(board.run(_LIVE)) if heap else 0
        board.run(load)
        own = int(board.run(_LIVE)) - bare if heap else 0
        printed = board.run(f"play(*arguments, {heap}, {identity.machine!r})", silence=300)
        return _read(printed, script, own)
    finally:
        board.reset()
        board.call("disk.remove_all", SCRATCH)


def on_unix_port(script: Script, heap: bool) -> Playback:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        bundle.lay_out(folder, _firmware() | script.flash | _rig(True))
        source = _ON_WIRES % PROFILES["pico"].defaults + _load(".", script) + _LIVE
        (folder / "bench.py").write_text(f"{source}play(*arguments, {heap}, 'RP2040')\n")
        own, rest = run_micropython(folder, "bench.py").split("\n", 1)
    return _read(rest, script, int(own) * heap)


def run_micropython(folder: Path, program: str | Path, order: str = "") -> str:
    path = f"{folder}:{Path(glovebox_sim.__file__).parents[1]}"
    run = subprocess.run(
        [micropython.executable(), "-X", "heapsize=4M", program],
        cwd=folder,
        env={"MICROPYPATH": path},
        input=order,
        capture_output=True,
        text=True,
    )
    if run.returncode:
        raise GloveboxError(f"the benchmark failed: {(run.stdout + run.stderr).splitlines()[-1]}")
    return run.stdout


@functools.cache
def _firmware() -> dict[str, bytes]:
    return bundle.contents()


@functools.cache
def _rig(compiled: bool) -> dict[str, bytes]:
    """Compiled if possible: compiling on the board would fragment the heap that is measured."""
    source = Path(__file__).with_name("inside") / "rig.py"
    if compiled:
        return {"rig.mpy": bundle.compile_file(source, "-s", "rig.py")}
    return {"rig.py": source.read_bytes()}


def _load(root: str, script: Script) -> str:
    return f"from rig import play\narguments = {(root, script.keys, bytes(script.dice))!r}\n"


def _read(printed: str, script: Script, own_bytes: int) -> Playback:
    *lines, last = [line for line in printed.splitlines() if line[:1].isdigit()]
    events, address, idle_us = map(int, last.split())
    if not address:
        raise GloveboxError(
            "the display does not answer, so there is nothing to time.\nRun `glovebox doctor`."
        )
    if script.events not in (events, None) or len(lines) != len(script.keys) + 1:
        raise GloveboxError(
            "the board played another game than this command did.\nRun `glovebox flash`."
        )
    power_on, *presses = (int(line) - own_bytes for line in lines)
    return Playback(power_on, presses, idle_us)
