"""The way into the hall of fame, whose code and counts both load behind a progress bar."""

from glovebox import const
from glovebox.screens.progress import Progress
from glovebox.ui.screen import Call

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.screens.context import Context
    from glovebox.screens.hall_of_fame import HallOfFame


def open_hall(context: "Context") -> Progress:
    ready: list[HallOfFame] = []

    def pieces() -> "Iterator[int]":
        context.memory.make_room_for_a_match()
        ready.append(context.memory.load(_hall_of_fame)(context))
        yield from ready[0].count()

    return Progress(context, "Hall of fame", "Counting the games", pieces(), Call(ready.pop))


def _hall_of_fame() -> "type[HallOfFame]":
    from glovebox.screens.hall_of_fame import HallOfFame

    return HallOfFame
