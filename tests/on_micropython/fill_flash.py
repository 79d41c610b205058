"""Fills real littlefs, at each stage of a game, and plays on.

Usage: fill_flash.py GEOMETRY. Prints its findings as JSON.
"""

import json
import os
import sys

import evening
from witness import MOUNT, Moment, Sitting, faults_after, mount

from glovebox_sim.flash import BLOCK_SIZE, GEOMETRIES, Flash

_BALLAST = MOUNT + "/ballast"
_KEPT = ("petrol-panic", "roller")  # settings that flash refuses last only until power-off
# Each stage: the keys before flash fills, any damage, and what is done afterwards.
_STAGES = {
    "a blank device": ("", None, evening.Scene(evening.press, "C C")),
    "mid-game": ("C " * 30, None, None),
    "a damaged save": ("C " * 30, evening.garble_the_tail, None),
    "a second game": ("C C C C", None, evening.Scene(evening.abandon)),
    "the roller": ("L L L L C L L L L L R R R R R C C C", None, None),
}


def fill(spare_blocks):
    os.mkdir(_BALLAST)
    try:
        for number in range(999):
            with open(f"{_BALLAST}/{number:03}", "wb") as file:
                file.write(bytes(BLOCK_SIZE // 2))
    except OSError:
        for name in sorted(os.listdir(_BALLAST))[:spare_blocks]:
            os.remove(f"{_BALLAST}/{name}")


def make_room():
    for name in os.listdir(_BALLAST):
        os.remove(f"{_BALLAST}/{name}")


def try_stage(flash, before, spoil, after, spare_blocks):
    """Returns how many screens bore the warning, and the faults."""
    sitting = Sitting(flash, {}, 1).power_on()
    sitting.press(before)
    sitting.unplug()
    sitting = Sitting(flash, sitting.possible[-1], 2)
    if spoil:
        spoil(sitting.files)
    fill(spare_blocks)
    sitting.power_on()
    if after:
        after.play(sitting)
    warnings, promised = 0, []
    for _ in range(45):
        sitting.press("C")
        if sitting.showing == "Crash":
            return warnings, ["it crashed"]
        if "NOT SAVED" in sitting.text():
            warnings += 1
        elif not warnings:
            promised = [(flash.copy(), _as_shown(sitting))]
    faults = ["files pile up"] if len(sitting.files.names("damaged")) > 4 else []
    make_room()
    sitting.press("wait-11000 C C")
    if "NOT SAVED" in sitting.text():
        faults.append("the warning stayed")
    promised.append((flash.copy(), _as_shown(sitting)))
    sitting.unplug()
    for chip, moment in promised:  # the last screen with no warning, and the one after the relief
        mount(chip)
        make_room()
        faults += faults_after(chip, moment, 3, spoil)
    return warnings, faults


def _as_shown(sitting):
    facts = sitting.possible[-1]
    return Moment([{key: facts[key] for key in _KEPT if key in facts}], None)


def main(geometry):
    warnings, faults = {}, []
    for name, stage in _STAGES.items():
        for spare_blocks in range(3):
            flash = Flash(GEOMETRIES[geometry], blocks=32)
            warned, found = try_stage(flash, *stage, spare_blocks=spare_blocks)
            warnings.setdefault(name, []).append(warned)
            faults += [f"{name}, {spare_blocks} spare: {fault}" for fault in found]
    print(json.dumps({"warnings": warnings, "faults": faults}))


main(*sys.argv[1:])
