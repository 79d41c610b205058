"""Changes of player in mid-game: another die, a computer taking over, or leaving."""

from glovebox import const
from glovebox.screens.seats import KIND_NAMES, kinds_for
from glovebox.ui.menu import Menu
from glovebox.ui.pages import Question

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.screens.play import Play
    from glovebox.ui.menu import Item


class Players(Menu):
    def __init__(self, app: "App", play: "Play") -> None:
        super().__init__(app, "Players", self._top_items)
        self._play = play

    def _top_items(self) -> "list[Item]":
        play = self._play
        return [
            (play.names[seat], KIND_NAMES[play.match.kinds[seat]], self._open_player, seat)
            for seat in range(play.game.seats)
            if play.game.allows(("leave", seat + 1))
        ]

    def _open_player(self, seat: int) -> None:
        match = self._play.match
        items: list[Item] = [
            ("Play as " + KIND_NAMES[kind], "", self._set_kind, seat, kind)
            for kind in kinds_for(match.game_id)
            if kind != match.kinds[seat]
        ]
        items.append(("Leave the game", "", self._ask_leave, seat))
        self.app.push(Menu(self.app, self._play.names[seat], lambda: items))

    def _set_kind(self, seat: int, kind: str) -> None:
        self._play.match.set_kind(seat, kind)
        self.app.guard()
        self.app.pop_to_first()

    def _ask_leave(self, seat: int) -> None:
        def leave() -> None:
            self.app.pop_to_first()
            self._play.commit(("leave", seat + 1))

        text = "%s will be out of this game, and cannot win it." % self._play.names[seat]
        self.app.push(Question(self.app, "Leave?", text, leave))


open_screen = Players
