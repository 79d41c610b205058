"""Uses the page in real Chromium as a person would, for the tests and the README's picture."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright

from glovebox_host.errors import GloveboxError
from glovebox_sim.gadget import TAP_MS, parse_keys

SETTLE_MS = 600  # longer than the die's tumble and the double-tap guard

_SETTING = "GLOVEBOX_CHROMIUM"
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_FLAGS = ("--disable-gpu", "--disable-quic")  # Playwright turns off background traffic itself
_LONGEST_MENU = 40
_LOADING_MS = 60_000
_SEEDED_DICE = """{
  let state = %d;
  crypto.getRandomValues = (bytes) => {
    bytes.forEach((_, at) => (bytes[at] = (state = (state * 48271) %% 2147483647) >> 8));
    return bytes;
  };
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    names = [os.environ[_SETTING]] if os.environ.get(_SETTING) else _PROGRAMS
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        raise GloveboxError(f"found no {names[0]}: install Chromium, or name it in {_SETTING}")
    expect.set_options(timeout=_LOADING_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=_FLAGS) as browser,
    ):
        yield browser


def make_repeatable(context: BrowserContext, seed: int) -> None:
    """Seeds the dice, and stops the clock but for `Tab.wait`."""
    context.add_init_script(_SEEDED_DICE % seed)
    context.clock.install(time=0)
    context.clock.pause_at(3600)


class Tab:
    def __init__(self, page: Page, address: str) -> None:
        self.page = page
        page.goto(address)
        self._await_power()

    def reload(self) -> None:
        self.page.reload()
        self._await_power()

    def wait(self, ms: int = SETTLE_MS) -> None:
        self.page.clock.run_for(ms)

    def point_at(self, key: str) -> None:
        x, y = self.page.evaluate(
            """(key) => {
              const button = document.querySelector(`[data-key=${key}]`);
              button.scrollIntoView({ block: "nearest" });
              const { x, y, width, height } = button.getBoundingClientRect();
              return [x + width / 2, y + height / 2];
            }""",
            key,
        )
        self.page.mouse.move(x, y)

    def press(self, script: str) -> None:
        """Clicks the keys of a script such as "C L hold-B"."""
        for key, ms in parse_keys(script):
            if not key:
                self.wait(ms)
                continue
            self.point_at(key)
            self.page.mouse.down()
            if ms > TAP_MS:
                self.wait(ms)
            self.page.mouse.up()
            self.wait()

    def choose(self, *labels: str) -> None:
        """Walks down each menu in turn to the row that starts with the label, and presses OK."""
        for label in labels:
            for _ in range(_LONGEST_MENU):
                if f">  {label}" in self.text():
                    break
                self.press("R")
            else:
                raise GloveboxError(f"no {label!r} in this menu: {self.text()}")
            self.press("C")

    def text(self) -> str:
        """The screen, as a screen reader gets it."""
        return self.page.text_content("#transcript") or ""

    def await_playmat(self) -> None:
        expect(self.page.locator("#playmat")).to_have_attribute("aria-busy", "false")

    def _await_power(self) -> None:
        expect(self.page.get_by_role("switch")).to_be_checked()
        self.wait()
