"""4th of July at the table, by key presses alone."""

import pytest

JULY = "fourth-of-july"


def test_the_first_roll_is_five_presses_from_power_on(device):
    device.power_on().press("R C C C C", rolling=[3])
    assert device.events == ["place E3", "place E2", "place E4", "roll 3"]


def test_players_can_choose_their_own_places(device):
    device.start(JULY).press("L L L C C R C")
    assert device.events == ["place E1", "place E3", "place E4"]


def test_staying_takes_three_presses(device):
    assert device.start(JULY).press("C C R C", rolling=[3]).events[3:] == ["roll 3", "stay"]


@pytest.mark.parametrize(
    ("places", "ahead"), [("C", "D2"), ("L L L C C C", "D1"), ("L R R C C C", "D4")]
)
def test_a_step_forward_takes_two_presses_from_anywhere(device, places, ahead):
    device.start(JULY).press(places).press("C C", rolling=[3])
    assert device.events[-1] == f"move {ahead}"
    assert f"to {ahead}" in device.text


def test_every_legal_choice_is_offered_once(device):
    device.start(JULY).press("C C", rolling=[6])
    offered = [device.press("R").keys[1] for _ in range(5)]
    assert sorted(offered) == ["MOVE D2", "MOVE D3", "STAY", "SWAP E2", "SWAP E4"]


def test_the_modifier_and_its_effect_are_shown(device):
    device.start(JULY).press("C " + "C R C " * 3, rolling=[3, 3, 3])
    assert "at E3, +1" in device.text
    text = device.press("C", rolling=[5]).text
    assert "[die 5]" in text
    assert "= 6" in text
    assert "Bonus!" in text


def test_a_tantrum_offers_only_the_back_row(device):
    device.start(JULY).press("C C", rolling=[1])
    assert "Tantrum!" in device.text
    assert {device.press("R").keys[1] for _ in range(4)} == {"MOVE E1", "MOVE E5"}


def test_a_tantrum_with_a_full_back_row_says_why_it_must_stay(device):
    device.start(JULY, rows=3).press("C C", rolling=[1])
    assert "Back is full" in device.text
    assert device.keys == ("", "STAY", "")


def test_a_swap_names_both_pawns_to_move(device):
    device.start(JULY).press("C C R R C", rolling=[6])
    assert device.events[-1] == "swap E4"
    words = " ".join(device.text.split())
    assert "RED: move to E4" in words
    assert "GREEN: move to E3" in words


def test_the_cursor_leaves_no_trace_on_the_map(device):
    device.start(JULY, rows=9).press("C C", rolling=[6])
    afresh = device.gadget.frame()
    assert device.press("R R R R").gadget.frame() != afresh
    assert device.press("R").gadget.frame() == afresh


@pytest.mark.parametrize("players", [3, 9])
def test_a_child_who_presses_only_c_plays_to_the_end(device, players):
    device.start(JULY, kinds=["device"] * players).press(
        "C " * (1 + (players > 5)) + "C C " * 12 * players
    )
    assert device.game.over
    assert device.keys[1] == "REMATCH"
    assert len({spot[0] for spot in device.game.spot}) > 1


def test_a_line_up_too_wide_for_the_map_is_listed(device):
    assert "YELLOW  F5" in device.start(JULY, kinds=["device"] * 6).press("C").text
