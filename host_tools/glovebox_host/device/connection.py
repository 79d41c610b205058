"""A board's raw REPL, through mpremote, with every failure put in plain words.

with Connection(port) as board:
    print(board.run("print(6 * 7)"))
"""

import ast
import contextlib
import io
import re
import struct
from collections.abc import Iterator
from importlib import resources
from typing import Any, Self

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from glovebox_host.device import ports
from glovebox_host.errors import GloveboxError, printable

ATTEMPTS = 4
ATTEMPT_SECONDS = 3.0  # an ESP32 may reboot as its port opens, and miss the first Ctrl-C
SILENCE_SECONDS = 20.0

_NEEDS = {"install": ("disk",)}
_SOFT_REBOOT = b"\x04"
_OS_ERROR = re.compile(r"OSError: (?:\[Errno )?(\d+)")


class ScriptError(GloveboxError):
    """A script raised an exception on the board."""

    def __init__(self, traceback: str) -> None:
        self.traceback = traceback
        self.last_line = printable(traceback.strip().rpartition("\n")[2])
        number = _OS_ERROR.match(self.last_line)
        self.errno = int(number[1]) if number else None
        super().__init__(f"the board reported {self.last_line}")


class _Transport(SerialTransport):  # type: ignore[misc]
    def __init__(self, port: str) -> None:
        super().__init__(port)
        self.is_pty = True  # mpremote then waits in `read`, and does not sleep 10 ms at a time
        if not port.startswith("rfc2217:"):  # which has no such setting
            self.serial.write_timeout = SILENCE_SECONDS

    def read_until(
        self, least: int, ending: bytes, timeout_overall: float | None = None, **options: Any
    ) -> Any:
        """mpremote looks at its deadline only in a silence, which other firmware may never keep."""
        if timeout_overall is None:
            return super().read_until(least, ending, **options)
        self.serial.timeout = timeout_overall
        try:
            return self.serial.read_until(ending)
        finally:
            self.serial.timeout = SILENCE_SECONDS


class Connection:
    """Entering stops what the board was running, and clears its RAM. Leaving restarts it."""

    def __init__(self, port: str | None = None) -> None:
        """`port` is anything that `mpremote connect` takes; None means the one attached board."""
        self.port = ports.find(port)
        self._loaded: set[str] = set()

    def __enter__(self) -> Self:
        try:
            self._transport = _Transport(self.port)
        except (TransportError, ValueError):
            raise ports.refusal(self.port) from None
        try:
            self._interrupt()
            self.reset()
        except BaseException:
            self._close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        # A soft reboot, unlike `machine.reset`, keeps the USB port there for the next command.
        with contextlib.suppress(OSError):
            self._transport.serial.write(b"\x03")  # in case a script was cut short
            self._transport.exit_raw_repl()
            self._transport.serial.write(_SOFT_REBOOT)
            self._transport.read_until(1, b"soft reboot", timeout_overall=ATTEMPT_SECONDS)
        self._close()

    def run(self, script: str, silence: float | None = None) -> str:
        """What `script` prints. It may print nothing for `silence` seconds at a time."""
        with self._watching_the_cable():
            output, traceback = self._transport.exec_raw(script, silence or SILENCE_SECONDS)
        if refusal := _text(traceback).partition("\nRefusalError: ")[2]:
            raise GloveboxError("\n".join(map(printable, refusal.splitlines())))
        if traceback:
            raise ScriptError(_text(traceback))
        return _text(output)

    def evaluate(self, expression: str, silence: float | None = None) -> Any:
        """The value of an expression, which must be made of literals."""
        printed = self.run(f"print(repr({expression}))", silence)
        try:
            return ast.literal_eval(printed.rstrip().rpartition("\n")[2])
        except (SyntaxError, ValueError):
            raise self._lost() from None

    def call(self, function: str, *arguments: object, silence: float | None = None) -> Any:
        """Calls a function of `on_board`, such as "disk.read"."""
        script, name = function.split(".")
        self._load(script)
        return self.evaluate(f"{name}(*{arguments!r})", silence)

    def reset(self) -> None:
        """Clears the board's RAM, without starting main.py."""
        self._loaded.clear()
        if self._enter_raw_repl(soft_reset=True, seconds=ATTEMPTS * ATTEMPT_SECONDS) is not None:
            raise GloveboxError(
                f"the board on {printable(self.port)} does not get past its boot.py.\n"
                "Glovebox needs none: `mpremote resume cp :boot.py . + rm :boot.py` takes it off."
            )

    def _load(self, script: str) -> None:
        for name in (*_NEEDS.get(script, ()), script):
            if name not in self._loaded:
                self.run(source_of(name))
                self._loaded.add(name)

    def _interrupt(self) -> None:
        heard = ""
        for _ in range(ATTEMPTS):
            instead = self._enter_raw_repl(soft_reset=False, seconds=ATTEMPT_SECONDS)
            if instead is None:
                return
            heard += instead
        if "filesystem appears to be corrupted" in heard:
            raise GloveboxError(
                "the board's MicroPython says that its filesystem is corrupted.\n"
                "Erase the board and install MicroPython again: see docs/flashing.md."
            )
        raise GloveboxError(
            f"MicroPython does not answer on {printable(self.port)}.\n"
            "Unplug the board and try again. A new one needs MicroPython: see docs/flashing.md."
        )

    def _enter_raw_repl(self, soft_reset: bool, seconds: float) -> str | None:
        """None once the prompt is there, or else what the board said instead."""
        with self._watching_the_cable(), contextlib.redirect_stdout(io.StringIO()) as heard:
            try:
                self._transport.enter_raw_repl(soft_reset, timeout_overall=seconds)
            except TransportError:
                return heard.getvalue()
        return None

    @contextlib.contextmanager
    def _watching_the_cable(self) -> Iterator[None]:
        try:
            yield
        except (OSError, TransportError, struct.error) as error:
            raise self._lost() from error

    def _lost(self) -> GloveboxError:
        return GloveboxError(
            f"lost the board on {printable(self.port)}.\n"
            "Check the cable and run the command again. Saved games are safe."
        )

    def _close(self) -> None:
        try:
            self._transport.close()
        except OSError:  # it sets the modem lines first, which an unplugged port refuses
            self._transport.serial.close()


def source_of(script: str) -> str:
    """A script of `on_board`."""
    return (resources.files(__package__) / "on_board" / f"{script}.py").read_text(encoding="utf-8")


def _text(output: bytes) -> str:
    return output.decode(errors="replace").replace("\r\n", "\n")
