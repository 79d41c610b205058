"""Fair dice."""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable


class Dice:
    def __init__(self, urandom: "Callable[[int], bytes]", ticks_us: "Callable[[], int]") -> None:
        self._urandom = urandom
        self._ticks_us = ticks_us

    def roll(self, sides: int = 6) -> int:
        # An ESP32 with its radio off is only pseudo-random, so the microsecond of the press is
        # mixed in. XOR with any one value keeps a uniform byte uniform.
        moment = self._ticks_us()
        moment = (moment ^ moment >> 8) & 0xFF
        fair = 256 - 256 % sides  # the bytes from here up would favour the low faces
        while True:
            byte = self._urandom(1)[0] ^ moment
            if byte < fair:
                return byte % sides + 1


def faces_per_bar(sides: int) -> int:
    """Of a chart."""
    return 10 if sides == 100 else 1
