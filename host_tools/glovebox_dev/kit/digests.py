"""Ties the committed STLs to the source that made them, for a test that has no OpenSCAD."""

from hashlib import sha256
from pathlib import Path

from glovebox_dev.kit import HARDWARE

CASE = HARDWARE / "case"
RECORD = CASE / "stl" / "SHA256SUMS"


def listing(case: Path = CASE) -> str:
    """A line for each source and each STL, as `sha256sum` would print it in `case`."""
    paths = [*case.glob("*.scad"), *case.glob("stl/*.stl")]
    names = sorted(path.relative_to(case).as_posix() for path in paths)
    return "".join(f"{sha256((case / name).read_bytes()).hexdigest()}  {name}\n" for name in names)
