"""The running score of the evening.

With no clock, the device cannot tell a power cut from a week in the drawer. So an evening goes on
until all the players are new, or until someone says that it is another day.
"""

from glovebox import const
from glovebox.match.hall import Hall, standings, tally
from glovebox.ui import names
from glovebox.ui.canvas import width
from glovebox.ui.fonts import ELLIPSIS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.storage.files import Files


def begin_another(files: "Files") -> Hall:
    hall = Hall(files)
    hall.evening += 1
    hall.save()
    return hall


def score_line(hall: Hall) -> str:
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
