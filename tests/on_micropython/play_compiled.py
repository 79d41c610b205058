"""Plays a key script on the compiled firmware, and prints each picture and the last state."""

import json
import sys
from binascii import crc32, unhexlify

from glovebox.pack import Pack

order = json.loads(sys.stdin.readline())
with Pack():
    if order["native"]:
        from glovebox import drivers

        drivers.kernels_armv6m = __import__("kernels_native")
        sys.modules["glovebox.drivers.kernels_armv6m"] = drivers.kernels_armv6m
    from glovebox.storage.files import Files
    from glovebox_sim.gadget import Gadget

    dice = iter(unhexlify(order["dice"]))
    gadget = Gadget(Files("."), lambda _: bytes((next(dice),)))
    pictures = []
    for key in order["keys"]:
        gadget.press(key)
        pictures.append(crc32(gadget.frame()))
    match = gadget.app.context.session.match
    print(json.dumps({"pictures": pictures, "state": match and match.game.state(match.names)}))
