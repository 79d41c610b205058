"""Petrol Panic, ruling by ruling. Lists are in seat order, and `turn` counts from 0."""

import pytest

from glovebox.engine.game import IllegalEventError
from support.playing import allows, choices, play, start

IDLE = "roll 1, pass,"


def petrol(events="", seats=2, **rules):
    return start("petrol-panic", seats, events, **rules)


def player(game, seat):
    state = game.player_state(seat - 1)
    return state["cash"], state["gas"], state["space"], state["status"]


def statuses(game):
    return [game.player_state(seat)["status"] for seat in range(game.seats)]


def on_toll(cash, gas=5, **rules):
    """The first seat starts its turn on the unpaid $5 toll at space 10."""
    return petrol(f"fix 1 space 10, fix 1 cash {cash}, fix 1 gas {gas}", **rules)


def parks(seat):
    return f"fix {seat} space 39, roll 1, drive,"


# The numbers


def test_all_start_with_60_dollars_and_later_seats_with_more_gas():
    game = petrol(seats=4)
    assert [player(game, n) for n in (1, 2, 3, 4)] == [(60, g, 0, "driving") for g in (5, 6, 7, 8)]
    assert game.turn == 0


@pytest.mark.parametrize(
    ("roll", "burnt", "buy", "sell"),
    [(1, 0, 6, 3), (2, 1, 5, 2), (3, 1, 4, 2), (4, 2, 3, 1), (5, 2, 2, 1), (6, 2, 2, 1)],
)
def test_the_roll_sets_the_distance_the_gas_and_both_prices(roll, burnt, buy, sell):
    assert player(petrol(f"roll {roll}, drive"), 1) == (60, 5 - burnt, roll, "driving")
    assert player(petrol(f"roll {roll}, buy 3"), 1) == (60 - 3 * buy, 8, 0, "driving")
    assert player(petrol(f"roll {roll}, sell 3"), 1) == (60 + 3 * sell, 2, 0, "driving")


def test_no_purchase_takes_a_player_past_9999_gallons():
    game = petrol("fix 1 gas 9997, roll 6")
    assert allows(game, "buy 2")
    assert not allows(game, "buy 3")


def test_no_sale_takes_a_player_past_99999_dollars():
    game = petrol("fix 1 cash 99993, roll 1")
    assert allows(game, "sell 2")
    assert not allows(game, "sell 3")


def test_the_final_sale_is_not_capped():
    game = petrol("fix 1 cash 99999, fix 1 gas 9999," + parks(1))
    assert game.cash[0] == 99_999 + 4 * 9_999


# A turn


def test_a_turn_is_one_roll_and_one_choice():
    game = petrol()
    assert choices(game) == {"roll"}
    assert choices(play(game, "roll 3")) == {"drive", "buy", "sell", "pass"}
    assert (play(game, "buy 1").turn, choices(game)) == (1, {"roll"})


@pytest.mark.parametrize("event", ["roll 0", "roll 7", "roll", "roll 1 2", "roll six", "fly", ""])
def test_a_die_has_six_faces(event):
    assert not allows(petrol(), event)


@pytest.mark.parametrize("event", ["buy 0", "sell 0", "buy -1", "sell -1", "buy", "drive 3"])
def test_a_trade_is_of_at_least_one_gallon(event):
    assert not allows(petrol("roll 3"), event)


def test_there_is_no_credit_in_cash_or_in_gas():
    game = petrol("roll 1")
    assert allows(game, "buy 10") and not allows(game, "buy 11")
    assert allows(game, "sell 5") and not allows(game, "sell 6")


def test_passing_is_legal_with_nothing_and_changes_nothing():
    game = petrol("fix 1 cash 0, fix 1 gas 0, roll 4")
    assert choices(game) == {"pass"}
    assert player(play(game, "pass"), 1) == (0, 0, 0, "driving")


def test_a_drive_needs_all_of_its_gas():
    assert not allows(petrol("fix 1 gas 1, roll 4"), "drive")
    assert allows(petrol("fix 1 gas 2, roll 4"), "drive")


def test_a_player_with_no_gas_and_no_cash_moves_for_free_on_a_one():
    assert player(petrol("fix 1 cash 0, fix 1 gas 0, roll 1, drive"), 1) == (0, 0, 1, "driving")


def test_a_drive_stops_at_the_first_toll_and_costs_the_full_gas():
    game = petrol("roll 6, drive", tolls=[{"space": 3, "price": 1}, {"space": 1, "price": 1}])
    assert player(game, 1) == (60, 3, 1, "driving")


def test_pawns_may_share_a_space():
    assert petrol("roll 3, drive, roll 3, drive").space == [3, 3]


def test_paying_on_landing_earns_a_roll_with_every_choice_open():
    game = petrol("fix 1 space 8, roll 2, drive")
    assert choices(game) == {"pay", "wait"}
    play(game, "pay, roll 3")
    assert (game.turn, game.cash[0], choices(game)) == (0, 55, {"drive", "buy", "sell", "pass"})


def test_bonus_rolls_chain():
    tolls = [{"space": 2, "price": 5}, {"space": 3, "price": 7}]
    game = petrol("roll 2, drive, pay, roll 1, drive, pay, roll 1, drive", tolls=tolls)
    assert (player(game, 1), game.turn) == ((48, 4, 4, "driving"), 1)


def test_waiting_on_landing_ends_the_turn_with_the_toll_still_owed():
    game = petrol("fix 1 space 9, roll 1, drive, wait")
    assert (game.turn, game.cash[0]) == (1, 60)
    assert choices(play(game, IDLE)) == {"pay", "wait"}


def test_landing_short_of_the_toll_ends_the_turn_by_itself():
    game = petrol("fix 1 space 9, fix 1 cash 4, roll 1, drive")
    assert (game.turn, choices(game), statuses(game)) == (1, {"roll"}, ["driving"] * 2)


def test_the_exact_price_is_enough_for_a_toll():
    assert petrol("fix 1 space 9, fix 1 cash 5, roll 1, drive, pay").cash[0] == 0


def test_paying_at_the_start_of_a_turn_earns_no_bonus():
    game = play(on_toll(cash=5), "pay, roll 2, drive")
    assert (player(game, 1), game.turn) == ((0, 4, 12, "driving"), 1)


def test_waiting_at_the_start_of_a_turn_allows_trade_but_no_drive():
    game = play(on_toll(cash=60), "wait")
    assert choices(game) == {"roll"}
    assert choices(play(game, "roll 2")) == {"buy", "sell", "pass"}


def test_spending_the_toll_money_while_waiting_leads_to_a_rescue_roll_and_not_straight_out():
    game = play(on_toll(cash=6), "wait, roll 6, buy 3," + IDLE)
    assert (statuses(game), choices(game)) == (["driving"] * 2, {"roll"})
    assert choices(play(game, "roll 1")) == {"sell", "pass"}


def test_every_player_pays_every_toll():
    game = play(on_toll(cash=60), "pay," + IDLE + "fix 2 space 9, roll 1, drive")
    assert (game.turn, choices(game)) == (1, {"pay", "wait"})


def test_a_toll_is_paid_once_however_long_the_pawn_stays():
    game = play(on_toll(cash=60), "pay," + IDLE * 2)
    assert choices(game) == {"roll"}
    assert player(play(game, "roll 1, drive"), 1) == (55, 5, 11, "driving")


def test_a_rescue_roll_allows_only_selling_or_passing():
    game = on_toll(cash=4)
    assert choices(game) == {"roll"}
    assert choices(play(game, "roll 6")) == {"sell", "pass"}


def test_a_rescue_that_raises_the_money_ends_the_turn_and_the_toll_waits_for_the_next():
    game = play(on_toll(cash=2), "roll 1, sell 1")
    assert (player(game, 1), game.turn) == ((5, 4, 10, "driving"), 1)
    assert choices(play(game, IDLE)) == {"pay", "wait"}


@pytest.mark.parametrize(("choice", "cash", "gas"), [("pass", 1, 5), ("sell 3", 4, 2)])
def test_a_player_still_short_after_the_rescue_is_out_as_they_stand(choice, cash, gas):
    assert player(play(on_toll(cash=1), f"roll 6, {choice}"), 1) == (cash, gas, 10, "out")


# The end


@pytest.mark.parametrize("roll", [4, 6])
def test_reaching_or_passing_the_finish_parks_on_it_and_sells_all_gas(roll):
    game = petrol(f"fix 1 space 36, roll {roll}, drive")
    assert player(game, 1) == (60 + 3 * 4, 0, 40, "parked")


def test_the_final_price_falls_with_each_place():
    game = petrol(parks(1) + parks(2) + parks(3) + parks(4), seats=4, start_gas=[10] * 4)
    assert game.cash == [100, 90, 80, 70]


def test_players_who_are_out_take_no_place():
    game = play(on_toll(cash=0), "roll 1, pass," + parks(2))
    assert game.cash[1] == 60 + 6 * 4


def test_players_before_and_after_the_first_arrival_all_get_five_more_turns():
    game = petrol(IDLE + parks(2) + IDLE * 8, seats=3)
    assert statuses(game) == ["driving", "parked", "driving"]
    assert statuses(play(game, IDLE)) == ["driving", "parked", "out"]
    assert play(game, IDLE).over


def test_a_bonus_roll_uses_no_final_turn():
    game = petrol(parks(1) + "fix 2 space 9, roll 1, drive, pay," + IDLE, final_turns=2)
    assert not game.over
    assert play(game, IDLE).over


def test_arriving_on_the_last_turn_counts():
    assert statuses(petrol(parks(1) + IDLE * 4 + parks(2))) == ["parked", "parked"]


def test_a_second_arrival_does_not_restart_the_count():
    game = petrol(parks(1) + IDLE * 2 + parks(2) + IDLE, seats=3, final_turns=2)
    assert statuses(game) == ["parked", "parked", "out"]


def test_the_last_player_left_must_still_reach_the_lot():
    game = petrol("leave 1," + IDLE * 20)
    assert (game.over, game.winners()) == (False, [])
    assert play(game, parks(2)).winners() == [1]


def test_the_richest_parked_player_wins_and_not_the_first():
    assert petrol(parks(1) + "fix 2 cash 100," + parks(2)).winners() == [1]


def test_a_rich_player_who_is_out_does_not_win():
    assert petrol("fix 2 cash 999," + parks(1) + IDLE * 5).winners() == [0]


def test_ties_are_shared():
    assert petrol(parks(1) + parks(2), start_gas=[3, 4, 0, 0]).winners() == [0, 1]


def test_nobody_wins_if_nobody_parked():
    game = play(on_toll(cash=0), "leave 2, roll 1, pass")
    assert (game.over, game.winners()) == (True, [])


# Corrections and leaving


@pytest.mark.parametrize("so_far", ["", "roll 3", "fix 1 space 9, roll 1, drive"])
def test_the_turn_passes_when_its_player_leaves(so_far):
    game = petrol(so_far + ", leave 1")
    assert (statuses(game), game.turn, choices(game)) == (["out", "driving"], 1, {"roll"})


def test_another_player_leaving_does_not_disturb_the_turn():
    game = petrol("roll 3, leave 2, drive", seats=3)
    assert (game.space[0], game.turn) == (3, 2)


@pytest.mark.parametrize("seat", [0, 1, 2, 4])
def test_corrections_apply_only_to_a_player_who_is_driving(seat):
    game = petrol(parks(1) + "leave 2", seats=3)
    assert allows(game, "fix 3 cash 1")
    assert not allows(game, f"fix {seat} cash 1")
    assert not allows(game, f"leave {seat}")


@pytest.mark.parametrize(("what", "most"), [("cash", 99_999), ("gas", 9_999), ("space", 39)])
def test_a_correction_stays_within_bounds(what, most):
    legal = [allows(petrol(), f"fix 2 {what} {n}") for n in (-1, 0, most, most + 1)]
    assert legal == [False, True, True, False]


def test_tolls_behind_a_moved_pawn_count_as_paid():
    game = play(on_toll(cash=60), "fix 1 space 21, roll 2, drive")
    assert player(game, 1) == (60, 4, 23, "driving")


def test_a_toll_under_a_moved_pawn_is_owed_even_if_it_was_paid_before():
    game = play(on_toll(cash=60), "pay, roll 1, drive, fix 1 space 10," + IDLE)
    assert choices(game) == {"pay", "wait"}


def test_a_toll_ahead_of_a_pawn_moved_back_stops_it_again():
    game = play(on_toll(cash=60), "pay, fix 1 space 8, roll 6, drive")
    assert (game.space[0], choices(game)) == (10, {"pay", "wait"})


def test_setting_the_space_that_a_pawn_is_on_does_not_bring_a_paid_toll_back():
    assert choices(play(on_toll(cash=60), "pay, fix 1 space 10")) == {"roll"}


def test_a_roll_stands_through_a_correction_and_the_choices_are_worked_out_afresh():
    game = petrol("roll 5, fix 1 gas 1")
    assert choices(game) == {"buy", "sell", "pass"}
    assert choices(play(game, "fix 1 gas 2, fix 1 space 10, fix 1 cash 4")) == {"sell", "pass"}
    assert play(game, "fix 1 space 11, drive").space[0] == 16


@pytest.mark.parametrize("fix", ["fix 1 cash 4", "fix 1 space 9"])
def test_a_correction_that_leaves_no_toll_to_pay_on_landing_ends_the_turn(fix):
    assert petrol(f"fix 1 space 9, roll 1, drive, {fix}").turn == 1


def test_nothing_is_legal_once_the_game_is_over():
    with pytest.raises(IllegalEventError, match="fix 1 cash 5"):
        petrol(parks(1) + parks(2) + "fix 1 cash 5")


# House rules


@pytest.mark.parametrize("gas", [0, 20])
def test_toll_mercy_leaves_no_cash_and_exactly_five_gallons_and_the_toll_paid(gas):
    game = play(on_toll(cash=3, gas=gas, toll_mercy=True), "roll 6, pass")
    assert (player(game, 1), game.turn) == ((0, 5, 10, "driving"), 1)
    assert allows(play(game, IDLE + "roll 2"), "drive")


def test_toll_mercy_is_not_shown_to_a_player_who_raises_the_money():
    game = play(on_toll(cash=3, toll_mercy=True), "roll 1, sell 1")
    assert player(game, 1) == (6, 4, 10, "driving")


def test_toll_mercy_gives_no_extra_final_turn():
    game = petrol(parks(1) + "fix 2 space 10, fix 2 cash 0," + IDLE, toll_mercy=True, final_turns=1)
    assert statuses(game) == ["parked", "out"]


@pytest.mark.parametrize("space", [8, 38])
def test_gas_by_distance_sets_the_cost_and_the_legality_of_a_shortened_drive(space):
    events = f"fix 1 space {space}, fix 1 gas 1, roll 6"
    assert not allows(petrol(events), "drive")
    assert player(petrol(events + ", drive", gas_by_distance=True), 1)[:3] == (60, 0, space + 2)


def test_no_purchase_may_overfill_the_tank():
    game = petrol("roll 6", tank=8)
    assert allows(game, "buy 3")
    assert not allows(game, "buy 4")


def test_starting_above_the_tank_is_legal_and_only_closes_buying():
    game = petrol("roll 6", tank=3)
    assert (game.gas[0], choices(game)) == (5, {"drive", "sell", "pass"})


def test_the_round_limit_starts_the_final_turns_once_all_have_had_that_many():
    game = petrol(IDLE * 8, round_limit=3, final_turns=2)
    assert statuses(game) == ["driving", "driving"]
    assert statuses(play(game, IDLE)) == ["out", "driving"]
    assert (play(game, IDLE).over, game.winners()) == (True, [])


def test_the_round_limit_waits_only_for_players_who_are_driving():
    game = petrol(IDLE * 2 + "leave 3," + IDLE * 2, seats=3, round_limit=1, final_turns=1)
    assert game.over


def test_an_arrival_after_the_round_limit_does_not_restart_the_final_turns():
    game = petrol(IDLE * 4 + parks(1) + IDLE, round_limit=1, final_turns=2)
    assert statuses(game) == ["parked", "out"]


def test_the_round_limit_does_not_restart_the_final_turns_after_an_arrival():
    assert petrol(parks(1) + IDLE * 3, round_limit=2, final_turns=3).over
