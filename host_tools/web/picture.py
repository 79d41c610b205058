"""Retakes `docs/browser.png`: each game, on a desktop or on a phone."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, ViewportSize

from glovebox_host.errors import GloveboxError
from web import builder
from web.server import serving
from web.tab import Tab, chromium, make_repeatable

_HEIGHT = 800
_VIEWS = (  # a width, and keys
    (1280, "C L C" + " C" * 23),
    (390, "R C L C C" + " C" * 17),
    (390, "R R C R C L C C C wait-47000 C wait-31000 C wait-12000"),
)
_GAP = 28
_CORNER = 22


def _screenshot(browser: Browser, address: str, width: int, keys: str) -> Image.Image:
    viewport: ViewportSize = {"width": width, "height": _HEIGHT}
    with browser.new_context(viewport=viewport, reduced_motion="reduce") as context:
        make_repeatable(context, seed=7)
        tab = Tab(context.new_page(), address)
        tab.press(keys)
        tab.await_playmat()
        return Image.open(io.BytesIO(tab.page.screenshot(animations="disabled")))


def _side_by_side(shots: list[Image.Image]) -> Image.Image:
    sheet = Image.new("RGBA", (sum(shot.width + _GAP for shot in shots) - _GAP, _HEIGHT))
    left = 0
    for shot in shots:
        mask = Image.new("L", (4 * shot.width, 4 * shot.height))  # larger, for smooth corners
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * _CORNER, fill=255)
        shot.putalpha(mask.reduce(4))
        sheet.paste(shot, (left, 0))
        left += shot.width + _GAP
    return sheet


def main() -> None:
    try:
        with tempfile.TemporaryDirectory() as scratch:
            builder.build(Path(scratch))
            with serving(Path(scratch)) as address, chromium() as browser:
                shots = [_screenshot(browser, address, *view) for view in _VIEWS]
    except GloveboxError as error:
        sys.exit(f"glovebox: {error}")
    _side_by_side(shots).save(builder.CHECKOUT / "docs" / "browser.png", optimize=True)


if __name__ == "__main__":
    main()
