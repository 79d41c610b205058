"""Rolls the die that the firmware builds for itself.

Usage: roll_dice.py ROLLS SOURCE, where SOURCE is `os` or a seed. Prints the faces as JSON.
"""

import json
import os
import sys
import time

from glovebox.match.dice import Dice
from glovebox_sim.chance import SeededBytes
from glovebox_sim.gadget import Time


def main(rolls, source):
    urandom, clock = (os.urandom, time) if source == "os" else (SeededBytes(source), Time())
    dice = Dice(urandom, clock.ticks_us)
    faces = bytearray(int(rolls))
    for at in range(len(faces)):
        if clock is not time:
            clock.us += 1000  # an unhelpful clock: presses on the millisecond
        faces[at] = ord("0") + dice.roll()
    print(json.dumps(faces.decode()))


main(*sys.argv[1:])
