"""The fastest build of `kernels` that this chip can run."""

from glovebox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    # Here mypy learns what viper's pointers stand for.
    text_width: Callable[[bytes, bytes, int], int]
    line_end: Callable[[bytes, bytes, int, int, int], int]
    draw_text: Callable[[bytearray, bytes, bytes, int, int, int], int]
    draw_row: Callable[[bytearray, int, int, int], int]
    fill: Callable[[bytearray, int, int, int, int, int, int], int]
    pack_change: Callable[[bytearray, bytearray, memoryview, bytearray, int], int]
else:
    try:
        import glovebox.drivers.kernels_armv6m as _kernels
    except (ImportError, ValueError):  # not installed, another chip, or another MicroPython
        import glovebox.drivers.kernels as _kernels

    text_width, draw_text, draw_row = _kernels.text_width, _kernels.draw_text, _kernels.draw_row
    line_end, fill, pack_change = _kernels.line_end, _kernels.fill, _kernels.pack_change
