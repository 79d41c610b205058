"""A die in the air. It gives nothing away, so the roll is saved meanwhile."""

from glovebox import const

_GLYPHS = const("789")  # of the dice font
_FRAME_MS = const(70)


class Tumble:
    def __init__(self) -> None:
        self.frames = 0  # still to come; 0 once it has landed

    def start(self, now: int) -> int:
        """Returns when the next frame is due."""
        self.frames = len(_GLYPHS)
        return now + _FRAME_MS

    def turn(self, now: int) -> int | None:
        self.frames -= 1
        return now + _FRAME_MS if self.frames else None

    def face(self) -> str:
        return _GLYPHS[-self.frames]
