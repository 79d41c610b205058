"""Ending the game. The totals may not tell who won, as in chess, so the players can."""

from glovebox import const
from glovebox.ui.menu import Menu
from glovebox.ui.pages import Dialog
from glovebox.ui.screen import Call

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.games.any_game.screens import AnyGamePlay
    from glovebox.ui.menu import Row
    from glovebox.ui.screen import Answer


def finish(play: "AnyGamePlay") -> "Answer":
    game = play.game
    rows: list[Row] = [
        (play.names[seat], "", Call(play.commit, ("end", seat + 1)))
        for seat in game.standing()
        if seat not in game.gone
    ]
    text, agree = "The totals are level. Name the winner, or call it a tie.", "TIE"
    if len(leaders := game.leaders()) == 1:
        text, agree = "As things stand, %s wins." % play.names[leaders[0]], "YES"
    winner, end = Menu("Who won?", lambda: rows), Call(play.commit, ("end",))
    return Dialog("End it?", text, (("WINNER", winner), ("NO", None), (agree, end)))
