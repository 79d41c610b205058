"""Random presses, holds and restarts, with the longest names and the largest amounts."""

import importlib
import pkgutil
import random
from collections import Counter

import pytest

import glovebox
from glovebox.app import catalogue
from glovebox.match.hall import Hall
from glovebox.match.kinds import KINDS
from glovebox.match.throws import Throws
from glovebox.screens.seats import kinds_for
from glovebox.storage import documents, saves, settings
from glovebox.ui.screen import Screen
from support.device import Device, begin, layout_faults

NAMES = [
    "W" * 40,
    "Mmmmmmmmmm",
    "Wwwwwwwm",
    "李小龍",
    "Zoë {0} %s",
    "Œœßßß",
    "O'Neil-M",
    "M" * 39,
    "7",
]
LARGEST = {
    "petrol-panic": {
        "start_cash": 999,
        "start_gas": [99] * 4,
        "buy_price": [99, 1, 99, 1, 99, 99],
        "sell_price": [99] * 6,
        "final_price": [99] * 4,
        "gas_used": [9, 0, 9, 1, 9, 9],
        "finish": 99,
        "tolls": [{"space": space, "price": 99} for space in (1, 2, 50, 90, 97, 98)],
        "final_turns": 20,
    },
    "fourth-of-july": {"rounds": 30, "rows": 9},
    "table": {"money": True, "start": 99_999, "minutes": 180, "pot": True, "dice": "6d100"},
}
SMALLEST = {
    "petrol-panic": {
        "start_cash": 3,
        "finish": 10,
        "tolls": [{"space": 3, "price": 4}, {"space": 6, "price": 12}],
        "final_turns": 1,
        "tank": 6,
    },
    "fourth-of-july": {"rounds": 1, "rows": 3},
    "table": {"minutes": 1, "low_wins": True, "dice": "2d4", "delay": 2, "turn_seconds": 5},
}
MARKS = ([0, 0x3FE, 0x3FF, 0x3FF, 0x3FF, 0x3FE], [0, 0x3FE, 0x203, 0x2BB, 0x203, 0x3FE])
PRESSES_A_SITTING = 250


def every_screen():
    """The names of all the screens that a person can meet without a bug."""
    for module in pkgutil.walk_packages(glovebox.__path__, "glovebox."):
        if module.name.split(".")[1] in ("app", "games", "screens", "ui"):
            importlib.import_module(module.name)
    found, classes = set(), [Screen]
    while classes:
        classes += classes.pop().__subclasses__()
        found |= {screen.__name__ for screen in classes}
    return found - {"Crash", "HallDoor", "Pages", "Play", "Progress", "Scene", "_KeyWatcher"}


def lay_the_table(device, chance):
    """A blank device, or one with a game begun that has something extreme about it."""
    if chance.random() < 0.8:
        settings.save_names(device.files, chance.sample(NAMES, len(NAMES)))
    documents.save(device.files, settings.SETTINGS, {"hints": chance.random() < 0.3})
    if chance.random() < 0.25:
        return
    game_id = chance.choice([*catalogue.IDS, "petrol-panic"])
    rules = (
        catalogue.find(game_id)
        .house_rules()
        .resolve(chance.choice([LARGEST, SMALLEST]).get(game_id, {}))
    )
    if game_id == "petrol-panic":
        rules["toll_mercy"] = chance.random() < 0.3
    settings.save_rules(device.files, game_id, rules)
    fewest, most = catalogue.find(game_id).SEATS
    seats = chance.choice([fewest, most, chance.randint(fewest, most)])
    kinds = [
        chance.choice(["device", "device", *kinds_for(catalogue.find(game_id))])
        for _ in range(seats)
    ]
    match = begin(device.files, game_id, chance.sample(NAMES, seats), kinds, **rules)
    for seat in range(1, seats + 1):
        for event in (
            ("fix", seat, "cash", chance.choice([99_999, 50_000, 999, 98, 0])),
            ("fix", seat, "gas", chance.choice([9_999, 5_000, 0])),
            ("fix", seat, "space", chance.choice([96, 98, 9])),
            (chance.choice(["add", "take"]), seat, 900_000),
            ("time", 86_400),
        ):
            if chance.random() < 0.5 and match.game.allows(event):
                match.play(event)
    match.journal.close()


def go_aside(device, chance, place):
    """Into the roller, or into a hall of fame that has some games to show."""
    for _ in range(6):
        match = begin(device.files, "table", chance.sample(NAMES, chance.randint(2, 8)))
        match.play(("add", chance.randint(1, 2), 900_000), ("end",))
        match.journal.seal()
        saves.retire(device.files, match.journal.stem, saves.FINISHED)
    device.power_on().press("L L L L C" if place == "dice" else "R " * len(catalogue.IDS) + "R C")


def standing(device):
    match = device.match
    return match and (match.game_id, list(match.history.events()), match.kinds[:])


def sit(device, chance, seen):
    gadget = device.gadget
    weights = chance.choice([(2, 3, 3, 1), (1, 6, 2, 1), (1, 2, 4, 1)])
    for _ in range(PRESSES_A_SITTING):
        key = chance.choices("LCRB", weights)[0]
        luck = chance.random()
        if luck < 0.01:
            before = standing(device)
            gadget = device.power_on(settle=False, holding=key if luck < 0.002 else "").gadget
            if before and standing(device):
                assert standing(device) == before
            look(device, seen)
            gadget.run(100)
            gadget.set_key(key, False)
        else:
            gadget.tap(key, chance.choice([1500, 2500, 9000]) if luck < 0.06 else 60)
        look(device, seen)
        gadget.run(chance.choice([20, 150, 450, 450, 450, 450, 3100]))
        look(device, seen)


def look(device, seen):
    gadget = device.gadget
    seen[type(gadget.app.screen).__name__] += 1
    assert "Oops" not in gadget.text().title(), device.files.read(settings.CRASH).decode()
    assert not layout_faults(gadget.canvas), gadget.text()
    if gadget.canvas.captions:
        assert mark_of(gadget.canvas.frame) in MARKS, gadget.text()
    assert (
        gadget.frame() == gadget.canvas.frame or not gadget.hardware.oled.lit or seen_askew(device)
    )


def mark_of(frame):
    """The corner's columns from row 54 down, with the blank one before them."""
    return [frame[6 * 128 + x] >> 6 | frame[7 * 128 + x] << 2 for x in range(122, 128)]


def seen_askew(device):
    chosen = device.gadget.app.context.preferences.settings
    return chosen["flip"] or chosen["panel"] != "ssd1306"


def find_the_way_home(device):
    """No screen is a dead end: B leads out of it, to a screen with a way home."""
    gadget = device.gadget
    for _ in range(60):
        gadget.run(1700)
        screen, keys = type(gadget.app.screen).__name__, device.keys
        if screen == "Home":
            return
        if keys is None:
            gadget.tap("C", 2500)
        elif screen == "GameMenu":
            while "> Home" not in gadget.text().replace("  ", " "):
                gadget.tap("L")
                gadget.run(20)
            gadget.run(450)
            gadget.tap("C")
        elif keys[2] == "MENU" or "LEAVE?\nThese" in gadget.text():
            gadget.tap("R")
        else:
            gadget.tap("C" if screen.endswith(("Play", "Trade")) else "B")
    raise AssertionError(f"no way home from\n{gadget.text()}")


@pytest.mark.soak
@pytest.mark.parametrize("share", range(4))
def test_any_presses_give_no_exception_dead_end_stray_text_or_illegal_event(share, soak, tmp_path):
    seen = Counter()
    sittings = 200 if soak else 12
    for sitting in range(sittings):
        chance = random.Random(f"{share}/{sitting}")
        folder = tmp_path / str(sitting)
        folder.mkdir()
        device = Device(folder, seed=sitting)
        if sitting % 2:
            device.on_cells(4400 - 1100 * (sitting % 3 == 0))
        if sitting % 20 < 18:
            lay_the_table(device, chance)
            device.power_on(settle=False)
        else:
            go_aside(device, chance, "hall" if sitting % 2 else "dice")
        sit(device, chance, seen)
        find_the_way_home(device)
        device.gadget.unplug()
        for game_id in catalogue.IDS:  # loading checks every stored event against the rules
            for stem in saves.stems(device.files, game_id):
                match = catalogue.stored_match(device.files, stem).load()
                assert not match.journal.damaged
                assert set(match.kinds) <= set(KINDS)
    print(f"{sittings * PRESSES_A_SITTING} presses, over {len(seen)} kinds of screen")
    assert set(seen) == every_screen() if soak else len(seen) > len(every_screen()) // 2


def test_any_presses_in_the_roller_and_the_hall_of_fame(tmp_path):
    seen = Counter()
    for sitting in range(8):
        chance = random.Random(sitting)
        (tmp_path / str(sitting)).mkdir()
        device = Device(tmp_path / str(sitting), seed=sitting)
        go_aside(device, chance, "hall" if sitting % 2 else "dice")
        sit(device, chance, seen)
        find_the_way_home(device)
        device.gadget.unplug()
        assert not Throws(device.files).damaged
        assert not Hall(device.files).damaged
    assert set(seen) >= {"Roller", "DiceMenu", "DiceEditor", "DiceChoice", "DiceChart"}
    assert set(seen) >= {"HallOfFame", "Standings", "OldGame", "Scores", "Ledger"}
