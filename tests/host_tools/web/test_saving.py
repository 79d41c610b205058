"""The flash, in a browser's storage."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.browser

FIRST_RELEASE = Path(__file__).parents[2] / "samples" / "browser" / "v1"
ROLL = "C C C"
STORED = "localStorage.getItem('glovebox-flash')"
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
FILL_UP = """() => {
  let filler = "";
  for (let size = 1 << 23; size; size >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}"""


def notice(tab):
    return tab.page.text_content("#notice")


def flick_switch(tab):
    tab.page.get_by_role("switch").click()
    tab.wait()


def test_a_roll_is_stored_before_its_first_frame_is_painted(visit):
    tab = visit()
    tab.press("C C")
    page = tab.page
    before = page.evaluate(STORED)
    page.evaluate(
        f"""() => {{
          crypto.getRandomValues = (bytes) => bytes.fill(1);
          const pen = document.getElementById("oled").getContext("2d");
          pen.clearRect = () => (window.storedAtFirstFrame ??= {STORED});
        }}"""
    )
    page.mouse.down()
    assert page.evaluate("storedAtFirstFrame") == page.evaluate(STORED) != before
    tab.reload()
    assert "[die 2]" in tab.text()


def test_the_switch_brings_back_the_same_roll(visit):
    tab = visit()
    tab.press(ROLL)
    rolled = tab.text()
    flick_switch(tab)
    tab.press("C")
    assert tab.text() == "Switched off"
    flick_switch(tab)
    assert tab.text() == rolled


def test_opening_a_tab_switches_the_other_off_until_it_takes_over(visit):
    first = visit()
    first.press(ROLL)
    rolled = first.text()
    second = visit(first.page.context)
    assert second.text() == rolled
    second.press("C C")
    first.page.get_by_text("another tab").wait_for()
    first.press("C")
    assert first.text() == "Switched off"
    played = second.text()
    flick_switch(first)
    assert (first.text(), notice(first)) == (played, "")
    second.page.get_by_text("another tab").wait_for()


def test_a_clock_in_a_forgotten_tab_never_switches_off_the_one_in_use(visit):
    forgotten = visit(before=DEAF)
    forgotten.press("R R C C C")
    in_use = visit(forgotten.page.context)
    in_use.wait(95_000)  # both tabs keep one time
    assert (notice(in_use), in_use.text() == "Switched off") == ("", False)
    assert "another tab" in notice(forgotten)


def test_a_tab_opened_in_the_background_waits_until_it_is_seen(visit, address):
    in_use = visit()
    behind = in_use.page.context.new_page()
    behind.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    behind.goto(address)
    behind.locator("#power:enabled").wait_for()
    in_use.press(ROLL)
    assert "[die" in in_use.text()
    behind.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    in_use.page.get_by_text("another tab").wait_for()


def test_a_tab_that_missed_the_news_still_does_not_overwrite(visit):
    first = visit(before=DEAF)
    first.press("C C")
    second = visit(first.page.context)
    second.press("C C")
    stored = second.page.evaluate(STORED)
    first.press("C")
    assert "another tab" in notice(first)
    assert first.page.evaluate(STORED) == stored


def test_without_storage_it_says_so_and_still_plays(visit, download):
    barred = """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("denied", "SecurityError"); },
    });"""
    tab = visit(before=barred)
    assert "not letting the page save" in notice(tab)
    tab.press(ROLL)
    rolled = tab.text()
    flick_switch(tab)
    flick_switch(tab)
    assert tab.text() == rolled
    assert len(download(tab)[0]["events"]) == 1


def test_full_storage_is_reported_and_saving_resumes_when_there_is_room(visit):
    tab = visit()
    tab.page.evaluate(FILL_UP)
    tab.press(ROLL)
    assert "[die" in tab.text()
    assert "full" in notice(tab)
    tab.page.evaluate("localStorage.removeItem('filler')")
    tab.press("C C")
    assert notice(tab) == ""
    played = tab.text()
    tab.reload()
    assert tab.text() == played


@pytest.mark.parametrize(
    ("entry", "said", "kept_as"),
    [
        ('{"format": 2}', "newer Glovebox", "glovebox-flash"),
        ('{"format": 1, "files": {"a": "?"}}', "set aside", "glovebox-flash-damaged"),
        ("{", "set aside", "glovebox-flash-damaged"),
    ],
)
def test_storage_that_cannot_be_read_is_kept(visit_with, entry, said, kept_as):
    tab = visit_with(entry)
    tab.press(ROLL)
    assert "[die" in tab.text()
    assert said in notice(tab)
    assert tab.page.evaluate(f"localStorage.getItem('{kept_as}')") == entry


def test_names_stay_text(device, carry_on, download):
    names = ["<img src=x>", "Zoë 🎲"]
    device.start(names=names)
    tab = carry_on("roll 3")
    assert tab.page.locator("#players b").all_text_contents() == names
    assert download(tab)[0]["players"] == names


def test_what_the_first_release_stored_opens_whole(visit_with):
    tab = visit_with((FIRST_RELEASE / "glovebox-flash.json").read_text())
    assert (notice(tab), tab.text().split()[0]) == ("", "BLUE")
    tab.page.get_by_role("button", name="Show my games").click()
    buttons = tab.page.get_by_role("button", name="Download").all()
    records = json.loads((FIRST_RELEASE / "records.json").read_text())
    for button, kept in zip(buttons, records, strict=True):
        with tab.page.expect_download() as started:
            button.click()
        record = json.loads(Path(started.value.path()).read_text())
        assert record["rules"] == record["rules"] | kept.pop("rules")
        assert record == record | kept
