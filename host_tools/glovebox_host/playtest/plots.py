"""The charts of the report. Each study has one colour throughout."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from reportlab.graphics.charts.barcharts import VerticalBarChart
from reportlab.graphics.charts.lineplots import LinePlot
from reportlab.graphics.shapes import Circle, Drawing, Line, String
from reportlab.lib.colors import HexColor, black, lightgrey

from glovebox_host.playtest.study import Study, challenger_share
from glovebox_host.playtest.summary import measures
from glovebox_host.playtest.tally import Share, percentile

COLOURS = (HexColor("#2b6cb0"), HexColor("#f0a030"))
WIDTH, HEIGHT = 245, 150
_MOST_BARS = 10
_MOST_NUMBERED = 9


def plots(studies: Sequence[Study]) -> list[Drawing]:
    first = studies[0]
    drawings = [
        _seats("Wins by seat, %", studies),
        _wins(
            "Wins of one player against the rest, %",
            [f"{trial.challenger}\nv {trial.others}" for trial in first.challenges()],
            [list(map(challenger_share, study.challenges())) for study in studies],
            first.main.seats,
        ),
        _histogram("Rolls in a game, % of games", [s.main.tally.rolls for s in studies]),
        _histogram(
            f"{first.profile.score_label}, % of finishers", [s.main.tally.scores for s in studies]
        ),
    ]
    return [drawing for drawing in drawings if drawing]


def sweep_plots(ranked: Sequence[Study]) -> list[Drawing]:
    """The seats of the two extremes, and then fairness against each of the other measures."""
    extremes = [ranked[0], *ranked[1:][-1:]]
    title = "Wins by seat, %" + ": most even in blue, least in orange" * (len(ranked) > 1)
    rows = [(100 * study.unevenness(), measures(study)) for study in ranked]
    return [
        _seats(title, extremes),
        *(
            _scatter(f"{name}, against points off even", [(x, row[name]) for x, row in rows])
            for name in rows[0][1]
        ),
    ]


def _scatter(title: str, points: list[tuple[float, float | None]]) -> Drawing:
    """A dot for each rank that has a value. The first few are numbered, where there is room."""
    dots = [(rank, x, y) for rank, (x, y) in enumerate(points, 1) if y is not None]
    chart = LinePlot()
    chart.data = [[dot[1:] for dot in dots] or [(0, 0)]]
    chart.joinedLines = False
    _scale(chart.xValueAxis, 1.05 * max([1, *(x for _, x, _ in dots)]))
    _scale(chart.yValueAxis, 1.1 * max([1, *(y for _, _, y in dots)]))
    drawing = _framed(title, chart)
    numbered: list[tuple[float, float]] = []
    for rank, x, y in dots:
        x = chart.x + chart.width * x / chart.xValueAxis.valueMax
        y = chart.y + chart.height * y / chart.yValueAxis.valueMax
        drawing.add(Circle(x, y, 1.8, fillColor=COLOURS[0], strokeColor=None))
        if rank <= _MOST_NUMBERED and all(math.dist((x, y), other) > 7 for other in numbered):
            numbered.append((x, y))
            drawing.add(String(x - 2, y + 3.5, str(rank), fontName="Helvetica", fontSize=7))
    return drawing


def _seats(title: str, studies: Sequence[Study]) -> Drawing:
    seats = studies[0].main.seats
    labels = [str(seat + 1) for seat in range(seats)]
    return _wins(title, labels, [study.seat_shares() for study in studies], seats)


def _wins(title: str, labels: list[str], series: list[list[Share]], seats: int) -> Drawing:
    """Bars with their 95% intervals, and a dashed line at an even share."""
    even = 100 / seats
    highest = max(even, *(100 * share.interval()[1] for shares in series for share in shares))
    values = [[100 * share.value for share in shares] for shares in series]
    drawing, chart = _bars(title, labels, values, highest)

    def y_of(percent: float) -> float:
        return float(chart.y + chart.height * percent / chart.valueAxis.valueMax)

    # reportlab stretches bars and gaps alike to fill each label's part of the axis.
    group = len(series) * chart.barWidth + chart.groupSpacing
    stretch = chart.width / (group * len(labels))
    for colour, shares in enumerate(series):
        for at, share in enumerate(shares):
            middle = at * group + chart.groupSpacing / 2 + (colour + 0.5) * chart.barWidth
            x = chart.x + stretch * middle
            low, high = (y_of(100 * end) for end in share.interval())
            for ends in ((x, low, x, high), (x - 2, low, x + 2, low), (x - 2, high, x + 2, high)):
                drawing.add(Line(*ends, strokeColor=black, strokeWidth=0.7))
    level = (chart.x, y_of(even), chart.x + chart.width, y_of(even))
    drawing.add(Line(*level, strokeColor=black, strokeWidth=0.5, strokeDashArray=[2, 2]))
    return drawing


def _histogram(title: str, series: list[Counter[int]]) -> Drawing | None:
    """Each bar is labelled with its lowest value, and the last one takes in the long tail."""
    filled = [counts for counts in series if counts]
    if len(set().union(*filled)) < 2:
        return None  # one bar says no more than the table does
    low, high = min(map(min, filled)), max(percentile(counts, 99) for counts in filled)
    step = _round_step((high - low + 1) / _MOST_BARS)
    starts = range(low // step * step, high + 1, step)
    values = [[0.0] * len(starts) for _ in series]
    for bars, counts in zip(values, series, strict=True):
        total = counts.total()
        for value, times in counts.items():
            bars[min((value - starts[0]) // step, len(starts) - 1)] += 100 * times / total
    labels = [f"{start / 1000:g}k" if step >= 500 else str(start) for start in starts]
    if max(map(max, filled)) > starts[-1]:
        labels[-1] += "+"
    return _bars(title, labels, values, max(map(max, values)))[0]


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`."""
    tens: int = 10 ** max(0, math.floor(math.log10(least)))
    return next(tens * digit for digit in (1, 2, 5, 10) if tens * digit >= least)


def _bars(
    title: str, labels: list[str], values: list[list[float]], highest: float
) -> tuple[Drawing, VerticalBarChart]:
    chart = VerticalBarChart()
    chart.data = values
    chart.categoryAxis.categoryNames = labels
    chart.categoryAxis.labels.textAnchor = "middle"
    _letter(chart.categoryAxis)
    _scale(chart.valueAxis, highest)
    chart.bars.strokeColor = None
    for index in range(len(values)):
        chart.bars[index].fillColor = COLOURS[index]
    return _framed(title, chart), chart


def _scale(axis: Any, highest: float) -> None:
    step = _round_step(highest / 5)
    axis.valueMin, axis.valueStep = 0, step
    axis.valueMax = step * math.ceil(round(highest / step, 6))
    axis.visibleGrid, axis.gridStrokeColor = True, lightgrey
    _letter(axis)


def _letter(axis: Any) -> None:
    axis.labels.fontName, axis.labels.fontSize, axis.strokeWidth = "Helvetica", 7, 0.5


def _framed(title: str, chart: VerticalBarChart | LinePlot) -> Drawing:
    chart.x, chart.y, chart.width, chart.height = 22, 28, WIDTH - 34, HEIGHT - 54
    drawing = Drawing(WIDTH, HEIGHT)
    drawing.add(String(0, HEIGHT - 14, title, fontName="Helvetica-Bold", fontSize=9))
    drawing.add(chart)
    return drawing
