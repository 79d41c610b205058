import pytest

from glovebox.storage import shelf
from glovebox.storage.files import Files
from glovebox_host.formats.records import read_record
from support.virtual_boards import files_in, glovebox, play, refusal, save_game

FIRST = "000001-petrol-panic.json"


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def pull(state, out):
    return lambda: glovebox("pull", "--state", state, "--out", out)


def shelved(state, **game):
    """The log of a game that is done with."""
    match = save_game(state, **game)
    shelf.retire(Files(str(state)), match.journal, shelf.ABANDONED)
    return max(state.glob("*/abandoned/*.log"))


def test_a_record_holds_the_game_as_it_stands_with_its_seats_and_rewinds(state, out, pull):
    match = save_game(state, ["roll 5", "drive", "roll 2"], names=("Zoë", "Ben"))
    match.undo()
    match.journal.close()
    assert pull().status == 0
    record = read_record(out / FIRST)
    assert (record.players, record.seats) == (["Zoë", "Ben"], ["real", "real"])
    assert (record.events, record.rules) == ([("roll", 5)], match.game.rules)
    assert record.rewinds == [{"at": 1, "rolls": [{"seat": 2, "roll": 2}], "corrected": False}]
    assert glovebox("replay", out / FIRST).status == 0


def test_a_board_gives_the_same_records_and_is_not_written_to(state, out, pull, plug_in, tmp_path):
    shelved(state)
    save_game(state)
    (state / "glovebox-data" / "crash.txt").write_text("Traceback")
    saves = files_in(state)
    board = plug_in(saves)
    assert "Pulled 2 games" in pull().out
    assert glovebox("pull", "--port", board.port, "--out", tmp_path / "other").status == 0
    assert files_in(tmp_path / "other") == files_in(out)
    assert (out / "crash.txt").read_text() == "Traceback"
    assert (board.flash_writes(), files_in(state)) == (0, saves)


def test_damaged_and_newer_saves_draw_warnings_and_stop_no_other(state, out, pull):
    garbled, newer, cut, _ = (shelved(state) for _ in range(4))
    garbled.write_bytes(b"\xff" * 50)
    newer.write_bytes(b"GLOVEBOX 2\n")
    cut.write_bytes(cut.read_bytes()[:-1])
    status, _, err = pull()
    assert status == 0
    first, second, third = err.splitlines()
    assert "000001-petrol-panic is damaged from its start" in first
    assert "000002-petrol-panic was saved by a newer release" in second
    assert "000003-petrol-panic is damaged" in third
    assert [len(read_record(path).events) for path in sorted(out.iterdir())] == [1, 2]


def test_a_game_that_this_release_lacks_is_named(state, pull):
    state.mkdir()
    journal = shelf.new_journal(Files(str(state)), "chess")
    journal.begin({"game": "chess", "players": ["Mia"], "seats": ["real"], "rules": {}})
    journal.close()
    assert "000001-chess is of a game that this release lacks" in pull().err


def test_pulling_again_brings_a_record_up_to_date(state, out, pull):
    match = save_game(state)
    pull()
    play(match, "roll 2")
    pull()
    pull()
    assert list(files_in(out)) == [FIRST]
    assert len(read_record(out / FIRST).events) == 3


@pytest.mark.parametrize("change", ["edited", "undone", "not json"])
def test_a_file_that_holds_something_else_is_never_overwritten(state, out, pull, change):
    match = save_game(state)
    pull()
    if change == "undone":
        match.undo()
        match.journal.close()
    else:
        edited = (out / FIRST).read_text().replace("{", '{"expect": {},', 1)
        (out / FIRST).write_text(edited if change == "edited" else "notes")
    before = (out / FIRST).read_bytes()
    pull()
    pull()
    assert (out / FIRST).read_bytes() == before
    assert sorted(files_in(out)) == ["000001-petrol-panic-2.json", FIRST]


def test_names_cannot_steer_the_terminal(state, pull):
    save_game(state, names=("\x1b[2JMia", "Ben"))
    printed = pull().out
    assert "Mia" in printed
    assert "\x1b" not in printed


def test_a_mistyped_state_folder_is_refused_and_not_made(state, out):
    assert "is not a folder" in refusal("pull", "--state", state, "--out", out)
    assert not state.exists()


def test_a_pulled_cable_is_not_blamed_on_the_saves(state, out, plug_in):
    for _ in range(20):
        save_game(state)
    board = plug_in(files_in(state))
    board.unplug_at_byte(6000)
    assert "lost the board" in refusal("pull", "--port", board.port, "--out", out)
    assert 0 < len(files_in(out)) < 20
