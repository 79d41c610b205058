import json
import subprocess
from pathlib import Path

from glovebox_sim import standings

RESULTS = [
    ("table", ["Ann", "Zoë"], ["Ann", "Zoë"]),
    ("table", ["Ann", "Ben"], []),
    ("petrol-panic", ["Ann", "Ben"], ["Ben"]),
]


def test_of_equal_wins_the_fewer_games_come_first():
    assert [tuple(standing.values()) for standing in standings.tally(RESULTS)] == [
        ("Ben", "petrol-panic", 1, 1),
        ("Zoë", "table", 1, 1),
        ("Ann", "table", 2, 1),
        ("Ann", "petrol-panic", 1, 0),
        ("Ben", "table", 1, 0),
    ]


def test_micropython_counts_alike(micropython):
    script = f"import json, standings; print(json.dumps(standings.tally({RESULTS!r})))"
    folder = Path(standings.__file__).parent
    printed = subprocess.check_output([micropython, "-c", script], cwd=folder)
    assert json.loads(printed) == standings.tally(RESULTS)
