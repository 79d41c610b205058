"""A roll on the screen, and the choice of dice to hold for the next throw."""

from glovebox import const
from glovebox.ui.canvas import CENTRE, width
from glovebox.ui.fonts import DICE, LARGE, POINTER, SMALL, UP
from glovebox.ui.layout import LINES, draw_title
from glovebox.ui.screen import REDRAW, Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.games.any_game.rules import AnyGame
    from glovebox.games.any_game.screens import AnyGamePlay
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Answer, Labels

_PITCH = const(26)
_SIDE = const(22)


def draw_faces(canvas: "Canvas", game: "AnyGame") -> int:
    """In a row from the left edge. Returns the distance from one to the next."""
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
    return pitch


class Hold(Screen):
    steers = "LR"

    def __init__(self, play: "AnyGamePlay") -> None:
        self._play = play
        self._faces = play.game.faces
        self._at = len(play.held)
        self._held = [at < self._at for at in range(len(self._faces))]

    def labels(self) -> "Labels":
        return (
            "FREE" if self._held[self._at] else "HOLD",
            "" if all(self._held) else "ROLL",
            POINTER,
        )

    def press(self, key: str) -> "Answer":
        if key == "C":
            held = [face for face, is_held in zip(self._faces, self._held) if is_held]
            return self._play.throw(held)
        if key == "L":
            self._held[self._at] = not self._held[self._at]
        self._at = (self._at + 1) % len(self._faces)
        return REDRAW

    def draw(self, canvas: "Canvas") -> None:
        draw_title(canvas, "Throw %d" % (self._play.game.throws + 1))
        pitch = draw_faces(canvas, self._play.game)
        for at, is_held in enumerate(self._held):
            if is_held:
                canvas.fill(at * pitch, 41, min(_SIDE, pitch - 1), 3)
        canvas.text(UP, self._at * pitch + pitch // 2 - 2, 45, CENTRE)
