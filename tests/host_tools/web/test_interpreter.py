"""What WebAssembly MicroPython makes of a long evening."""

import pytest

pytestmark = pytest.mark.browser

BARE = '<link rel="icon" href="icon.svg">'

# C alone plays game after game. JavaScript never gets a turn to collect proxies meanwhile.
LONG_EVENING = """async ([spells, presses]) => {
  const [{ startPython }, { Gadget }] = [await import("./python.js"), await import("./gadget.js")];
  const python = await startPython();
  let now = 0;
  performance.now = () => now;
  const gadget = new Gadget(python, () => {});
  const gc = python.pyimport("gc");
  gadget.switchOn();
  return Array.from({ length: spells }, () => {
    for (let press = 0; press < presses; press++) {
      if (press % 25 === 0) now += 2000; // a result waits for the keys to be still
      for (const down of [false, true, false, false, false, false]) {
        now += 100;
        gadget.setKey("C", down);
      }
    }
    gc.collect();
    const { length: wasm } = python._module.HEAPU8;
    return { live: gc.mem_alloc(), wasm, games: gadget.stored().saves.length };
  });
}"""


@pytest.fixture
def bare_page(new_profile, address):
    """A page of the site in which nothing is running."""
    page = new_profile().new_page()
    page.route(address, lambda route: route.fulfill(content_type="text/html", body=BARE))
    page.goto(address)
    return page


def test_memory_stays_flat_over_a_long_evening(bare_page):
    samples = bare_page.evaluate(LONG_EVENING, [8, 150])
    print(*samples, sep="\n")
    live = [sample["live"] for sample in samples]
    assert samples[-1]["games"] >= 4  # the dice are real, so about 10
    assert samples[-1]["wasm"] == samples[0]["wasm"]
    assert min(live[-3:]) < max(live[:3]) + 8_000
