"""The journal against a plain model: a list of what was appended."""

import errno
import tempfile

from hypothesis import settings, strategies
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from glovebox.storage.entries import VERBS
from glovebox.storage.files import Files
from glovebox.storage.journal import Journal
from glovebox.storage.saves import LOG, TAIL

STEM = "playing/000001-game"
NUMBERS = strategies.integers(-999_999_999, 999_999_999)
WORDS = strategies.sampled_from(["cash", "C2", "strong"])
ENTRIES = strategies.builds(
    lambda verb, words: (verb, *words),
    strategies.sampled_from([*VERBS, "fix", "give", "@undo"]),
    strategies.lists(NUMBERS | WORDS, max_size=4),
)
HEADERS = strategies.dictionaries(strategies.text(max_size=5), strategies.text(), max_size=3)


class FillingFiles(Files):
    """Refuses to open a file for writing once `room` such openings have been used up."""

    room = None

    def open(self, name, mode):
        if mode != "rb" and self.room is not None:
            if not self.room:
                raise OSError(errno.ENOSPC, name)
            self.room -= 1
        return super().open(name, mode)


def read(files, stem=STEM):
    journal, headers, entries = Journal(files, stem), [], []
    list(journal.read(lambda header: headers.append(header) or entries.append))
    return journal, headers[0], entries


class JournalAndList(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.files = FillingFiles(self.folder.name)
        self.journal = Journal(self.files, STEM)
        self.journal.begin({})
        self.journal.flush()
        self.header, self.entries, self.promised = {}, [], 0

    def teardown(self):
        self.journal.close()
        self.folder.cleanup()

    @rule(entries=strategies.lists(ENTRIES, min_size=1, max_size=12))
    def append(self, entries):
        for entry in entries:
            self.journal.stage(entry)
            self.journal.flush()
            self.entries.append(entry)
            if not self.journal.unsaved:
                self.promised = len(self.entries)
        assert self.files.room is not None or not self.journal.unsaved

    @precondition(lambda self: self.journal.is_untidy())
    @rule()
    def tidy(self):
        self.journal.tidy()

    @rule()
    def seal(self):
        self.journal.seal()
        if not self.journal.unsaved:
            retired = Files(self.folder.name)
            retired.replace("finished/copy" + LOG, retired.read(STEM + LOG))
            assert read(retired, "finished/copy")[2] == self.entries

    @precondition(lambda self: self.files.room is None)
    @rule(header=HEADERS)
    def begin_again(self, header):
        self.journal.seal()
        self.journal.begin(header)
        self.journal.flush()
        self.header, self.entries, self.promised = header, [], 0

    @rule()
    def restart(self):
        self.journal.close()
        self.journal, _, self.entries = read(self.files)
        self.promised = len(self.entries)

    @rule(room=strategies.none() | strategies.integers(0, 3))
    def fill_or_free_flash(self, room):
        self.files.room = room

    @invariant()
    def flash_holds_a_sound_first_part_with_all_that_was_promised(self):
        journal, header, entries = read(self.files)
        assert not journal.damaged
        assert header == self.header
        assert len(entries) >= self.promised
        assert entries == self.entries[: len(entries)]

    @invariant()
    def the_tail_stays_small_enough_to_cost_no_erase(self):
        assert len(self.files.read(STEM + TAIL)) <= 128


TestJournalAgainstAList = JournalAndList.TestCase
TestJournalAgainstAList.settings = settings(
    max_examples=60, stateful_step_count=30, deadline=None, derandomize=True
)
