"""The table for any game."""

TABLE = "table"


def test_the_table_passes_turns_and_counts_rounds(device):
    device.start(TABLE, kinds=["device"] * 8).press("C " * 9)
    assert device.text.startswith("BLUE")
    assert "Round 2" in device.text


def test_each_player_has_a_clock_that_runs_on_their_turn_only(device):
    device.start(TABLE).gadget.run(64_500)
    assert "1:05" in device.text
    device.press("C").gadget.run(6_500)
    assert device.press("C").game.seconds == [65, 7]


def test_the_clock_stops_while_the_menu_is_open(device):
    device.start(TABLE).press("R").gadget.run(120_000)
    assert "0:00" in device.press("B").text


def test_a_power_cut_takes_at_most_half_a_minute_off_a_clock(device):
    device.start(TABLE).gadget.run(100_000)
    assert 70 <= device.power_on().game.seconds[0] <= 100


def test_a_limit_counts_down_and_sounds_an_alarm(device):
    gadget = device.start(TABLE, minutes=1).gadget
    tones = []
    gadget.wires.on_tone = tones.append
    gadget.run(58_000)
    assert "0:02" in device.text
    assert not tones
    gadget.run(3_000)
    assert "TIME IS UP" in device.text
    assert tones


def test_a_table_that_is_left_on_stops_its_clock_and_its_writing(device):
    device.start(TABLE).gadget.run(2 * 3_600_000)
    assert device.game.seconds[0] <= 3601
    assert "The clock has stopped" in device.press("C").text
    assert device.press("C").text.startswith("RED")


def test_a_payment_is_previewed_saved_and_can_be_undone(device):
    device.start(TABLE, money=True, start=100).press("L").choose("RED", "Pays BLUE").press("L C")
    assert "RED: $100 -> $97" in device.text
    assert "BLUE: $100 -> $103" in device.text
    assert device.press("C").power_on().game.total == [97, 103]
    assert "BLU  +3 from RED  103" in device.press("R").choose("Ledger").text
    assert device.power_on().press("B").game.total == [100, 100]


def test_ending_the_game_names_the_winner(device):
    device.start(TABLE, low_wins=True).press("L").choose("RED", "Gains").type(1).press("R")
    assert device.choose("End the game").press("R").text.startswith("BLUE WINS!")
    assert "Game over" in device.press("R").choose("Scores").text


def test_undo_gives_no_time_back_within_a_turn(device):
    device.start(TABLE).gadget.run(20_000)
    device.press("hold-B L").choose("RED", "Gains").type(1).gadget.run(100_000)
    assert "2:07" in device.press("B").text
    assert device.game.total == [0, 0]


def test_the_alarm_sounds_behind_another_screen(device):
    device.start(TABLE, minutes=1).press("L")
    tones = []
    device.gadget.wires.on_tone = tones.append
    device.gadget.run(70_000)
    assert len([tone for tone in tones if tone]) == 3
