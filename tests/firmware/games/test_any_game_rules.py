"""The table for any other game. Lists are in seat order, and `turn` counts from 0."""

import pytest

from support.playing import allows, play, start


def table(events="", **rules):
    return start("table", 3, events, **rules)


def test_all_start_with_the_same_total():
    assert table(start=1500).total == [1500] * 3


def test_a_round_is_one_turn_each():
    games = [table("next," * turns) for turns in range(4)]
    assert [(game.turn, game.round) for game in games] == [(0, 1), (1, 1), (2, 1), (0, 2)]


def test_time_adds_up_on_the_clock_of_the_player_whose_turn_it_is():
    assert table("time 5, time 7, next, time 1").seconds == [12, 1, 0]


def test_running_out_of_time_puts_nobody_out():
    assert table("time 61", minutes=1).player_state(0)["status"] == "playing"


def test_anyone_may_score_without_the_turn_passing():
    game = table("add 2 10, take 3 4")
    assert (game.total, game.turn) == ([0, 10, -4], 0)


def test_giving_moves_an_amount_between_two_players_even_into_debt():
    assert table("give 3 1 25", start=10).total == [35, 10, -15]


@pytest.mark.parametrize(
    "event",
    ["give 1 1 5", "give 1 4 5", "give 1 2 0", "give 1 2 x", "add 1 0", "take 1 -1", "time 0"],
)
def test_an_entry_needs_real_seats_and_a_positive_amount(event):
    assert not allows(table(), event)


@pytest.mark.parametrize("entry", ["add 1", "take 2", "give 3 1", "give 2 3"])
def test_a_total_stays_within_999999_of_zero(entry):
    game = table("add 1 999990, take 2 999990")
    assert allows(game, f"{entry} 9")
    assert not allows(game, f"{entry} 10")


def test_nobody_wins_until_the_game_is_ended():
    game = table("add 2 1")
    assert game.winners() == []
    assert play(game, "end").winners() == [1]


def test_the_lowest_total_can_be_set_to_win_and_ties_are_shared():
    assert table("add 2 1, end", low_wins=True).winners() == [0, 2]


def test_a_player_who_left_is_skipped_and_cannot_win():
    game = table("add 2 9, add 3 1, leave 2, next")
    assert game.turn == 2
    assert play(game, "end").winners() == [2]


@pytest.mark.parametrize("event", ["add 2 1", "take 2 1", "give 1 2 1", "give 2 1 1", "leave 2"])
def test_the_total_of_a_player_who_left_is_closed(event):
    assert not allows(table("leave 2"), event)


def test_the_turn_and_the_round_move_on_when_the_last_seat_leaves_on_its_turn():
    game = table("next, next, leave 3")
    assert (game.turn, game.round) == (0, 2)


def test_the_game_is_over_with_no_winner_when_all_have_left():
    game = table("leave 1, leave 3, leave 2")
    assert (game.over, game.winners()) == (True, [])
