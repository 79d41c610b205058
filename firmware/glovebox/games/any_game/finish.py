"""Ending the game. Where the totals name no one winner, as in chess, the players do."""

from glovebox import const
from glovebox.ui.menu import Menu
from glovebox.ui.pages import Dialog, question
from glovebox.ui.screen import Call

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.games.any_game.screens import AnyGamePlay
    from glovebox.ui.menu import Row
    from glovebox.ui.screen import Answer


def finish(play: "AnyGamePlay") -> "Answer":
    leaders, end = play.game.leaders(), Call(play.commit, ("end",))
    if len(leaders) == 1:
        return question("End it?", "As things stand, %s wins." % play.names[leaders[0]], end)
    rows: list[Row] = [
        (play.names[seat], "", Call(play.commit, ("end", seat + 1))) for seat in leaders
    ]
    text = "The totals are level. Name the winner, or call it a tie."
    winner = Menu("Who won?", lambda: rows)
    return Dialog("End it?", text, (("WINNER", winner), ("NO", None), ("TIE", end)))
