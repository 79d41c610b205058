"""A passive piezo that plays short tunes without ever blocking."""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.drivers.parts import Pwm

    Tune = tuple[int, ...]  # hertz, milliseconds, hertz, milliseconds...; 0 Hz is a rest

CLICK = (2400, 6)
RATTLE = (900, 12, 0, 50, 1300, 12, 0, 50, 1000, 12, 0, 60, 1500, 12)
LANDING = (1760, 50)
CONFIRM = (1568, 40, 2093, 60)
UNDO = (1568, 40, 1047, 60)
ALARM = (2093, 150, 0, 80, 2093, 150, 0, 80, 2093, 150)
FANFARE = (1047, 120, 1319, 120, 1568, 120, 2093, 240, 1568, 120, 2093, 420)


class Piezo:
    def __init__(self, pwm: "Pwm") -> None:
        self.muted = False
        self.wake_at: int | None = None  # when `step` is next due; None while silent
        self._pwm = pwm
        self._notes: Tune = ()

    def play(self, tune: "Tune", despite_mute: bool = False) -> None:
        """Queues a tune in place of any other. It starts at the next `step`."""
        if despite_mute or not self.muted:
            self._notes = tune
            self.wake_at = 0

    def step(self, now: int) -> None:
        if self.wake_at is None or now < self.wake_at:
            return
        notes = self._notes
        if notes and notes[0]:
            self._pwm.freq(notes[0])
            self._pwm.duty_u16(0x8000)
        else:
            self.hush()
        self.wake_at = now + notes[1] if notes else None
        self._notes = notes[2:]

    def hush(self) -> None:
        self._pwm.duty_u16(0)
