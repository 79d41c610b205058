"""Rebuilds the committed STLs, and records what they were made from. Run by `make case-stls`."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from glovebox_dev.kit import case, digests, fit
from glovebox_host.errors import GloveboxError


def build(out: Path) -> dict[str, fit.Solids]:
    """Write the default parts, and the base for USB alone. Returns the solids for each power."""
    with TemporaryDirectory() as scratch:
        usb = case.build({"power": "usb"}, Path(scratch))
        cells = case.build({}, out)
        shutil.copy(Path(scratch, "base.stl"), out / "base-usb.stl")
    return {"cells": cells, "usb": usb}


if __name__ == "__main__":
    try:
        built = build(digests.RECORD.parent)
    except GloveboxError as error:
        sys.exit(f"case: {error}")
    digests.RECORD.write_text(digests.listing(), encoding="utf-8", newline="\n")
    for power, solids in built.items():
        print(f"{power}: {case.summary(solids)}")
