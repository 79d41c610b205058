"""The dice roller."""

import pytest

from glovebox.match.throws import SIDES


def test_the_roller_is_one_press_from_home_and_resumes_its_roll(device):
    device.power_on().press("L C", rolling=[4])
    assert device.text.startswith("1D6  = 4")
    assert device.power_on().text.startswith("1D6  = 4")
    assert device.press("B").text.startswith("GLOVEBOX")


@pytest.mark.parametrize("sides", SIDES)
def test_six_dice_of_each_kind_fit_and_are_totalled(device, sides):
    turns = (SIDES.index(sides) - SIDES.index(6)) % len(SIDES)
    device.power_on().press("L L" + " L" * 5 + " R" * turns + " C C", rolling=[sides] * 6)
    assert device.text.startswith(f"6D{sides}  = {6 * sides}")
    assert "6 rolls" in device.press("R").text


def test_the_roller_lists_recent_totals_newest_first(device):
    assert "Before:  5  2" in device.power_on().press("L C C C", rolling=[2, 5, 1]).text


def test_the_table_can_borrow_the_roller(device):
    device.start("table").press("R").choose("Dice").press("C", rolling=[6])
    assert device.text.startswith("1D6  = 6")
    assert "Round 1" in device.press("B B").text
