"""What WebAssembly MicroPython makes of the board drawings, and of a long evening."""

import json
import re

import pytest

from glovebox.app import catalogue
from glovebox_host import boards
from glovebox_host.formats.house_rules import complete_rules

pytestmark = pytest.mark.browser

BARE = '<link rel="icon" href="icon.svg">'
NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
EVERY_SWITCH = {"toll_mercy": True, "gas_by_distance": True, "tank": 20, "round_limit": 30}
TOLLS = [{"space": space, "price": space} for space in (3, 17, 18, 40, 71, 98)]
TABLES = [
    *(("petrol-panic", {"finish": n, "tolls": []}, 2) for n in (10, 23, 55, 72)),
    ("petrol-panic", {}, 4),
    ("petrol-panic", {"finish": 99, "tolls": TOLLS, **EVERY_SWITCH}, 3),
    *(("fourth-of-july", {}, seats) for seats in (3, 6, 7, 8, 9)),
    ("fourth-of-july", {"rows": 3, "rounds": 30}, 3),
]

DRAW = """async (requests) => {
  const easel = new Worker("easel.js", { type: "module" });
  const answers = [];
  for (const request of requests) {
    easel.postMessage(request);
    answers.push((await new Promise((resolve) => (easel.onmessage = resolve))).data.drawing);
  }
  return answers;
}"""

# C alone plays game after game. JavaScript never gets a turn to collect proxies meanwhile.
LONG_EVENING = """async ([spells, presses]) => {
  const [{ startPython }, { Gadget }] = [await import("./python.js"), await import("./gadget.js")];
  const python = await startPython("firmware", "wires");
  let now = 0;
  performance.now = () => now;
  const gadget = new Gadget(python, () => {});
  const gc = python.pyimport("gc");
  gadget.switchOn();
  return Array.from({ length: spells }, () => {
    for (let press = 0; press < presses; press++) {
      for (const down of [true, false, false, false, false, false]) {
        now += 100;
        gadget.setKey("C", down);
      }
    }
    gc.collect();
    const { length: wasm } = python._module.HEAPU8;
    return { live: gc.mem_alloc(), wasm, games: gadget.saves().length };
  });
}"""


@pytest.fixture
def bare_page(new_profile, address):
    """A page of the site in which nothing is running."""
    page = new_profile().new_page()
    page.route(address, lambda route: route.fulfill(content_type="text/html", body=BARE))
    page.goto(address)
    return page


def test_the_page_draws_the_boards_that_the_printer_does(bare_page):
    tables = [(game, complete_rules(game, rules), seats) for game, rules, seats in TABLES]
    assert {game for game, _, _ in tables} == set(filter(boards.has_board, catalogue.IDS))
    requests = [json.dumps({"game": g, "rules": r, "seats": s}) for g, r, s in tables]
    for table, drawing in zip(tables, bare_page.evaluate(DRAW, requests), strict=True):
        svg, centres = boards.picture(*table)
        assert NUMBER.sub("0", drawing["svg"]) == NUMBER.sub("0", svg)
        # The two Pythons round a half differently.
        found, wanted = ([float(n) for n in NUMBER.findall(s)] for s in (drawing["svg"], svg))
        assert found == pytest.approx(wanted, abs=0.011)
        assert drawing["centres"] == {name: pytest.approx(at) for name, at in centres.items()}
        assert drawing["summary"] == json.loads(json.dumps(boards.draw(*table).summary))


def test_memory_stays_flat_over_a_long_evening(bare_page):
    samples = bare_page.evaluate(LONG_EVENING, [8, 150])
    print(*samples, sep="\n")
    live = [sample["live"] for sample in samples]
    assert samples[-1]["games"] >= 4  # the dice are real, so about 10
    assert samples[-1]["wasm"] == samples[0]["wasm"]
    assert min(live[-3:]) < max(live[:3]) + 8_000
