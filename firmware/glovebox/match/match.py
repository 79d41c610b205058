"""One game at the table: who sits where, what has happened, and what undo may take back.

Everything that changes a match is an entry in its journal, and passes through `_enter` both
when it happens and when the save is read again. An entry is an event of the game, or one of:

    @undo N        only the first N events stand; the rolls after them are owed to their seats
    @retype N      the last event, a real die's value, should have been N
    @seat S KIND   seat S is now of this kind
"""

from glovebox import const
from glovebox.app import catalogue
from glovebox.engine.game import IllegalEventError
from glovebox.match.history import History

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from glovebox.engine.game import Event, Game, Rules
    from glovebox.match.dice import Dice
    from glovebox.match.history import Step
    from glovebox.storage.documents import Document
    from glovebox.storage.journal import Journal

# The kinds of seat: a person with the device's die or a real one, or a computer player.
DEVICE = "device"
REAL = "real"
COMPUTERS = ("easy", "strong")
KINDS = (DEVICE, REAL) + COMPUTERS

# Each event has a mark: its seat, and who made it.
_SEAT = const(0x0F)
_CHOSEN = const(0x10)  # a person's choice
_ROLLED = const(0x20)  # a person's roll
_TYPED = const(0x40)  # a real die's value

_RECENT_STEPS = const(3)


class Rewind:
    """A note for the ledger: `rolls`, as (seat, face), were taken back after `at` events."""

    def __init__(self, at: int, rolls: list[tuple[int, int]], corrected: bool) -> None:
        self.at = at
        self.rolls = rolls
        self.corrected = corrected  # a real die's value was typed again, rather than kept


class Match:
    def __init__(self, journal: "Journal") -> None:
        """Follow this with `begin` or `load`."""
        self.journal = journal
        self.rewinds: list[Rewind] = []
        self.seat_changes: list[tuple[int, int, str]] = []  # events before it, seat, new kind
        self.faces = [0] * 6  # how often each has come up; a roll that comes again counts once
        self._marks = bytearray()
        self._owed: list[tuple[int, int]] = []  # (mark, face) of rolls that were shown, and undone
        self._recent: list[Step] | None = None
        self._spare: Game | None = None

    def begin(self, game_id: str, rules: "Rules", names: list[str], kinds: list[str]) -> None:
        header = {"game": game_id, "players": names, "seats": kinds, "rules": rules}
        self._open(header)
        self.journal.begin(header)

    def load(self) -> None:
        """Raises DamagedError or NewerFormatError if no part of the save can be read."""
        self.journal.load(self._open)

    @property
    def game(self) -> "Game":
        return self.history.game

    # Playing.

    def play(self, event: "Event") -> None:
        """Applies a choice and saves it."""
        recent = self.recent()
        before = self.game
        self.history.game = self._spare or before.copy()  # `before` is kept for the news
        self._record(event)
        if event[0] not in before.UNCHOSEN:
            self._recent = recent[1 - _RECENT_STEPS :] + [(before, event, self.game)]

    def get_ready(self) -> None:
        """Copies the state ahead of the next `play`, which takes a millisecond off that press."""
        self._spare = self._spare or self.game.copy()

    def roll(self, dice: "Dice") -> int:
        """Rolls for the seat whose turn it is. The roll is saved before anyone learns it."""
        at = self._owed_to(self.game.turn)
        face = dice.roll() if at < 0 else self._owed[at][1]
        self._record(("roll", face))
        self._recent = []
        return face

    def type_roll(self, face: int) -> None:
        """Enters a real die's value, or corrects the one that was just entered."""
        if not self.can_retype():
            self._record(("roll", face))
        elif face != self.history.events[-1][1]:
            self._record(("@retype", face))
        self._recent = []

    def set_kind(self, seat: int, kind: str) -> None:
        self._record(("@seat", seat + 1, kind))

    def needs_typed_roll(self) -> bool:
        seat = self.game.turn
        return self.kinds[seat] == REAL and self._owed_to(seat) < 0

    def recent(self) -> "list[Step]":
        """The last few choices since the last roll."""
        if self._recent is None:
            events, unchosen = self.history.events, self.game.UNCHOSEN
            start = len(events)
            while start > max(0, len(events) - _RECENT_STEPS) and events[start - 1][0] != "roll":
                start -= 1
            steps = self.history.steps(start, len(events)) if start < len(events) else ()
            self._recent = [step for step in steps if step[1][0] not in unchosen]
        return self._recent

    # Undoing.

    def can_retype(self) -> bool:
        return bool(self._marks and self._marks[-1] & _TYPED)

    def last_choice(self) -> int:
        """The index of the event that undo would take back, or -1."""
        at = len(self._marks) - 1
        while at >= 0 and not self._marks[at] & _CHOSEN:
            at -= 1
        return at

    def undo_passes_a_roll(self) -> bool:
        """A person has rolled since the last choice, so that undoing it takes a long hold."""
        return any(mark & _ROLLED for mark in self._marks[self.last_choice() + 1 :])

    def undo_moves_others(self) -> bool:
        """Undo would take back more than one choice: a computer's, say."""
        unchosen = self.game.UNCHOSEN
        return any(e[0] not in unchosen for e in self.history.events[self.last_choice() + 1 :])

    def undo(self) -> None:
        self._record(("@undo", self.last_choice()))
        self._recent = None

    # The journal's side.

    def _open(self, header: "Document") -> "Callable[[Event], None]":
        self.game_id: str = header["game"]
        self.names: list[str] = header["players"]
        self.kinds: list[str] = header["seats"][:]
        self.history = History(catalogue.find(self.game_id).start(header["rules"], len(self.names)))
        return self._enter

    def _record(self, entry: "Event") -> None:
        self._spare = None
        self._enter(self.history.shared(entry))
        self.journal.append(entry)

    def _enter(self, entry: "Event") -> None:
        verb = entry[0] if entry else ""
        game = self.history.game
        if verb == "roll":
            self._enter_roll(entry)
        elif verb not in game.VERBS:
            self._enter_note(entry)
        else:
            mark = game.turn
            by_person = self.kinds[mark] not in COMPUTERS or verb == "fix" or verb == "leave"
            self.history.append(entry)
            self._marks.append(mark | _CHOSEN if by_person and verb not in game.UNCHOSEN else mark)

    def _enter_roll(self, entry: "Event") -> None:
        mark = self.history.game.turn
        kind = self.kinds[mark]
        at = self._owed_to(mark) if self._owed else -1
        if at >= 0 and entry != ("roll", self._owed[at][1]):
            raise IllegalEventError("another roll is owed")
        self.history.append(entry)
        if at >= 0:
            mark |= self._owed.pop(at)[0] & _TYPED
        else:
            mark |= _TYPED if kind == REAL else 0
            self.faces[entry[1] - 1] += 1
        self._marks.append(mark if kind in COMPUTERS else mark | _ROLLED)

    def _enter_note(self, entry: "Event") -> None:
        note, value = (entry + (None, None))[:2]
        if note == "@undo" and value == self.last_choice() >= 0:
            self._rewind(entry[1])
        elif note == "@retype" and value in (1, 2, 3, 4, 5, 6) and self.can_retype():
            self._retype(entry[1])
        elif note == "@seat" and value in range(1, len(self.kinds) + 1) and entry[-1] in KINDS:
            self.kinds[entry[1] - 1] = entry[-1]
            self.seat_changes.append((len(self._marks), entry[1] - 1, entry[-1]))
        else:
            raise IllegalEventError(note)

    def _rewind(self, count: int) -> None:
        events, marks = self.history.events, self._marks
        undone = range(count, len(events))
        rolls = [(marks[at], events[at][1]) for at in undone if events[at][0] == "roll"]
        self._owed = rolls + self._owed
        self._marks = marks[:count]
        self.history.truncate(count)
        for rewind in self.rewinds:
            rewind.at = min(rewind.at, count)
        self.seat_changes = [(min(at, count), seat, kind) for at, seat, kind in self.seat_changes]
        if rolls:
            self.rewinds.append(Rewind(count, [(m & _SEAT, face) for m, face in rolls], False))

    def _retype(self, face: int) -> None:
        at = len(self._marks) - 1
        wrong = self.history.events[at][1]
        self.history.truncate(at)
        self.history.append(("roll", face))
        self.faces[wrong - 1] -= 1
        self.faces[face - 1] += 1
        self.rewinds.append(Rewind(at, [(self._marks[at] & _SEAT, wrong)], True))

    def _owed_to(self, seat: int) -> int:
        for at, (mark, _) in enumerate(self._owed):
            if mark & _SEAT == seat:
                return at
        return -1
