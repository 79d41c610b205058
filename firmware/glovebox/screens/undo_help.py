"""Says why a tap of B undid nothing. It is also the way to the menu in the middle of a turn."""

from glovebox import const
from glovebox.ui.pages import Notice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.screens.play import Play
    from glovebox.ui.screen import Labels


class UndoHelp(Notice):
    def __init__(self, app: "App", play: "Play") -> None:
        if play.match.last_choice() < 0:
            super().__init__(
                app, "Undo", "There is no choice to undo yet, and a roll always stands."
            )
        elif not play.match.undo_passes_a_roll():
            super().__init__(app, "Hold B", "to undo that correction.")
        else:
            text = (
                "to undo past this roll. The same roll comes up again, and the ledger will say so."
            )
            super().__init__(app, "Hold B", text)
        self._play = play

    def labels(self) -> "Labels":
        return ("SCORES", "OK", "MENU")

    def press(self, key: str) -> None:
        self.app.guard()
        self.app.pop()
        if key == "L":
            self._play.open_scores()
        elif key == "R":
            self._play.open_menu()

    def hold(self, key: str) -> None:
        if key == "B":
            self.app.pop()
            self._play.undo()


open_screen = UndoHelp
