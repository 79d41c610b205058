"""The dice roller's memory: which dice, their last rolls, and how often each face came up."""

from glovebox import const
from glovebox.engine.game import IllegalEventError, Span
from glovebox.storage.files import DamagedError, NewerFormatError
from glovebox.storage.journal import Journal
from glovebox.storage.saves import LOG, TAIL, UNSTARTED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from glovebox.engine.game import Event
    from glovebox.match.dice import Dice
    from glovebox.storage.documents import Document
    from glovebox.storage.files import Files

SIDES = (4, 6, 8, 10, 12, 20, 100)
MOST_DICE = 6
STEM = "roller"

_REMEMBERED = const(9)
_ROLLS_PER_JOURNAL = const(200)  # then it starts afresh from a summary, so that it loads quickly


class Throws:
    def __init__(self, files: "Files") -> None:
        self.journal = Journal(files, STEM)
        self.too_new = False  # a later release wrote the save, so these rolls are not stored
        self.damaged = False  # some or all of the stored rolls were lost
        try:
            for _ in self.journal.read(self._open):
                pass
            self.damaged = self.journal.cut_short
        except NewerFormatError:
            self.too_new = True
            self._open(_fresh(1, 6))
        except DamagedError:  # or there is none yet
            log, tail = files.read(STEM + LOG), files.read(STEM + TAIL)
            self.damaged = self.journal.damaged = log is not None or tail not in (None, UNSTARTED)
            self._open(_fresh(1, 6))
            self.journal.begin(_fresh(1, 6))

    def choose(self, count: int, sides: int) -> None:
        self._restart(_fresh(count, sides))

    def faces_per_bar(self) -> int:
        return 10 if self.sides == 100 else 1

    def roll(self, dice: "Dice") -> None:
        if self._rolls >= _ROLLS_PER_JOURNAL:
            keys = ("count", "sides", "faces", "totals", "bars")
            self._restart({key: getattr(self, key) for key in keys})
        entry = ("roll",) + tuple(dice.roll(self.sides) for _ in range(self.count))
        self._enter(entry)
        if not self.too_new:
            self.journal.stage(entry)

    def _restart(self, header: "Document") -> None:
        self._open(header)
        if not self.too_new:
            self.journal.seal()
            self.journal.begin(header)

    def _open(self, header: "Document") -> "Callable[[Event], None]":
        self.count: int = header["count"]
        self.sides: int = header["sides"]
        self.faces: list[int] = header["faces"]  # of the last roll
        self.totals: list[int] = header["totals"]  # newest first
        self.bars: list[int] = header["bars"] or [0] * (self.sides // self.faces_per_bar())
        self._rolls = 0
        return self._enter

    def _enter(self, entry: "Event") -> None:
        faces = list(entry[1:])
        if len(faces) != self.count or not all(face in Span(1, self.sides) for face in faces):
            raise IllegalEventError("not these dice")
        self.faces = faces
        self.totals = [sum(faces)] + self.totals[: _REMEMBERED - 1]
        for face in faces:
            self.bars[(face - 1) // self.faces_per_bar()] += 1
        self._rolls += 1


def _fresh(count: int, sides: int) -> "Document":
    return {"count": count, "sides": sides, "faces": [], "totals": [], "bars": []}
