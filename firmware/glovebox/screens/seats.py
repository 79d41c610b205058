"""The kinds of seat that a game offers, and what the screen calls them."""

from glovebox import const
from glovebox.match.kinds import COMPUTERS, DEVICE, EASY, REAL, STRONG
from glovebox.match.line_up import LineUp

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.screens.context import Context
    from glovebox.screens.definition import Definition

KIND_NAMES = {DEVICE: "person", REAL: "real die", EASY: "easy CPU", STRONG: "strong CPU"}


def kinds_for(definition: "Definition") -> tuple[str, ...]:
    people = (DEVICE, REAL) if definition.HAS_DIE else (DEVICE,)
    return people + COMPUTERS if definition.HAS_COMPUTER else people


def line_up_for(context: "Context", definition: "Definition") -> LineUp:
    return LineUp(context.preferences, definition.ID, definition.SEATS, kinds_for(definition))
