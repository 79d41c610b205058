"""Builds and checks the case's STL files. Run by `make case`, which passes NAME=VALUE words."""

import sys
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from tempfile import TemporaryDirectory

from glovebox_dev.kit import HARDWARE, fit, meshes, openscad, printability
from glovebox_host.errors import GloveboxError

# Each printed part, with the number of loose pieces in its file.
PRINTED = {"base": 1, "deck": 1, "lid": 1, "bezel": 1, "caps": 4, "shelf": 1, "door": 1}
_BOUGHT = ("pico", "plug", "screen", "switches", "piezo", "holder", "screw", "slider")
_ONLY_WITH_CELLS = ("shelf", "door", "holder", "screw", "slider")


def build(settings: openscad.Settings, out: Path) -> fit.Solids:
    """Write the printed parts to `out` if they pass every check. Returns the assembled solids."""
    values = {**openscad.defaults(), **settings}
    left_out = () if values["power"] == "cells" else _ONLY_WITH_CELLS
    names = [name for name in (*PRINTED, *_BOUGHT) if name not in left_out]
    printed = [name for name in names if name in PRINTED]
    with TemporaryDirectory() as scratch:
        views = (*printed, *(f"({name})" for name in names))
        stls = {view: Path(scratch, f"{view}.stl") for view in views}
        with ThreadPoolExecutor(cpu_count()) as pool:
            list(pool.map(lambda view: openscad.export(view, settings, stls[view]), views))
        solids = {name: meshes.read(stls[f"({name})"]) for name in names}
        faults = list(fit.faults(solids, values["tilt"]))
        for name in printed:
            faults += printability.faults(name, meshes.read(stls[name]), PRINTED[name])
        if faults:
            raise GloveboxError(f"no STL was written: {'; '.join(faults)}")
        out.mkdir(parents=True, exist_ok=True)
        for name in PRINTED:
            if name in printed:
                meshes.copy_as_binary(stls[name], out / f"{name}.stl")
            else:  # an earlier build's door would not fit this base
                (out / f"{name}.stl").unlink(missing_ok=True)
    return solids


def summary(solids: fit.Solids) -> str:
    box = (solids["base"] + solids["lid"]).bounding_box()
    size = " × ".join(f"{box[axis + 3] - box[axis]:.0f}" for axis in range(3))
    plastic = sum(part.volume() for name, part in solids.items() if name in PRINTED) / 1000
    return f"{size} mm, {plastic:.0f} cm³ of plastic"


if __name__ == "__main__":
    try:
        built = build(openscad.parse_settings(sys.argv[1:]), HARDWARE.parent / "build" / "case")
    except GloveboxError as error:
        sys.exit(f"case: {error}")
    print(f"build/case: {summary(built)}. The parts are watertight, fit and need no supports.")
