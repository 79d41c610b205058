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


def left(game):
    return [game.player_state(seat)["seconds_left"] for seat in range(game.seats)]


def test_a_clock_gains_the_increment_for_each_turn_that_its_player_ends():
    assert left(table("time 10, next, time 4", minutes=1, increment=3)) == [53, 56, 60]


def test_a_clock_does_not_count_the_delay_of_each_turn():
    assert left(table("time 2, time 2, time 2, next, time 3", minutes=1, delay=3)) == [57, 60, 60]


def test_a_seat_may_have_its_own_limit_or_be_the_only_one_with_any():
    assert left(table(minutes=5, seat_minutes=[0, 2])) == [300, 120, 300]
    assert "seconds_left" not in table(seat_minutes=[2]).player_state(1)


def test_a_flag_falls_once_and_only_when_the_time_is_up():
    assert not allows(table("time 59", minutes=1), "flag 1")
    assert not allows(table("time 60, flag 1", minutes=1), "flag 1")


def test_a_fallen_flag_ranks_below_every_total_and_the_first_to_fall_lowest():
    game = table("add 1 9, take 3 5, time 60, flag 1, next, time 60, flag 2, end", minutes=1)
    assert (game.standing(), game.winners()) == ([2, 1, 0], [2])


def test_overtime_without_a_flag_event_changes_no_winner_as_in_the_first_release():
    assert table("add 1 9, time 600, end", minutes=1).winners() == [0]


def test_the_players_may_name_the_winner():
    assert table("end 2").winners() == [1]


def test_the_pot_holds_what_was_staked_and_no_more():
    game = table("stake 1 7, stake 2 5, claim 3 2", pot=True)
    assert (game.total, game.shared_state()["pot"]) == ([-7, -5, 2], 10)
    assert not allows(game, "claim 1 11")
    assert not allows(table(), "stake 1 1")


@pytest.mark.parametrize("loss", ["take 1 5", "give 1 2 6", "stake 1 5"])
def test_any_loss_that_reaches_zero_knocks_out_and_passes_the_turn(loss):
    game = table(loss, start=5, out_at_zero=True, pot=True)
    assert (game.gone, game.turn, game.over) == ((0,), 1, False)


def test_the_last_one_standing_wins_and_the_first_out_ranks_last():
    game = table("take 2 5, leave 1", start=5, out_at_zero=True)
    assert (game.winners(), game.standing()) == ([2], [2, 0, 1])


def test_a_late_player_starts_as_the_others_did_and_eight_is_the_most():
    game = table("add 1 5, next, join", start=20, minutes=1)
    assert (game.total, game.turn, left(game)[3]) == ([25, 20, 20, 20], 1, 60)
    assert not allows(play(game, "join, join, join, join"), "join")


@pytest.mark.parametrize("roll", ["roll 3", "roll 3 9", "roll 0 1", "roll 1 2 3"])
def test_a_roll_has_one_face_for_each_die(roll):
    assert allows(table(dice="2d8"), "roll 8 1")
    assert not allows(table(dice="2d8"), roll)
    assert not allows(table(), roll)


def test_a_preset_sets_the_keys_that_are_left_out():
    rules = table(preset="Bank", start=2000).rules
    assert (rules["start"], rules["money"], rules["dice"]) == (2000, True, "2d6")
