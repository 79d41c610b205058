"""The players' clocks. The one whose turn it is runs, and its time is logged as events."""

from glovebox import const
from glovebox.games.any_game.rules import MOST_SECONDS
from glovebox.match.timer import Timer

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.drivers.keys import Keys
    from glovebox.games.any_game.rules import AnyGame
    from glovebox.match.match import Match

_SAVE_EVERY_S = const(30)  # the most time that a power cut can take off a clock
_FORGOTTEN_MS = const(3_600_000)  # with no key for so long it stops, and with it the writing


class Clock(Timer):
    def __init__(self, match: "Match", keys: "Keys") -> None:
        super().__init__()
        self.since: int | None = None  # from when the running time is not in the log yet
        self._match = match
        self._keys = keys
        self._alarmed: list[int] = []  # the seats whose alarm has sounded

    @property
    def _game(self) -> "AnyGame":
        return self._match.game  # type: ignore[return-value]

    def run(self, now: int, unlogged: int = 0) -> None:
        if self.since is None:
            self.since = now - 1000 * unlogged
        self.wake_at = now + 1000 - (now - self.since) % 1000

    def stop(self, now: int) -> None:
        self.log(now)
        self.since = self.wake_at = None

    def tick(self, now: int) -> bool:
        if now - self._keys.touched_at >= _FORGOTTEN_MS:
            self.stop(now)
            return False
        if self._unlogged(now) >= _SAVE_EVERY_S:
            self.log(now)
        self.run(now)
        if not self.is_time_up(now) or self._game.turn in self._alarmed:
            return False
        self._alarmed.append(self._game.turn)
        return True

    def log(self, now: int) -> None:
        if self.since is not None and (seconds := self._unlogged(now)):
            self._match.play(("time", min(seconds, MOST_SECONDS)))
            self.since += 1000 * seconds

    def used(self, now: int) -> int:
        return self._game.seconds[self._game.turn] + self._unlogged(now)

    def is_time_up(self, now: int) -> bool:
        return bool(0 < self._game.rules["minutes"] * 60 <= self.used(now))

    def _unlogged(self, now: int) -> int:
        return 0 if self.since is None else (now - self.since) // 1000
