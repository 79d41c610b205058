"""Puts sketches on paper: a playmat on one sheet or two, and then its page of rules."""

import io

from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from glovebox_host.printing.playmat import Playmat
from glovebox_host.printing.sketch import NARROWING, PLAIN, Label, Pen, Shape, Sketch
from glovebox_host.printing.typesetting import span, typeset

PAPERS = {"a4": A4, "letter": LETTER}
_ROUND_JOIN = 1
_SEAM_NOTES = (
    "sheet 1 of 2. Cut along the dashed line.",
    "sheet 2 of 2. Lay sheet 1 over this strip so that the marks meet, and tape it down.",
)


def document(playmat: Playmat, rules_page: Sketch, paper: str, name: str) -> bytes:
    """The same input gives the same bytes: the file carries no date."""
    buffer = io.BytesIO()
    # Without a font of ours to start with, the file would name one that it does not embed.
    canvas = Canvas(buffer, invariant=True, initialFontName=PLAIN)  # type: ignore[arg-type]
    canvas.setTitle(name)
    canvas.setAuthor("")
    canvas.setSubject("A board to print, with a summary of the rules")
    canvas.setCreator("Glovebox")
    canvas.setViewerPreference("PrintScaling", "None")
    sketch = playmat.sketch
    if playmat.seam is None:
        _page(canvas, PAPERS[paper], sketch, (0, sketch.height))
    else:
        for sheet, strip in enumerate([(0, playmat.seam), (playmat.seam, sketch.height)]):
            joint = _joint(sketch, playmat.seam, f"{name}: {_SEAM_NOTES[sheet]}", below=not sheet)
            _page(canvas, landscape(PAPERS[paper]), sketch, strip, joint)
    _page(canvas, PAPERS[paper], rules_page, (0, rules_page.height))
    canvas.save()
    return buffer.getvalue()


def _joint(sketch: Sketch, seam: float, note: str, below: bool) -> Sketch:
    """The cutting line and alignment marks, with a note on the side that will not show."""
    joint = Sketch(sketch.width, sketch.height)
    if below:
        joint.line([(0, seam), (sketch.width, seam)], Pen(width=0.15, dash=(2, 1.5)))
    for x in (-3.5, sketch.width + 3.5):
        joint.circle(x, seam, 1.8, Pen(width=0.2))
        joint.line([(x - 2.8, seam), (x + 2.8, seam)], Pen(width=0.2))
        joint.line([(x, seam - 2.8), (x, seam + 2.8)], Pen(width=0.2))
    joint.text(sketch.width / 2, seam + (3 if below else -3), note, 2.8)
    return joint


def _page(
    canvas: Canvas,
    size: tuple[float, float],
    sketch: Sketch,
    strip: tuple[float, float],
    joint: Sketch | None = None,
) -> None:
    """One page, with the strip of `sketch` between two heights in its middle."""
    top, bottom = strip
    canvas.setPageSize(size)
    canvas.translate((size[0] - sketch.width * mm) / 2, (size[1] + (top + bottom) * mm) / 2)
    canvas.scale(mm, mm)
    canvas.setLineJoin(_ROUND_JOIN)
    canvas.saveState()
    window = canvas.beginPath()
    window.rect(0, -bottom, sketch.width, bottom - top)
    canvas.clipPath(window, stroke=0)
    for mark in typeset(sketch):
        if isinstance(mark, Shape) or top <= mark.baseline <= bottom:
            _paint(canvas, mark)
    canvas.restoreState()
    for mark in typeset(joint) if joint else ():
        _paint(canvas, mark)
    canvas.showPage()


def _paint(canvas: Canvas, mark: Shape | Label) -> None:
    """A PDF's y runs up the page, so every y changes its sign here."""
    if isinstance(mark, Label):
        canvas.setFillGray(mark.shade)
        text = canvas.beginText(span(mark)[0], -mark.baseline)
        text.setFont(mark.font, mark.size)
        text.setHorizScale(100 * NARROWING)
        text.textOut(mark.text + " ")  # or "10" and "11" are copied and searched as "1011"
        canvas.drawText(text)
        return
    path = canvas.beginPath()
    [(x, y)], *steps = mark.steps
    path.moveTo(x, -y)
    for step in steps:
        numbers = [round(number, 2) for x, y in step for number in (x, -y)]
        if len(step) == 1:
            path.lineTo(*numbers)
        else:
            path.curveTo(*numbers)
    if mark.closed:
        path.close()
    pen = mark.pen
    if pen.fill is not None:
        canvas.setFillGray(pen.fill)
    if pen.stroke is not None:
        canvas.setStrokeGray(pen.stroke)
        canvas.setLineWidth(pen.width)
        canvas.setDash(list(pen.dash))
    canvas.drawPath(path, stroke=int(pen.stroke is not None), fill=int(pen.fill is not None))
