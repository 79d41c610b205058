"""What the drivers ask of the parts that they are handed. Only mypy imports this."""

from collections.abc import Callable
from typing import Protocol, Self


class Pin(Protocol):
    IRQ_FALLING: int
    IRQ_RISING: int

    def value(self) -> int: ...

    def irq(self, handler: Callable[[Self], None] | None, trigger: int = 0) -> object: ...


class Bus(Protocol):
    def writeto(self, address: int, transfer: bytes | memoryview, /) -> int: ...


class Pwm(Protocol):
    def freq(self, hertz: int, /) -> None: ...

    def duty_u16(self, duty: int, /) -> None: ...


class Time(Protocol):
    def ticks_ms(self) -> int: ...

    def ticks_us(self) -> int: ...

    def ticks_diff(self, later: int, earlier: int, /) -> int: ...
