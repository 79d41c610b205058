"""Measures and wraps a sketch's text, in the fonts that a PDF embeds."""

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from glovebox_host.printing.sketch import (
    BLACK,
    BOLD,
    LEADING,
    NARROWING,
    PARAGRAPH_GAP,
    PLAIN,
    SLANTED,
    Column,
    Label,
    Shape,
    Sketch,
)

# Bitstream Vera comes with ReportLab.
for _font in (PLAIN, BOLD, SLANTED):
    registerFont(TTFont(_font, f"{_font}.ttf"))


def span(label: Label) -> tuple[float, float]:
    """The x of its left and right ends."""
    width = stringWidth(label.text, label.font, label.size) * NARROWING
    left = label.x - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
    return left, left + width


def wrap(column: Column) -> tuple[list[Label], float]:
    """Its lines, and the y below them."""
    lines, y = [], column.y
    for text, size, font in column.paragraphs:
        for line in simpleSplit(text, font, size, column.width / NARROWING):
            lines.append(Label(column.x, y + size * LEADING / 2, line, size, font, "start", BLACK))
            y += size * LEADING
        y += PARAGRAPH_GAP
    return lines, y


def typeset(sketch: Sketch) -> list[Shape | Label]:
    """The sketch's marks, with each column broken into lines."""
    marks: list[Shape | Label] = []
    for mark in sketch.marks:
        marks += wrap(mark)[0] if isinstance(mark, Column) else [mark]
    return marks
