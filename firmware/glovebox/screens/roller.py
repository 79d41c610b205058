"""The dice roller, for any game at all."""

from glovebox import const
from glovebox.drivers import piezo
from glovebox.match.throws import MOST_DICE, SIDES, Throws
from glovebox.screens import late
from glovebox.storage.settings import ROLLER
from glovebox.ui.canvas import CENTRE, RIGHT, width
from glovebox.ui.fonts import DICE, LARGE
from glovebox.ui.layout import LINES
from glovebox.ui.screen import BACK, NOTHING, REDRAW, Late, Screen
from glovebox.ui.tumble import Tumble

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.screens.context import Context
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Answer, Labels


class Roller(Screen):
    def __init__(self, context: "Context") -> None:
        session = context.session
        self._context = context
        self._tumble = Tumble()
        if not session.match:
            context.preferences.change("current", ROLLER)
        if not session.throws:
            session.throws = Throws(session.files)
            if session.throws.too_new:
                context.notify("Too new", "A newer Glovebox saved these dice, so none are kept.")
            if session.throws.damaged:
                context.notify("Damaged", "Earlier rolls were lost. Their files were set aside.")
        self._throws = session.throws

    def enter(self) -> "Answer":
        self._tumble.frames, self.busy = 0, False
        return None

    def labels(self) -> "Labels":
        return ("DICE", "ROLL", "CHART")

    def press(self, key: str) -> "Answer":
        context, throws = self._context, self._throws
        if self.busy:
            return NOTHING
        if key == "L":
            return DiceChoice(throws)
        if key == "R":
            return Late(late.histogram, throws.bars, throws.faces_per_bar())
        throws.roll(context.dice)
        context.piezo.play(piezo.RATTLE)
        self.wake_at, self.busy = self._tumble.start(context.now()), True
        return REDRAW

    def tick(self) -> "Answer":
        self.wake_at = self._tumble.turn(self._context.now())
        if self.wake_at:
            return REDRAW
        self._context.piezo.play(piezo.LANDING)
        return self.enter()

    def ahead(self) -> "Iterator[object]":
        yield late.histogram()

    def draw(self, canvas: "Canvas") -> None:
        throws = self._throws
        canvas.text("%dD%d" % (throws.count, throws.sides), 0, 1, font=LARGE)
        if self.busy:
            _draw_row(canvas, [self._tumble.face()] * min(5, throws.count), DICE, 18)
        elif throws.faces:
            canvas.text("= %d" % throws.totals[0], 128, 1, RIGHT, LARGE)
            self._draw_faces(canvas, [str(face) for face in throws.faces])
        else:
            canvas.text("Press ROLL", 64, LINES[1], CENTRE)
        line = "Before:" if len(throws.totals) > 1 else ""
        for total in throws.totals[1:]:
            if width("%s  %d" % (line, total)) > 128:
                break
            line = "%s  %d" % (line, total)
        canvas.text(self._context.warning() or line, 0, LINES[3])

    def _draw_faces(self, canvas: "Canvas", faces: list[str]) -> None:
        if self._throws.sides == 6 and len(faces) < 6:
            _draw_row(canvas, faces, DICE, 18)
        elif sum([width(face, LARGE) + 8 for face in faces]) <= 128:
            _draw_row(canvas, faces, LARGE, 22)
        else:
            half = (len(faces) + 1) // 2
            _draw_row(canvas, faces[:half], LARGE, 16)
            _draw_row(canvas, faces[half:], LARGE, 30)


def _draw_row(canvas: "Canvas", faces: list[str], font: bytes, y: int) -> None:
    widths = [width(face, font) for face in faces]
    gap = min(12, (128 - sum(widths)) // max(1, len(faces) - 1))
    x = (128 - sum(widths) - gap * (len(faces) - 1)) // 2
    for face in faces:
        x = canvas.text(face, x, y, font=font) + gap


class DiceChoice(Screen):
    steers = "LR"

    def __init__(self, throws: Throws) -> None:
        self._throws = throws
        self._count = throws.count
        self._sides = throws.sides

    def labels(self) -> "Labels":
        return ("COUNT", "OK", "SIDES")

    def press(self, key: str) -> "Answer":
        throws = self._throws
        if key == "L":
            self._count = self._count % MOST_DICE + 1
        elif key == "R":
            self._sides = SIDES[(SIDES.index(self._sides) + 1) % len(SIDES)]
        else:
            if (self._count, self._sides) != (throws.count, throws.sides):
                throws.choose(self._count, self._sides)
            return BACK
        return REDRAW

    def draw(self, canvas: "Canvas") -> None:
        canvas.text("WHICH DICE?", 0, 1, font=LARGE)
        canvas.text("%d D%d" % (self._count, self._sides), 64, 22, CENTRE, LARGE)
        canvas.text("New dice start a new chart", 64, LINES[3], CENTRE)
