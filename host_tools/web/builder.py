"""Builds the static site: the page, the MicroPython runtime, and the Python that it runs."""

import base64
import html
import json
import shutil
import string
from collections.abc import Sequence
from pathlib import Path

from glovebox import VERSION
from glovebox.app import catalogue
from glovebox_dev.playmats import default_pdfs
from glovebox_host import bundle
from glovebox_host.games import sheets
from glovebox_host.printing.pdf import PAPERS
from web import installer, runtime

_WEB = Path(__file__).parent
_HOST_TOOLS = _WEB.parent
CHECKOUT = _HOST_TOOLS.parent
CACHE = CHECKOUT / ".tools" / "web"
_WIRES = ("glovebox_sim/*.py", "web/in_page/*.py")
_DRAWINGS = ("glovebox_host/games/**/*.py", "glovebox_host/printing/*.py", "web/in_page/drawing.py")


def build(out: Path, stock_images: Sequence[Path] = ()) -> None:
    """Makes `out` the site, in place of an earlier build."""
    fetched = runtime.files(CACHE)
    files = {path.name: path.read_bytes() for path in (_WEB / "site").iterdir()}
    files["index.html"] = _filled_in(files["index.html"].decode()).encode()
    files |= {f"micropython/{name}": content for name, content in fetched.items()}
    files |= {f"boards/{name}": pdf for name, pdf in default_pdfs().items()}
    files["firmware.json"] = _packed(bundle.contents())
    errno = (_WEB / "in_page" / "errno.py").read_bytes()
    files["wires.json"] = _packed(_sources(_WIRES) | {"errno.py": errno})
    files["drawings.json"] = _packed(_sources(_DRAWINGS))
    files |= installer.files(CACHE, stock_images)
    shutil.rmtree(out, ignore_errors=True)
    bundle.lay_out(out, files)


def _packed(files: dict[str, bytes]) -> bytes:
    return json.dumps({n: base64.b64encode(data).decode() for n, data in files.items()}).encode()


def _sources(patterns: tuple[str, ...]) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in _HOST_TOOLS.glob(pattern))
    return {path.relative_to(_HOST_TOOLS).as_posix(): path.read_bytes() for path in paths}


def _filled_in(page: str) -> str:
    credits, prints = [], []
    for game_id in sheets.printable_games():
        about = catalogue.find(game_id)
        title = html.escape(about.TITLE)
        credits.append(f"<p><b>{title}.</b> {html.escape(about.CREDIT)}</p>")
        links = [f'<a href="boards/{game_id}-{paper}.pdf">{paper.title()}</a>' for paper in PAPERS]
        prints.append(f"<li><b>{title}</b> {' '.join(links)}</li>")
    return string.Template(page).substitute(
        version=VERSION, credits="".join(credits), prints="".join(prints)
    )
