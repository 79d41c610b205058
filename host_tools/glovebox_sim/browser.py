"""The MicroPython side of the web page: a gadget, and a look at the game on its table.

The page calls `Browser` and gets JSON back. Only strings and numbers cross over, since any other
object would be kept alive by a proxy on the far side.
"""

import json
from binascii import hexlify

from glovebox.app import catalogue
from glovebox.match.match import Match
from glovebox.match.record import as_record
from glovebox.storage import shelf
from glovebox.storage.files import Files
from glovebox_sim.gadget import Gadget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from glovebox.app.loop import App
    from glovebox.engine.game import Rules


class Browser:
    def __init__(self, flash_root: str, random_byte: "Callable[[], int]") -> None:
        self._files = Files(flash_root)
        self._random_byte = random_byte

    def power_on(self) -> None:
        self._gadget = Gadget(self._files, self._urandom)
        self._table = Table(self._gadget.app)
        self._shown = (-1, -1, False)

    def power_off(self) -> None:
        self._gadget.unplug()

    def set_key(self, name: str, down: bool) -> None:
        self._gadget.wires.set_key(name, down)

    def call_off_keys(self) -> None:
        """The keys that are down will do nothing more, not even as they come up."""
        self._gadget.hardware.keys.spend()

    def step(self, now: int) -> str:
        """`now` is milliseconds since power-on. `picture` comes only if the panel has changed."""
        gadget = self._gadget
        gadget.time.ms = now
        gadget.step()
        view: dict[str, Any] = {"due_in": gadget.due_in(), "tone": gadget.wires.tone}
        panel = gadget.wires.panel
        assert panel
        showing = (gadget.app.frames, panel.contrast, panel.on)
        if showing != self._shown:
            self._shown = showing
            view["picture"] = {
                "frame": hexlify(gadget.frame()).decode(),
                "contrast": panel.contrast,
                "lit": panel.on,
                "lines": gadget.canvas.lines(),
                "labels": gadget.app.screen.labels(),
                "table": self._table.look(),
            }
        return json.dumps(view)

    def saves(self) -> str:
        """The name of each stored game, oldest first."""
        return json.dumps([_name(journal.stem) for journal in shelf.stored(self._files)])

    def save(self, name: str) -> str:
        """One stored game: its record and how it stands. Null if it cannot be read."""
        for journal in shelf.stored(self._files):
            if _name(journal.stem) == name:
                match = Match(journal)
                try:
                    match.load()
                except Exception:  # whatever is wrong with one save, the others still matter
                    break
                return json.dumps(
                    {
                        "title": catalogue.find(match.game_id).TITLE,
                        "state": match.game.state(match.names),
                        "damaged": journal.damaged,
                        "record": as_record(match),
                    }
                )
        return "null"

    def _urandom(self, count: int) -> bytes:
        return bytes([self._random_byte() for _ in range(count)])


class Table:
    """Follows which game is laid out: the one in play, being set up, or on the home screen."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._match = app.matches.get(app.game_id)
        self._laid_out = _laid_out(catalogue.IDS[0])

    def look(self) -> "dict[str, Any]":
        screen: Any = self._app.screen
        if hasattr(screen, "match"):
            self._match = screen.match
        elif hasattr(screen, "roster"):  # a lobby
            self._match = None
            self._laid_out = _laid_out(screen.game_id, screen.rules, len(screen.kinds))
        elif self._app.is_first(screen):  # any other is a menu, which leaves the table as it is
            self._match = None
            card = getattr(screen, "card", 0)
            if card < len(catalogue.IDS):
                self._laid_out = _laid_out(catalogue.IDS[card])
        match = self._match
        if not match:
            return self._laid_out
        state = match.game.state(match.names)
        if screen.busy:
            state["winners"] = []  # the ending's show has yet to name them
        return dict(_laid_out(match.game_id, match.game.rules, len(match.names)), state=state)


def _laid_out(game_id: str, rules: "Rules | None" = None, seats: int = 0) -> "dict[str, Any]":
    about = catalogue.find(game_id)
    return {
        "game": game_id,
        "title": about.TITLE,
        "rules": rules or catalogue.find(game_id).house_rules().resolve({}),
        "seats": seats or about.SEATS[0],
    }


def _name(stem: str) -> str:
    return stem.split("/")[1]
