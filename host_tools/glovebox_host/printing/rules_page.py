"""The page of rules that goes with a playmat."""

from glovebox_host.printing.playmat import BADGE_WIDTH, SHEET_LONG, SHEET_SHORT, Playmat, code_badge
from glovebox_host.printing.sketch import BOLD, GREY, LEADING, PLAIN, Column, Pen, Sketch
from glovebox_host.printing.typesetting import wrap

_SIDE = 5.0
_STUB = 30.0  # the column of headings
_BODY_TOP = 29.0
_FOOT = SHEET_LONG - 17
_TYPE_SIZES = (4.2, 4.0, 3.8, 3.6, 3.4, 3.2)
_RULER = 50


def draw(playmat: Playmat, title: str, credit: str, code: str) -> Sketch:
    """The rules in the largest type that keeps them to one page."""
    for size in _TYPE_SIZES:
        sketch = Sketch(SHEET_SHORT, SHEET_LONG)
        if _sections(sketch, playmat, size) <= _FOOT:
            break
    right = sketch.width - _SIDE
    sketch.text(_SIDE, 8, f"How to play {title}", 10, BOLD, "start")
    sketch.text(
        _SIDE, 19, f"{credit} This summary and its rulings are Glovebox's.", 3.3, anchor="start"
    )
    code_badge(sketch, right - BADGE_WIDTH, 2, code)
    for y in (_BODY_TOP - 4, _FOOT):
        sketch.line([(_SIDE, y), (right, y)], Pen(width=0.7))
    check = (
        f"The device shows a code on its set-up and scores screens. If that is not {code}, "
        "the device and this board have different rules."
    )
    sketch.column(_SIDE, _FOOT + 4, sketch.width - _RULER - 4 * _SIDE, [(check, 3.2, PLAIN)])
    _ruler(sketch, right - _RULER, _FOOT + 7)
    return sketch


def _sections(sketch: Sketch, playmat: Playmat, size: float) -> float:
    y, right = _BODY_TOP, sketch.width - _SIDE
    for heading, paragraphs in playmat.summary:
        if y > _BODY_TOP:
            sketch.line([(_SIDE, y - size * 0.8), (right, y - size * 0.8)], Pen(stroke=GREY))
        sketch.text(_SIDE, y + size * LEADING / 2, heading, size, BOLD, "start")
        body = [(paragraph, size, PLAIN) for paragraph in paragraphs]
        lines, below = wrap(Column(_SIDE + _STUB, y, right - _SIDE - _STUB, body))
        sketch.marks += lines
        y = below + size * 1.4
    return y


def _ruler(sketch: Sketch, x: float, y: float) -> None:
    sketch.line([(x, y), (x + _RULER, y)], Pen())
    for tick in range(0, _RULER + 1, 10):
        sketch.line([(x + tick, y - 2), (x + tick, y)], Pen())
    sketch.text(x + _RULER / 2, y + 3.4, f"{_RULER} mm when printed at actual size", 3)
