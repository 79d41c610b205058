"""Reads every file of a data folder, under either runtime.

Usage: open_data_folder.py FLASH_ROOT. Prints what it read as JSON.
"""

import json
import sys

from glovebox.app import catalogue
from glovebox.drivers import profiles
from glovebox.match.match import Match
from glovebox.match.record import as_record
from glovebox.match.tray import Tray
from glovebox.storage import settings, shelf
from glovebox.storage.files import Files


def contents(files):
    saves = {}
    for journal in shelf.stored(files):
        match = Match(journal)
        match.load()
        saves[journal.stem] = dict(as_record(match), over=match.game.over, damaged=journal.damaged)
    tray = Tray(files)
    shown = ("count", "sides", "faces", "totals", "bars", "damaged", "too_new")
    return {
        "saves": saves,
        "roller": {key: getattr(tray, key) for key in shown},
        "settings": settings.load_settings(files),
        "names": settings.load_names(files),
        "pins": profiles.wiring(files, "Pico with RP2040")[1],
        "rules": {game_id: settings.load_rules(files, game_id) for game_id in catalogue.IDS},
    }


print(json.dumps(contents(Files(sys.argv[1]))))
