"""Turns the unix port into the board that the first line of input describes, and boots it."""

import builtins
import json
import sys

import vfs

from glovebox_host.virtual.inside import stand_ins
from glovebox_host.virtual.inside.repl import Repl
from glovebox_host.virtual.inside.world import World

world = World(*json.loads(sys.stdin.readline()))
world.answer(None)
builtins.print = world.print
sys.modules.update(stand_ins.modules(world))
vfs.umount("/")  # from here on, nothing on the board can reach the laptop's files
vfs.mount(world.flash.filesystem(), "/")
Repl(world).run()
