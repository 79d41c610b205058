"""The events that stand, and the state of the game after any number of them.

Copies of the state are kept close together near the end and ever further apart before it.
So an undo costs the same in a game of any length, and the copies grow only with its logarithm.
"""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from glovebox.engine.game import Event, Game

    Step = tuple[Game, Event, Game]  # before, event, after

_STRIDE = const(32)
_SHARED = const(96)


class History:
    def __init__(self, game: "Game") -> None:
        self.game = game
        self.events: list[Event] = []
        self._checkpoints = {0: game.copy()}
        self._shared: dict[Event, Event] = {}

    def shared(self, event: "Event") -> "Event":
        """The one tuple that stands for a common event, however often it happens."""
        if len(self._shared) < _SHARED:
            return self._shared.setdefault(event, event)
        return self._shared.get(event, event)

    def append(self, event: "Event") -> None:
        """Applies the event to `game` in place, or raises IllegalEventError."""
        self.game.apply(event)
        events = self.events
        events.append(event)
        if not len(events) % _STRIDE:
            self._keep_checkpoint(len(events))

    def truncate(self, count: int) -> None:
        del self.events[count:]
        for at in list(self._checkpoints):
            if at > count:
                del self._checkpoints[at]
        start = max(self._checkpoints)
        self.game = self._checkpoints[start].copy()
        for at in range(start, count):
            self.game.advance(self.events[at])
            if not (at + 1) % _STRIDE:
                self._keep_checkpoint(at + 1)

    def steps(self, start: int, stop: int) -> "Iterator[Step]":
        """The events from index `start` up to `stop`, each with the states around it."""
        nearest = max([at for at in self._checkpoints if at <= start])
        before = self._checkpoints[nearest].copy()
        for at in range(nearest, start):
            before.advance(self.events[at])
        for event in self.events[start:stop]:
            after = before.copy()
            after.advance(event)
            yield before, event, after
            before = after

    def _keep_checkpoint(self, count: int) -> None:
        self._checkpoints[count] = self.game.copy()
        for at in list(self._checkpoints):
            # The rounder a number is in binary, the longer its checkpoint lasts.
            if at and count - at > 2 * (at & -at):
                del self._checkpoints[at]
