"""The kinds of seat that a game offers, and its line-up."""

from glovebox import const
from glovebox.match.kinds import COMPUTERS, DEVICE, REAL
from glovebox.match.line_up import LineUp

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.screens.context import Context
    from glovebox.screens.definition import Definition


def kinds_for(definition: "Definition") -> tuple[str, ...]:
    people = (DEVICE, REAL) if definition.HAS_DIE else (DEVICE,)
    return people + COMPUTERS if definition.HAS_COMPUTER else people


def line_up_for(context: "Context", definition: "Definition") -> LineUp:
    return LineUp(context.preferences, definition.ID, definition.SEATS, kinds_for(definition))
