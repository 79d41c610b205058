"""What runs by itself beside a match, whichever screen is on top."""


class Timer:
    def __init__(self) -> None:
        self.wake_at: int | None = None  # when `tick` is due

    def tick(self, now: int) -> bool:
        """Returns whether the alarm is to sound."""
        raise NotImplementedError

    def stop(self, now: int) -> None:
        """The match is being put away."""
        raise NotImplementedError
