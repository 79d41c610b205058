"""A roll on the turn screen."""

from glovebox import const
from glovebox.ui.canvas import CENTRE, width
from glovebox.ui.fonts import DICE, LARGE, SMALL
from glovebox.ui.layout import LINES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.games.any_game.rules import AnyGame
    from glovebox.ui.canvas import Canvas

_PITCH = const(26)
_SIDE = const(22)


def draw_faces(canvas: "Canvas", game: "AnyGame") -> None:
    """In a row from the left edge."""
    pitch = min(_PITCH, 130 // len(game.faces))
    side = min(_SIDE, pitch - 1)
    font = LARGE if width(str(game.dice[0]), LARGE) < side - 2 else SMALL
    for at, face in enumerate(game.faces):
        x = at * pitch
        if pitch == _PITCH and game.dice[0] == 6:
            canvas.text(str(face), x, LINES[0], font=DICE)
        else:
            canvas.text(str(face), x + side // 2, 21 if font is LARGE else 24, CENTRE, font)
            canvas.outline(x, LINES[0], side, _SIDE)
