"""Keeps code in RAM while there is room, and lets go of what is unused when there is not.

A stock image runs bytecode from RAM, and the whole firmware would not fit. So most of it is
imported late, inside functions, and can be imported again.
"""

import gc
import sys

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import TypeVar

    from glovebox.ui.screen import Screen

    _T = TypeVar("_T")

# Free does not mean usable: the heap is in pieces, and on an ESP32 some of it is not yet claimed.
RESERVE = 36_000


class Memory:
    def __init__(
        self,
        free: "Callable[[], int]",
        resident: list[str],
        in_use: "Callable[[], Sequence[object]]",
    ) -> None:
        """The `resident` modules always stay. So does the code of the objects `in_use`."""
        self._free = free
        self._in_use = in_use
        self._resident = resident
        self._roomy_with = 0  # how many modules were loaded when there was last seen to be room
        self._released_with = 0  # and how many were left by the last release
        self._gave_up = (0, 0)  # on which screen, and with how many

    def retrying(self, load: "Callable[[], _T]") -> "_T":
        self.make_room()
        try:
            return load()
        except MemoryError:
            self.release()
            return load()

    def make_room(self) -> None:
        """Before more is loaded, so that the end of a small heap stays in one piece."""
        if self._released_with != len(sys.modules) and not self._has_room():
            self.release()

    def look_ahead(self, screen: "Screen") -> "Iterator[object]":
        """The screen's pieces of work, for as long as there is room or room can be made."""
        if self._gave_up == (id(screen), len(sys.modules)):
            return
        for second_try in (False, True):
            if second_try:
                self.release()
            pieces = screen.ahead()
            try:
                while self._has_room():
                    yield next(pieces)
            except StopIteration:
                return
            except MemoryError:
                pass
        if self._free() < RESERVE // 2:
            self.release()
        self._gave_up = (id(screen), len(sys.modules))

    def release(self) -> None:
        """Forgets each late module that nothing in use can reach by its imports."""
        if sys.implementation.name != "micropython":
            return  # a laptop has RAM to spare, and its other code may hold on to these classes
        unused = [
            name
            for name, module in sys.modules.items()
            if name not in self._resident
            and name.startswith("glovebox.")
            and not hasattr(module, "__path__")
        ]
        reached = list(self._in_use())
        while reached:
            name = _home_of(reached.pop())
            if name in unused:
                unused.remove(name)
                reached.extend(sys.modules[name].__dict__.values())
        for name in unused:
            package, child = name.rsplit(".", 1)
            del sys.modules[name]
            sys.modules[package].__dict__.pop(child, None)
        gc.collect()
        self._released_with = len(sys.modules)

    def _has_room(self) -> bool:
        if len(sys.modules) != self._roomy_with:  # asking takes milliseconds
            if self._free() < RESERVE:
                gc.collect()
                if self._free() < RESERVE:
                    return False
            self._roomy_with = len(sys.modules)
        return True


def _home_of(thing: object) -> object:
    """The name of the module that made this module, function, class or instance."""
    if isinstance(thing, type(gc)):
        return thing.__name__
    names = getattr(thing, "__globals__", None)
    return names["__name__"] if names else getattr(thing, "__module__", None)
