"""Redraws the default playmats in `docs/boards/`. The PNGs need Poppler's `pdftoppm`."""

import io
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageOps

from glovebox.app import catalogue
from glovebox_host.games import sheets
from glovebox_host.printing.pdf import PAPERS

FOLDER = Path(__file__).parents[2] / "docs" / "boards"
_DOTS_PER_INCH = 130
_BORDER = 30
_SHADE_BITS = 4  # smooth enough, at half the size


def default_pdfs() -> dict[str, bytes]:
    """Each game's sheets under each preset and on each paper, by file name."""
    pdfs = {}
    for about in map(catalogue.find, sheets.printable_games()):
        house_rules = about.house_rules()
        for preset, given in house_rules.presets:
            rules = house_rules.resolve(given)
            stem = f"{about.ID}-{preset.lower()}" if given else about.ID
            for paper in PAPERS:
                pdfs[f"{stem}-{paper}.pdf"] = sheets.document(
                    about.ID, rules, about.SEATS[0], paper
                )
    return pdfs


def _photograph(pdf: Path, png: Path) -> None:
    command = ["pdftoppm", "-gray", "-singlefile", "-r", str(_DOTS_PER_INCH), str(pdf)]
    page = Image.open(io.BytesIO(subprocess.run(command, check=True, capture_output=True).stdout))
    playmat = ImageOps.expand(page.crop(ImageOps.invert(page).getbbox()), _BORDER, fill="white")
    playmat.quantize(2**_SHADE_BITS).save(png, optimize=True, bits=_SHADE_BITS)


def main() -> None:
    if not shutil.which("pdftoppm"):
        sys.exit("The pictures need pdftoppm: install Poppler (poppler-utils on Debian).")
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, pdf in default_pdfs().items():
        (FOLDER / name).write_bytes(pdf)
    for game_id in sheets.printable_games():
        _photograph(FOLDER / f"{game_id}-a4.pdf", FOLDER / f"{game_id}.png")


if __name__ == "__main__":
    main()
