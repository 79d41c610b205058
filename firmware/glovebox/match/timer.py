"""What runs by itself beside a match, whichever screen is on top."""


class Timer:
    def __init__(self) -> None:
        self.wake_at: int | None = None  # when `tick` is due; None while no clock runs
        self.counts_down = False  # someone may be watching it, so the panel must not dim

    def tick(self, now: int) -> bool:
        """Returns whether the alarm is to sound."""
        raise NotImplementedError

    def stop(self, now: int) -> None:
        """The match is being put away."""
        raise NotImplementedError
