"""The bundle as a package for `mpremote mip install`."""

import json
from collections.abc import Iterable
from pathlib import Path

from glovebox import VERSION
from glovebox_host import bundle

PACKAGE_JSON = "package.json"


def package_json(paths: Iterable[str]) -> bytes:
    """mip copies the files in this order. Their addresses are relative, to suit any host."""
    package = {"version": VERSION, "urls": [[path, path] for path in paths]}
    return json.dumps(package, indent=2).encode() + b"\n"


def write_bundle(out: Path) -> list[Path]:
    """Writes the board's files into `out`, and the list of them that mip reads."""
    written = bundle.build(out)
    listing = package_json(path.relative_to(out).as_posix() for path in written)
    return written + bundle.lay_out(out, {PACKAGE_JSON: listing})


def is_ours(found: Path) -> bool:
    listing = found.read_bytes()
    return b'"urls"' in listing and f'"{bundle.PACKAGE}/'.encode() in listing
