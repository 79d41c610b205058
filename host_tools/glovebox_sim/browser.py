"""The MicroPython side of the web page: a gadget, and a look at the game on its table.

The page calls `Browser` and gets JSON back. Only strings and numbers cross over, since any other
object would be kept alive by a proxy on the far side.
"""

import json
from binascii import hexlify

from glovebox.app import catalogue
from glovebox.match.record import as_record
from glovebox.screens.context import View
from glovebox.screens.seats import line_up_for
from glovebox.storage import saves
from glovebox.storage.files import Files
from glovebox_sim.gadget import Gadget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Browser:
    def __init__(self, flash_root: str, random_byte: "Callable[[], int]") -> None:
        self._files = Files(flash_root)
        self._random_byte = random_byte

    def power_on(self) -> None:
        self._gadget = Gadget(self._files, self._urandom)
        self._moved: list[tuple[str, bool]] = []
        self._view = View(catalogue.GAMES[0])
        self._shown = (-1, -1, False)

    def power_off(self) -> None:
        self._gadget.unplug()

    def set_key(self, name: str, down: bool) -> None:
        """It reaches the pin at the next `step`, which says when that is."""
        self._moved.append((name, down))

    def call_off_keys(self) -> None:
        """The keys that are down will do nothing more, not even as they come up."""
        self._gadget.hardware.keys.spend()

    def step(self, now: int) -> str:
        """`now` is milliseconds since power-on. `picture` comes only if the panel has changed."""
        gadget = self._gadget
        gadget.time.ms = now
        while self._moved:
            gadget.wires.set_key(*self._moved.pop(0))
        gadget.step()
        view: dict[str, Any] = {"due_in": gadget.due_in(), "tone": gadget.wires.tone}
        panel = gadget.wires.panel
        assert panel
        showing = (gadget.app.display.frames, panel.contrast, panel.on)
        if showing != self._shown:
            self._shown = showing
            view["picture"] = {
                "frame": hexlify(gadget.frame()).decode(),
                "contrast": panel.contrast,
                "lit": panel.on,
                "lines": gadget.canvas.lines(),
                "labels": gadget.app.display.labels,
                "table": self._laid_out(),
            }
        return json.dumps(view)

    def saves(self) -> str:
        """The name of each stored game, oldest first."""
        return json.dumps([saves.name_of(stem) for stem in saves.stored(self._files)])

    def save(self, name: str) -> str:
        """One stored game: its record and how it stands. Null if it cannot be read."""
        for stem in saves.stored(self._files):
            if saves.name_of(stem) == name:
                try:
                    match = catalogue.stored_match(self._files, stem).load()
                except Exception:  # whatever is wrong with one save, the others still matter
                    break
                return json.dumps(
                    {
                        "title": catalogue.find(match.game_id).TITLE,
                        "state": match.game.state(match.names),
                        "damaged": match.journal.cut_short,
                        "record": as_record(match),
                    }
                )
        return "null"

    def _urandom(self, count: int) -> bytes:
        return bytes([self._random_byte() for _ in range(count)])

    def _laid_out(self) -> "dict[str, Any]":
        """The game in play, or else the one that would start. Other screens leave it as it is."""
        app = self._gadget.app
        view = self._view = app.view() or View(self._view.definition)
        definition = view.definition
        if not (view.match and view.game):
            rules = app.context.preferences.rules(definition.ID, definition.house_rules())
            seats = line_up_for(app.context, definition).count
            return {
                "game": definition.ID,
                "title": definition.TITLE,
                "rules": rules,
                "seats": seats,
            }
        state = view.game.state(view.match.names)
        if view.suspense:
            state["winners"] = []
        return {
            "game": definition.ID,
            "title": definition.TITLE,
            "rules": view.game.rules,
            "seats": view.game.seats,
            "state": state,
        }
