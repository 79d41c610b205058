"""The benchmark's figures, each beside its target."""

import json
import math
import statistics
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import Any

from glovebox_host import bundle
from glovebox_host.bench import scripts
from glovebox_host.bench.playback import IDLE_US, Play, Playback, run_micropython
from glovebox_host.bench.scripts import Script


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    target: float | None = None  # the most that is allowed
    usual: float | None = None  # the same for the usual recipe

    @property
    def met(self) -> bool:
        return self.target is None or self.value <= self.target


def timed(play: Play) -> Iterator[Figure]:
    whole = {name: (script, play(script, False)) for name, script in scripts.whole_games().items()}
    menu = scripts.menu()
    small = {"quantity": whole["Petrol Panic"], "map": whole["4th of July"]}
    for name, run in (small | {"menu": (menu, play(menu, False))}).items():
        yield Figure(f"Small change, {name}: median", _median(*run, scripts.SMALL), "ms", 9.5)
    for name, (_, playback) in whole.items():
        yield from _spread(name, playback.presses, {"median": 26, "p95": 100})
    wandering = [play(scripts.random_keys(seed), False) for seed in range(4)]
    presses = [us for playback in wandering for us in playback.presses]
    yield from _spread("Random keys", presses, {"median": 20, "p95": 50, "slowest": 100})
    yield Figure("Start to the home screen", wandering[0].power_on / 1000, "ms", 450)
    usual_script, long_script = map(scripts.resumed, (scripts.USUAL_EVENTS, scripts.LONG_EVENTS))
    usual, long = play(usual_script, False), play(long_script, False)
    yield Figure(
        f"Start to a resumed game of {scripts.USUAL_EVENTS} events",
        usual.power_on / 1000,
        "ms",
        800,
    )
    yield Figure(
        f"Start to a resumed game of {scripts.LONG_EVENTS:,} events",
        long.power_on / 1000,
        "ms",
        2000,
    )
    longest = play(scripts.long_any_game(), False).power_on / 1e6
    yield Figure(f"Start to an Any Game of {scripts.LONGEST_EVENTS:,} events", longest, "s")
    for name, kind in (("press", scripts.TURN), ("undo", scripts.UNDO)):
        ratio = _median(long_script, long, kind) / _median(usual_script, usual, kind)
        yield Figure(f"Median {name}, long game against usual", ratio, "x", 1.2)
    yield Figure("Firmware awake over 10 idle minutes", 100 * usual.idle_us / IDLE_US, "%", 2)


def _spread(name: str, presses: list[int], targets: dict[str, float]) -> Iterator[Figure]:
    """Over the presses that changed the picture."""
    times = sorted(us / 1000 for us in presses if us)
    for what, target in targets.items():
        share = {"median": 0.5, "p95": 0.95, "slowest": 1}[what]
        yield Figure(f"{name}: {what}", times[math.ceil(share * len(times)) - 1], "ms", target)


def heap(play: Play) -> Iterator[Figure]:
    for name, script in scripts.largest_games().items():
        peak = max(play(script, True).presses)
        yield Figure(f"Peak live heap, {name}", peak / 1000, "kB")
    script = scripts.rematches()
    ends = _of_kind(script, play(script, True), scripts.LAST)
    # Games differ a little in what they hold, so the first few are set against the last few.
    growth = statistics.mean(ends[-5:]) - statistics.mean(ends[1:6])
    yield Figure(f"Heap growth over {scripts.REMATCHES} games", growth / 1000, "kB", 0.5)


def counted(geometries: tuple[str, ...]) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        bundle.build(folder, compiled=False)
        for name, script in scripts.whole_games().items():
            for geometry in geometries:
                counts = _count(folder, script, geometry)
                ours, usual = (
                    counts[side]["erases"] / counts["events"] for side in ("ours", "usual")
                )
                yield Figure(f"Erases an event, {geometry}, {name}", ours, "", 0.2, usual)
            ours, usual = (counts[s]["sent"] / counts[s]["changed"] for s in ("ours", "usual"))
            yield Figure(f"Bytes sent a byte changed, {name}", ours, "x", 1.6, usual)
        yield Figure("Bytes sent in 30 idle seconds", counts["idle"], "", 0)


def _count(folder: Path, script: Script, geometry: str) -> Any:
    stored = {path: content.hex() for path, content in script.flash.items()}
    order = {"geometry": geometry, "flash": stored, "keys": script.keys, "dice": script.dice.hex()}
    program = resources.files(__package__) / "inside" / "counter.py"
    return json.loads(run_micropython(folder, str(program), json.dumps(order) + "\n"))


def _of_kind(script: Script, playback: Playback, kind: str) -> list[int]:
    return [cost for cost, did in zip(playback.presses, script.kinds, strict=True) if did == kind]


def _median(script: Script, playback: Playback, kind: str) -> float:
    return statistics.median(_of_kind(script, playback, kind)) / 1000
