"""Says why a tap of B undid nothing. It is also the way to the menu in the middle of a turn."""

from glovebox import const
from glovebox.screens import late
from glovebox.ui.pages import Dialog
from glovebox.ui.screen import NOTHING, Late

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.screens.play import Play
    from glovebox.ui.screen import Answer


class UndoHelp(Dialog):
    def __init__(self, play: "Play") -> None:
        title, text = "Hold B", "to undo the last change."
        if play.match.last_choice < 0:
            title, text = "Undo", "There is no choice to undo yet, and a roll always stands."
        elif play.match.undo_takes_a_hold():
            text = (
                "to undo past this roll. The same roll comes up again, and the ledger will say so."
            )
        scores, menu = Late(late.scores, play), Late(late.game_menu, play)
        super().__init__(title, text, (("SCORES", scores), ("OK", None), ("MENU", menu)))
        self._play = play

    def hold(self, key: str) -> "Answer":
        return self._play.undo() if key == "B" else NOTHING
