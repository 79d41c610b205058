"""What kind of board is attached, and whether Glovebox can run on it."""

from dataclasses import dataclass

from glovebox_host.bundle import MPY_VERSION
from glovebox_host.device.connection import Connection
from glovebox_host.errors import GloveboxError, printable

OLDEST = (1, 23)

# Any release can answer this, however old.
QUESTION = (
    "(lambda it: (it.name, tuple(it.version[:3]), getattr(it, '_machine', 'an unknown chip'), "
    "getattr(it, '_mpy', 0) & 0xFF))(__import__('sys').implementation)"
)


@dataclass(frozen=True)
class Identity:
    python: str
    version: tuple[int, ...]
    machine: str
    mpy_version: int

    @classmethod
    def of(cls, board: Connection) -> "Identity":
        python, version, machine, mpy_version = board.evaluate(QUESTION)
        return cls(printable(python), version, printable(machine), mpy_version)

    @classmethod
    def of_release(cls, version: tuple[int, ...], chip: str) -> "Identity":
        """For an image, which does not say what it loads. Bytecode has not changed since 1.19."""
        return cls("micropython", version, chip, MPY_VERSION if version[0] == 1 else 0)

    def __str__(self) -> str:
        return f"MicroPython {_dotted(self.version)} on {self.machine}"

    @property
    def loads_our_bytecode(self) -> bool:
        return self.mpy_version == MPY_VERSION

    def check(self) -> None:
        """Refuses a Python that the firmware cannot run on."""
        advice = f"Install MicroPython {_dotted(OLDEST)} or later: see docs/flashing.md."
        if self.python != "micropython":
            raise GloveboxError(f"the board runs {self.python}, not MicroPython.\n{advice}")
        if self.version < OLDEST:
            raise GloveboxError(f"MicroPython {_dotted(self.version)} is too old.\n{advice}")


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
