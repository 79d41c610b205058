"""The dice roller, for any game at all."""

from glovebox import const
from glovebox.drivers import piezo
from glovebox.match.tray import MOST_DICE, SIDES, Tray
from glovebox.screens import routes
from glovebox.ui.canvas import CENTRE, RIGHT, width
from glovebox.ui.fonts import DICE, LARGE, WARNING
from glovebox.ui.layout import LINES, TUMBLE, TUMBLE_FRAME_MS
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels


class Roller(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._tray = Tray(app.files)
        self._tumble = 0
        if self._tray.too_new:
            app.notify("Too new", "A newer Glovebox saved these dice, so new rolls are not kept.")
        else:
            self.journal = self._tray.journal
        if self._tray.damaged:
            app.notify("Damaged", "Earlier rolls were lost. Their files were set aside.")

    def labels(self) -> "Labels":
        return ("DICE", "ROLL", "CHART")

    def press(self, key: str) -> None:
        app, tray = self.app, self._tray
        if self._tumble:
            return
        if key == "L":
            app.guard()
            app.push(DiceChoice(app, tray))
        elif key == "R":
            app.visit("histogram", tray.bars, tray.faces_per_bar())
        else:
            app.guard()
            tray.roll(app.hardware.dice)
            app.sound(piezo.RATTLE)
            self._tumble = len(TUMBLE)
            self.enter()

    def enter(self) -> None:
        self.busy = self._tumble > 0
        self.wake_at = self.app.now + TUMBLE_FRAME_MS if self.busy else None

    def tick(self) -> None:
        self._tumble -= 1
        if not self._tumble:
            self.app.sound(piezo.LANDING)
        self.enter()

    def back(self) -> None:
        if self.app.is_first(self):
            routes.home(self.app)
        else:
            self.app.pop()

    def draw(self, canvas: "Canvas") -> None:
        tray = self._tray
        canvas.text("%dD%d" % (tray.count, tray.sides), 0, 1, font=LARGE)
        if self._tumble:
            _draw_row(canvas, [TUMBLE[-self._tumble]] * min(5, tray.count), DICE, 18)
        elif tray.faces:
            canvas.text("= %d" % tray.totals[0], 128, 1, RIGHT, LARGE)
            self._draw_faces(canvas, [str(face) for face in tray.faces])
        else:
            canvas.text("Press ROLL", 64, LINES[1], CENTRE)
        line = "Before:" if len(tray.totals) > 1 else ""
        for total in tray.totals[1:]:
            if width("%s  %d" % (line, total)) > 128:
                break
            line = "%s  %d" % (line, total)
        canvas.text(
            WARNING + " NOT SAVED: flash is full" if tray.journal.unsaved else line, 0, LINES[3]
        )

    def _draw_faces(self, canvas: "Canvas", faces: list[str]) -> None:
        if self._tray.sides == 6 and len(faces) < 6:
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
    def __init__(self, app: "App", tray: Tray) -> None:
        super().__init__(app)
        self._tray = tray
        self._count = tray.count
        self._sides = tray.sides

    def labels(self) -> "Labels":
        return ("COUNT", "OK", "SIDES")

    def press(self, key: str) -> None:
        tray = self._tray
        if key == "L":
            self._count = self._count % MOST_DICE + 1
        elif key == "R":
            self._sides = SIDES[(SIDES.index(self._sides) + 1) % len(SIDES)]
        else:
            if (self._count, self._sides) != (tray.count, tray.sides):
                tray.choose(self._count, self._sides)
            self.app.guard()
            self.app.pop()

    def draw(self, canvas: "Canvas") -> None:
        canvas.text("WHICH DICE?", 0, 1, font=LARGE)
        canvas.text("%d D%d" % (self._count, self._sides), 64, 22, CENTRE, LARGE)
        canvas.text("New dice start a new chart", 64, LINES[3], CENTRE)


open_screen = Roller
