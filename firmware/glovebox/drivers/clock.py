"""Milliseconds since power-on. `ticks_ms` wraps every 12 days; nothing beyond here sees it."""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.drivers.parts import Time


class Clock:
    def __init__(self, time: "Time") -> None:
        self.stamp = time.ticks_ms  # for an interrupt, which must not disturb `now`
        self.ticks_us = time.ticks_us
        self._between = time.ticks_diff
        self._ticks = time.ticks_ms()
        self._now = 0

    def now(self) -> int:
        ticks = self.stamp()
        self._now += self._between(ticks, self._ticks)
        self._ticks = ticks
        return self._now

    def time_of(self, stamp: int) -> int:
        return self._now + self._between(stamp, self._ticks)
