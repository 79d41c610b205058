"""The set-up menu of a game that is about to start: each seat's name and kind, and the rules."""

from glovebox import const
from glovebox.screens.lobby import COLOURS, preset_name
from glovebox.screens.seats import KIND_NAMES, kinds_for
from glovebox.ui import names
from glovebox.ui.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.screens.lobby import Lobby
    from glovebox.ui.menu import Item


class SetUp(Menu):
    def __init__(self, app: "App", lobby: "Lobby") -> None:
        super().__init__(app, "Set up", self._top_items)
        self._lobby = lobby

    def _top_items(self) -> "list[Item]":
        app, lobby = self.app, self._lobby
        items: list[Item] = [
            ("%d  %s" % (seat + 1, label), KIND_NAMES[lobby.kinds[seat]], self._open_seat, seat)
            for seat, label in enumerate(names.labels(lobby.names()))
        ]
        preset = preset_name(lobby.game_id, app.preferences.rules(lobby.game_id))
        items.append(("House rules", preset, app.visit, "rule_editor", lobby.game_id))
        items.append(("How to play", "", app.visit, "guide", lobby.game_id))
        return items

    def _open_seat(self, seat: int) -> None:
        self.app.push(Menu(self.app, "Seat %d" % (seat + 1), lambda: self._seat_items(seat)))

    def _seat_items(self, seat: int) -> "list[Item]":
        lobby = self._lobby
        items: list[Item] = [("Name", _shown(lobby.roster[seat]), self._open_names, seat)]
        if len(kinds_for(lobby.game_id)) > 1:
            items.insert(0, ("Plays as", KIND_NAMES[lobby.kinds[seat]], self._next_kind, seat))
        if seat:
            items.append(("Goes first", "", self._go_first, seat))
        return items

    def _next_kind(self, seat: int) -> None:
        kinds, offered = self._lobby.kinds, kinds_for(self._lobby.game_id)
        kinds[seat] = offered[(offered.index(kinds[seat]) + 1) % len(offered)]

    def _go_first(self, seat: int) -> None:
        lobby = self._lobby
        seated = lobby.names()
        lobby.kinds = lobby.kinds[seat:] + lobby.kinds[:seat]
        self._remember(seated[seat:] + seated[:seat] + lobby.roster[len(seated) :])
        self.app.pop()

    def _open_names(self, seat: int) -> None:
        def take(name: str) -> None:
            self._name_seat(seat, name)
            self.app.pop()

        items: list[Item] = [("Spell a name", "", self.app.visit, "speller", take)]
        items += [(_shown(name), "", take, name) for name in self._lobby.roster]
        self.app.push(Menu(self.app, "Name", lambda: items))

    def _name_seat(self, seat: int, name: str) -> None:
        roster = self._lobby.roster
        known = [known.upper() for known in roster]
        if name.upper() in known:
            at = known.index(name.upper())
            roster[seat], roster[at] = roster[at], roster[seat]
        else:
            roster.insert(len(self._lobby.kinds), roster[seat])
            roster[seat] = name
        self._remember(roster)

    def _remember(self, roster: list[str]) -> None:
        seats = len(self._lobby.kinds)
        unseated = [name for name in roster[seats:] if name not in COLOURS]
        self.app.preferences.set_names(roster[:seats] + unseated)
        self._lobby.roster = self._lobby.load_roster()


def _shown(name: str) -> str:
    return names.fold(name) or "(no Latin letters)"


open_screen = SetUp
