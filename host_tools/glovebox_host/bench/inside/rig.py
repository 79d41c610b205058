"""Plays a key script on the real firmware, skipping the waits, and prints what each press cost.

It is kept small, since it shares the heap that it measures.
"""

import gc
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_time: "Any" = time  # MicroPython's
_gc: "Any" = gc
_GAP_MS = 840  # from one key's release to the next key
_TAP_MS = 60


class Pin:
    """A key's pin, which the script works instead of a finger."""

    IRQ_FALLING = IRQ_RISING = 0
    level = 1

    def value(self) -> int:
        return self.level

    def irq(self, handler: "Any", trigger: int = 0) -> None:
        self.handler = handler


class Time:
    """Runs while the firmware works, and leaps over its sleep."""

    def __init__(self) -> None:
        self.skipped = 0
        self.ticks_diff = _time.ticks_diff

    def ticks_ms(self) -> int:
        return int(_time.ticks_add(_time.ticks_ms(), self.skipped))

    def ticks_us(self) -> int:
        return 0  # so that the dice are the script's


def since(start: int) -> int:
    return int(_time.ticks_diff(_time.ticks_us(), start))


def play(root: str, keys: str, dice: bytes, heap: bool, chip: str) -> None:
    """Prints microseconds or live bytes: for power-on, then each press. Then a last line."""
    start = _time.ticks_us()
    from glovebox.pack import Pack

    with Pack():
        from glovebox import board

        _play(board, start, root, keys, dice, heap, chip)


def _play(
    board: "Any", start: int, root: str, keys: str, dice: bytes, heap: bool, chip: str
) -> None:
    gc.collect()
    source, leaping, pins = iter(dice), Time(), [Pin() for _ in range(4)]
    from glovebox.storage.pins import wiring

    hardware = board.Hardware(
        board.machine,
        leaping,
        wiring(board.Files(), chip),
        lambda _: bytes((next(source),)),
        _gc.mem_free,
        chip,
    )
    hardware.keys.close()
    hardware.keys = type(hardware.keys)(pins, hardware.clock)
    now, show, shown = hardware.clock.now, hardware.oled.show, []

    def show_and_note(frame: bytearray) -> None:
        show(frame)
        shown.append(since(start))

    hardware.oled.show = show_and_note
    app = board.App(hardware, board.Files(root))
    wake_at = app.step(now())
    while app.screen.busy:
        wake_at = app.step(now())
    cost, live = shown[-1], 0

    def run(ms: int, until_waiting: bool = False) -> int:
        """As `board.run` does. Returns by how many milliseconds the last step overran."""
        nonlocal wake_at, live
        end, looked = now() + ms, False
        while now() < end or (until_waiting and not app.is_waiting()):
            if not looked and wake_at - now() > 100:
                looked = True
                if _gc.mem_alloc() > live + 14_000:
                    gc.collect()
                    live = _gc.mem_alloc()
            due = wake_at if now() >= end else min(wake_at, end)
            leaping.skipped += max(0, due - now())
            if now() >= wake_at:
                wake_at = app.step(now())
                if until_waiting and app.screen.busy:
                    end = max(end, now() + _GAP_MS)
        return int(max(0, now() - end))

    def move(pin: Pin, level: int) -> int:
        nonlocal start, wake_at
        shown.clear()
        pin.level, start = level, _time.ticks_us()
        pin.handler(pin)
        wake_at = app.step(now())
        return shown[0] if shown else 0

    for key in keys + " ":
        late = run(_GAP_MS, True)
        if heap:
            gc.collect()
        print(_gc.mem_alloc() if heap else cost)
        if key != " ":
            pin = pins["LCRB".index(key)]
            cost = move(pin, 0)
            cost += 1000 * late if cost else 0
            run(_TAP_MS)
            released = move(pin, 1)
            cost = released if key == "B" else cost
    match = app.context.session.match
    start = _time.ticks_us()
    run(600_000)
    print(match.history.count if match else 0, hardware.oled.address, since(start))
    _gc.threshold(-1)
    app.close()
    hardware.close()
