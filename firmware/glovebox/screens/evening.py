"""The running score of the evening.

With no clock, the device cannot tell a power cut from a week in the drawer. So an evening goes on
until all the players are new, or until someone says that it is another day.
"""

from glovebox import const
from glovebox.match import counting
from glovebox.match.hall import Hall, standings, tally
from glovebox.ui import names
from glovebox.ui.canvas import width
from glovebox.ui.fonts import ELLIPSIS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.match.match import Match
    from glovebox.screens.context import Context


class Evening:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self.games = 0
        self.score = ""  # as a line for the screen

    def add(self, match: "Match", is_news: bool) -> "Iterator[bool]":
        """As `counting.at_the_ending`, in pieces for the session."""
        files = self._context.session.files
        stems = counting.countable(files)
        yield False
        hall = self._context.memory.load(
            lambda: counting.at_the_ending(files, stems, match, is_news)
        )
        yield False
        self._sum_up(hall)

    def begin_another(self) -> None:
        hall = self._context.memory.load(lambda: Hall(self._context.session.files))
        hall.end_the_evening()
        hall.save()
        self._sum_up(hall)

    def _sum_up(self, hall: Hall) -> None:
        self.games, self.score = len(hall.tonight()), _score_line(hall)


def _score_line(hall: Hall) -> str:
    """Everyone's wins, best first. If they do not fit, names shorten, and then the last go."""
    ranked = standings(tally(hall.tonight(), {}))
    if not ranked:
        return "Tonight: no games yet"
    for letters in (names.LONGEST, 3):
        labels = names.labels([name for name, _, _ in ranked], letters)
        scores = ["%s %d" % (label, won) for label, (_, _, won) in zip(labels, ranked)]
        if width(line := "Tonight: " + ", ".join(scores)) <= 128:
            return line
    while width(line) > 128:
        scores.pop()
        line = "Tonight: " + ", ".join(scores) + (ELLIPSIS if ranked[len(scores)][2] else "")
    return line
