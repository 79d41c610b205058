"""How often each face has come up."""

from glovebox import const
from glovebox.ui.canvas import CENTRE, RIGHT, width
from glovebox.ui.pages import Pages

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.ui.canvas import Canvas

_FLOOR = const(43)
_TALLEST = const(17)


class Histogram(Pages):
    def __init__(self, counts: list[int], faces_per_bar: int) -> None:
        super().__init__(1)
        self._counts = counts
        self._faces_per_bar = faces_per_bar

    def draw(self, canvas: "Canvas") -> None:
        counts = self._counts
        rolls, most = sum(counts), max(counts)
        canvas.text("%d roll%s" % (rolls, "" if rolls == 1 else "s"), 0, 0)
        canvas.text("most: %d" % most, 128, 0, RIGHT)
        canvas.text("A fair share is %d.%d" % divmod(10 * rolls // len(counts), 10), 0, 8)
        pitch = 120 // len(counts)
        numbered = width(str(most)) + 3 <= pitch
        last_face = len(counts) * self._faces_per_bar
        every = 1 if width(str(last_face)) + 3 <= pitch else 2 if len(counts) < 20 else 5
        for at, count in enumerate(counts):
            x = 2 + at * pitch
            bar = count * (_TALLEST if numbered else _TALLEST + 8) // max(1, most)
            canvas.fill(x + 1, _FLOOR - bar, pitch - 2, bar + 1)
            if numbered:
                canvas.text(str(count), x + pitch // 2, _FLOOR - bar - 9, CENTRE)
            if (at + 1) % every == 0:
                canvas.text(str((at + 1) * self._faces_per_bar), x + pitch // 2, 45, CENTRE)
