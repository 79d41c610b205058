"""Renders the pictures in `hardware/case/`. Run by `make case-pictures`; needs a display."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageOps

from glovebox_dev.kit import HARDWARE, openscad
from glovebox_host.errors import GloveboxError

_PAPER = "#f8f8f8"  # the background of OpenSCAD's colour scheme

# The projection, the point looked at, the turn about each axis and the distance.
_CAMERAS = {
    "assembled": ("perspective", (0, 22, 22), (50, 0, 24), 380),
    "underside": ("perspective", (12, 10, -18), (52, 0, 205), 480),
    "exploded": ("ortho", (34, 22, 126), (68, 0, 20), 940),
}


def render(show: str) -> Image.Image:
    projection, target, turn, distance = _CAMERAS[show]
    flags = ["--imgsize=3000,3000", "--colorscheme=Tomorrow", f"--projection={projection}"]
    flags.append("--camera=" + ",".join(map(str, (*target, *turn, distance))))
    with TemporaryDirectory() as scratch:
        path = Path(scratch, f"{show}.png")
        openscad.export(show, {"label_turn": turn}, path, flags)
        picture = Image.open(path).convert("RGB")
    drawn = ImageChops.difference(picture, Image.new("RGB", picture.size, _PAPER)).getbbox()
    # OpenSCAD does not smooth edges, so it draws large and Pillow shrinks the result.
    return ImageOps.expand(picture.crop(drawn), 120, _PAPER).reduce(3)


if __name__ == "__main__":
    try:
        for view in _CAMERAS:
            render(view).save(HARDWARE / "case" / f"{view}.png", optimize=True)
    except GloveboxError as error:
        sys.exit(f"case: {error}")
