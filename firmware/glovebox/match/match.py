"""One game at the table: who sits where, what has happened, and what undo may take back.

Everything that changes a match is an entry in its journal, and passes through `_enter` both
when it happens and when the save is read again. An entry is an event of the game, or one of:

    @undo N        only the first N events stand; the rolls after them are owed to their seats
    @retype N      the last event, a real die's value, should have been N
    @seat S KIND   seat S is now of this kind
    @name :TEXT    who takes the seat that the next `join` adds, as UTF-8 in base 64
"""

from binascii import a2b_base64, b2a_base64

from glovebox import const
from glovebox.engine.game import JOIN, PRESET, IllegalEventError, Span
from glovebox.match.history import RETYPE, UNDO, UNDO_REACH, History
from glovebox.match.kinds import COMPUTERS, DEVICE, KINDS, REAL
from glovebox.storage import saves
from glovebox.storage.files import DamagedError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from glovebox.engine.game import Event, Game, Rules
    from glovebox.match.dice import Dice
    from glovebox.match.history import Step
    from glovebox.storage.documents import Document
    from glovebox.storage.journal import Journal

    Start = Callable[[Rules, int], Game]  # makes a game for so many seats, before its first event
    Faces = tuple[int, ...]  # of one roll

# Each event has a mark: its seat, and who made it.
_SEAT = const(0x0F)
_CHOSEN = const(0x10)  # a person's choice
_ROLLED = const(0x20)  # a person's roll
_TYPED = const(0x40)  # a real die's value

_RECENT_STEPS = const(3)
_ASIDES = const(("fix", "leave", "join"))  # a person makes these, whoever has the turn


class Rewind:
    """A note for the ledger: `rolls`, as (seat, faces), were taken back after `at` events."""

    def __init__(self, at: int, rolls: "list[tuple[int, Faces]]", corrected: bool) -> None:
        self.at = at
        self.rolls = rolls
        self.corrected = corrected  # a real die's value was typed again, rather than kept


class Match:
    def __init__(self, journal: "Journal", start: "Start") -> None:
        """Follow this with `begin`, `read` or `load`."""
        self.journal = journal
        self.start = start
        self.lost_names = False  # to damage, which may have reached the rules too
        self.last_choice = -1  # the index of the event that undo would take back
        self.rewinds: list[Rewind] = []
        self.seat_changes: list[tuple[int, int, str]] = []  # events before it, seat, new kind
        self._rolled_since = False  # a person has, since the last choice
        self._owed: list[tuple[int, int]] = []  # (mark, face) of each die shown, and then undone
        self._joiner = ""  # the name for the next seat
        self._recent: list[Step] | None = None
        self._spare: Game | None = None

    def begin(self, game_id: str, rules: "Rules", names: list[str], kinds: list[str]) -> None:
        header = {"game": game_id, "players": names, "seats": kinds, "rules": rules}
        self._open(header)
        self.journal.begin(header)

    def read(self) -> "Iterator[int]":
        """As `Journal.read`."""
        return self.journal.read(self._open)

    def load(self) -> "Match":
        """Reads it all in one go."""
        for _ in self.read():
            pass
        return self

    @property
    def game(self) -> "Game":
        return self.history.game

    @property
    def title(self) -> str:
        """As in the name of its save."""
        return saves.title(self.game_id, self.game.rules.get(PRESET, ""))

    # Playing.

    def play(self, *events: "Event") -> None:
        """Applies choices, and returns once they are saved."""
        for event in events:
            before = self.game
            if event[0] in before.UNCHOSEN:
                spare = self._spare
                self._record(event)
                if spare:  # a clock's time comes just before most choices
                    spare.advance(event)
                    self._spare = spare
            else:
                recent = self.recent()
                self.history.game = self._spare or before.copy()  # `before` is kept for the news
                self._record(event)
                self._recent = recent[1 - _RECENT_STEPS :] + [(before, event, self.game)]
        self.journal.flush()

    def get_ready(self) -> None:
        """Copies the state ahead of the next `play`, which takes a millisecond off that press."""
        self._spare = self._spare or self.game.copy()

    def roll(self, dice: "Dice") -> None:
        """Rolls for the seat whose turn it is. It is only staged: save it before it is shown."""
        sides = self.game.dice_to_throw()
        owed = [face for _, face in self._owed_to(self.game.turn)[: len(sides)]]
        self._record(("roll",) + tuple(owed) + tuple(map(dice.roll, sides[len(owed) :])))
        self._recent = []

    def type_roll(self, face: int) -> None:
        """Enters a real die's value, or corrects the one that was just entered."""
        if not self.can_retype():
            self._record(("roll", face))
        elif face != self.last_event()[1]:
            self._record((RETYPE, face))
        self._recent = []
        self.journal.flush()

    def set_kind(self, seat: int, kind: str) -> None:
        self._record(("@seat", seat + 1, kind))
        self.journal.flush()

    def name_joiner(self, name: str) -> None:
        """Follow this with a `join`."""
        self._record(("@name", ":" + b2a_base64(name.encode()).decode().strip()))

    def needs_typed_roll(self) -> bool:
        seat = self.game.turn
        return self.kinds[seat] == REAL and not self._owed_to(seat)

    def last_event(self) -> "Event":
        return self.history.event(self.history.count - 1)

    def recent(self) -> "list[Step]":
        """The last few choices since the last roll."""
        if self._recent is None:
            history, unchosen = self.history, self.game.UNCHOSEN
            start = stop = history.count
            while start > max(0, stop - _RECENT_STEPS) and history.event(start - 1)[0] != "roll":
                start -= 1
            steps = history.steps(start, stop) if start < stop else ()
            self._recent = [step for step in steps if step[1][0] not in unchosen]
        return self._recent

    # Undoing.

    def can_retype(self) -> bool:
        return bool(self.history.count and self.history.mark(self.history.count - 1) & _TYPED)

    def undo_takes_a_hold(self) -> bool:
        return self._rolled_since

    def undo(self, back_to: int) -> None:
        """Takes back the person's choice at this index, and all that came after it."""
        undone = self.game
        self._record((UNDO, back_to))
        for event in self.game.outlasting(undone):
            self._record(event)
        self._recent = None
        self.journal.flush()

    # The journal's side.

    def _open(self, header: "Document") -> "Callable[[Event], None]":
        try:
            self.game_id: str = header["game"]
            self.kinds: list[str] = header["seats"][:]
            if not header["players"]:
                self.lost_names = True
                header["players"] = ["Seat %d" % (seat + 1) for seat in range(len(self.kinds))]
            self.names: list[str] = header["players"]
            self.history = History(self.start(header["rules"], len(self.names)), self.journal)
        except (KeyError, TypeError):
            raise DamagedError
        self.first_seats = len(self.names)  # any others joined late
        # How often each face has come up. A roll that comes again counts once.
        self.faces = [0] * max(self.game.dice + (0,))
        return self._enter

    def _record(self, entry: "Event") -> None:
        self._spare = None
        self._enter(entry)
        self.journal.stage(entry)

    def _enter(self, entry: "Event") -> None:
        verb = entry[0] if entry else ""
        history = self.history
        game = history.game
        if verb == "roll":
            self._enter_roll(entry)
        elif verb not in game.VERBS:
            self._enter_note(entry)
        elif verb in game.UNCHOSEN or (self.kinds[game.turn] in COMPUTERS and verb not in _ASIDES):
            history.append(entry, game.turn)
        else:
            history.append(entry, game.turn | _CHOSEN)
            if history.count > UNDO_REACH:
                history.limit_undo()
            self.last_choice, self._rolled_since = history.count - 1, False
            if verb == JOIN:
                self.names = self.names + [self._joiner or "Seat %d" % game.seats]
                self.kinds.append(DEVICE)
                self._joiner = ""

    def _enter_roll(self, entry: "Event") -> None:
        mark = self.history.game.turn
        kind = self.kinds[mark]
        owed = self._owed_to(mark)[: len(entry) - 1] if self._owed else ()
        if not owed:
            mark |= _TYPED if kind == REAL else 0
        elif all(face == shown for face, (_, shown) in zip(entry[1:], owed)):
            mark |= owed[0][0] & _TYPED
        else:
            raise IllegalEventError("another roll is owed")
        by_person = kind not in COMPUTERS
        self.history.append(entry, mark | _ROLLED if by_person else mark)
        self._rolled_since |= by_person
        for die in owed:
            self._owed.remove(die)
        for face in entry[1 + len(owed) :]:
            self.faces[face - 1] += 1

    def _enter_note(self, entry: "Event") -> None:
        note, value = (entry + ("", ""))[:2]
        history = self.history
        if note == UNDO and value in Span(0, history.count - 1) and history.mark(value) & _CHOSEN:
            self._rewind(value)
        elif note == RETYPE and value in Span(1, 6) and self.can_retype():
            self._retype(value)
        elif note == "@seat" and value in Span(1, len(self.kinds)) and entry[-1] in KINDS:
            self.kinds[value - 1] = entry[-1]
            self.seat_changes.append((history.count, value - 1, entry[-1]))
        elif note == "@name" and isinstance(value, str):
            self._joiner = a2b_base64(value[1:].encode()).decode()
        else:
            raise IllegalEventError(note)

    def _rewind(self, count: int) -> None:
        history = self.history
        undone = [(history.mark(at), history.event(at)) for at in range(count, history.count)]
        rolls = [(mark, event[1:]) for mark, event in undone if event[0] == "roll"]
        self._owed = [(mark, face) for mark, faces in rolls for face in faces] + self._owed
        history.truncate(count)
        self.last_choice, self._rolled_since = count - 1, False
        while self.last_choice >= 0 and not (mark := history.mark(self.last_choice)) & _CHOSEN:
            self._rolled_since |= bool(mark & _ROLLED)
            self.last_choice -= 1
        if rolls:
            self.rewinds.append(Rewind(count, [(m & _SEAT, faces) for m, faces in rolls], False))
        seats = history.game.seats  # fewer than before, if a `join` was taken back
        self.names, self.kinds = self.names[:seats], self.kinds[:seats]
        for rewind in self.rewinds:
            rewind.at = min(rewind.at, count)
            rewind.rolls = [roll for roll in rewind.rolls if roll[0] < seats]
        self.seat_changes = [
            (min(at, count), seat, kind) for at, seat, kind in self.seat_changes if seat < seats
        ]

    def _retype(self, face: int) -> None:
        at, wrong = self.history.count - 1, self.last_event()[1]
        self.history.replace_last(("roll", face))
        self.faces[wrong - 1] -= 1
        self.faces[face - 1] += 1
        self.rewinds.append(Rewind(at, [(self.history.mark(at) & _SEAT, (wrong,))], True))

    def _owed_to(self, seat: int) -> list[tuple[int, int]]:
        """Die by die, since the next throw may be of more dice than the undone one, or fewer."""
        return [die for die in self._owed if die[0] & _SEAT == seat]
