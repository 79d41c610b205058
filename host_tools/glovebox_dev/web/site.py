"""Builds the static site: the page, the MicroPython runtime, and the Python that it runs."""

import base64
import html
import json
import shutil
import string
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import stringWidth

from glovebox import VERSION
from glovebox.app import catalogue
from glovebox_dev.boards import default_pdfs
from glovebox_dev.web import runtime
from glovebox_dev.web.inside.library import WIDTHS
from glovebox_dev.web.lowering import lower
from glovebox_host import boards, bundle
from glovebox_host.boards.pdf import PAPERS
from glovebox_host.boards.sketch import BOLD, PLAIN, SLANTED

_HOST_TOOLS = Path(__file__).parents[2]
CHECKOUT = _HOST_TOOLS.parent
_PAGE = _HOST_TOOLS / "web" / "site"
_INSIDE = Path(__file__).with_name("inside")
_PRINTER_ONLY = ("__init__", "pdf", "summary")
_CHARACTERS = [chr(code) for code in (*range(0x20, 0x180), *range(0x2010, 0x2027))]


def build(out: Path) -> None:
    """Makes `out` the site, in place of an earlier build."""
    fetched = runtime.files(CHECKOUT / ".tools" / "web")
    files = {path.name: path.read_bytes() for path in _PAGE.iterdir()}
    files["index.html"] = _filled_in(files["index.html"].decode()).encode()
    files |= {f"micropython/{name}": content for name, content in fetched.items()}
    files |= {f"boards/{name}": pdf for name, pdf in default_pdfs().items()}
    files["firmware.json"] = _packed(bundle.contents())
    files["wires.json"] = _packed(_wires())
    files["drawings.json"] = _packed(_drawings())
    shutil.rmtree(out, ignore_errors=True)
    bundle.lay_out(out, files)


def _packed(files: dict[str, bytes]) -> bytes:
    return json.dumps({n: base64.b64encode(data).decode() for n, data in files.items()}).encode()


def _wires() -> dict[str, bytes]:
    paths = sorted((_HOST_TOOLS / "glovebox_sim").glob("*.py"))
    wires = {f"glovebox_sim/{path.name}": path.read_bytes() for path in paths}
    return wires | {"errno.py": (_INSIDE / "errno.py").read_bytes()}


def _drawings() -> dict[str, bytes]:
    """The code that draws the printed boards, and the widths of the type that it sets."""
    drawings = (_HOST_TOOLS / "glovebox_host" / "boards").glob("*.py")
    paths = [
        *(path for path in drawings if path.stem not in _PRINTER_ONLY),
        _HOST_TOOLS / "glovebox_host" / "formats" / "house_rules.py",
        _INSIDE / "easel.py",
        _INSIDE / "library.py",
    ]
    files = {}
    for path in sorted(paths):
        name = path.relative_to(_HOST_TOOLS).as_posix()
        module = name.removesuffix(".py").replace("/", ".")
        files[name] = lower(path.read_text(encoding="utf-8"), module).encode()
    for font in (PLAIN, BOLD, SLANTED):
        widths = {letter: stringWidth(letter, font, 1000) for letter in _CHARACTERS}
        files[Path(WIDTHS % font).name] = json.dumps(widths).encode()
    return files


def _filled_in(page: str) -> str:
    credits, prints = [], []
    for game_id in filter(boards.has_board, catalogue.IDS):
        about = catalogue.find(game_id)
        title = html.escape(about.TITLE)
        credits.append(f"<p><b>{title}.</b> {html.escape(about.CREDIT)}</p>")
        links = [f'<a href="boards/{game_id}-{paper}.pdf">{paper.title()}</a>' for paper in PAPERS]
        prints.append(f"<li><b>{title}</b> {' '.join(links)}</li>")
    return string.Template(page).substitute(
        version=VERSION, credits="".join(credits), prints="".join(prints)
    )
