import io
import sys

import pytest

from glovebox_host import cli
from support.virtual_boards import save_game


@pytest.mark.parametrize("command", cli.COMMANDS)
def test_every_command_explains_itself(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main([command, "--help"])
    assert f"usage: glovebox {command}" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437", "shift_jis"])
def test_what_the_console_cannot_show_is_escaped_and_the_work_is_done(
    tmp_path, monkeypatch, encoding
):
    def printed(*words):
        console = io.TextIOWrapper(io.BytesIO(), encoding)
        monkeypatch.setattr(sys, "stdout", console)
        monkeypatch.setattr(sys, "stderr", console)
        assert cli.main([str(word) for word in words]) == 0
        console.seek(0)
        return console.read()

    state, out = tmp_path / "state", tmp_path / "out"
    for _ in range(2):
        save_game(state, names=("민수", "Ben"))
    escaped = "\\ubbfc\\uc218"
    assert printed("pull", "--state", state, "--out", out).count(escaped) == 2
    assert escaped in printed("replay", *out.iterdir())
    assert escaped in printed("names", "민수", "--state", state)
