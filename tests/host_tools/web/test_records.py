"""The list of stored games, and the standings."""

import pytest

from glovebox.engine.game import parse_event
from glovebox.storage import saves
from support.device import begin

pytestmark = pytest.mark.browser


def finish(device, names, *events):
    match = begin(device.files, "table", names)
    for event in (*events, "end"):
        match.play(parse_event(event))
    match.journal.flush()
    match.journal.close()


def show_games(tab):
    tab.page.get_by_role("button", name="Show my games").click()
    return tab.page.locator("#saves li b")


def test_the_list_stays_open_and_keeps_up_with_play(device, carry_on):
    device.start(finish=10, tolls=[])
    tab = carry_on("leave 2", "fix 1 space 9", "roll 1")
    rows = show_games(tab)
    assert rows.all_inner_texts() == ["1. Petrol Panic\nRed and Blue: not finished"]
    tab.press("C wait-12000 C")
    assert rows.all_inner_texts() == [
        "2. Petrol Panic\nBlue and Red: not finished",
        "1. Petrol Panic\nRed and Blue: won by Red",
    ]


def test_the_standings_count_finished_games_and_a_shared_win_for_each(device, carry_on):
    finish(device, ["Mia", "Ben", "Zoe"])
    finish(device, ["Ben", "Mia"], "add 2 5")
    device.start()
    tab = carry_on()
    assert "won by Mia, Ben and Zoe" in show_games(tab).last.inner_text()
    assert tab.page.locator("#standings tbody tr").all_inner_texts() == [
        "Mia\tAny Game\t2\t2",
        "Zoe\tAny Game\t1\t1",
        "Ben\tAny Game\t2\t1",
    ]


def test_a_save_that_cannot_be_read_hides_no_other(device, carry_on):
    device.files.replace(f"{saves.FINISHED}/000001-table{saves.LOG}", b"spoilt")
    device.start()
    tab = carry_on()
    assert show_games(tab).count() == 1
    assert "Game 1 cannot be read." in tab.page.text_content("#saves")


def test_a_row_names_its_preset(device, carry_on):
    device.start("table", preset="Words")
    assert show_games(carry_on()).inner_text().startswith("1. Any Game: Words")
