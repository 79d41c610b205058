import importlib
import shutil
from pathlib import Path

from glovebox import games
from glovebox.app import catalogue
from glovebox_host.cli import main
from support.device import PAST_THE_GAMES, stored_rules


def test_a_new_game_is_one_folder_and_one_line_in_a_list(device, tmp_path, monkeypatch, capsys):
    folder = shutil.copytree(
        Path(games.__file__).with_name("any_game"), tmp_path / "new" / "old_maid"
    )
    for path in folder.glob("*.py"):
        source = path.read_text().replace("games.any_game", "games.old_maid")
        path.write_text(source.replace("Any Game", "Old Maid").replace('"table"', '"old-maid"'))
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(folder.parent)])
    game = importlib.import_module("glovebox.games.old_maid").GAME
    monkeypatch.setattr(catalogue, "GAMES", [*catalogue.GAMES, game])
    monkeypatch.setattr(catalogue, "IDS", [*catalogue.IDS, game.ID])

    assert "MAID" in device.power_on().press(PAST_THE_GAMES).text
    device.press("C R").choose("House rules", "Start with").type(1).press("B B C C")
    assert stored_rules(device.files, "old-maid")["start"] == 1
    assert "RED  BLUE\n1  1" in device.power_on().text
    assert main(["pull", "--state", str(tmp_path), "--out", str(tmp_path / "out")]) == 0
    assert main(["replay", "--json", *map(str, (tmp_path / "out").glob("*.json"))]) == 0
    assert '"turn": "Blue"' in capsys.readouterr().out
