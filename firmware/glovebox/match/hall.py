"""The hall of fame: how each stored game ended, and the counts of games that are stored no more.

A result is filed under the name of its save, so noting a game again replaces it and nothing can
count twice. Only once the save is gone is the result added to the earlier counts, in the same
write that removes it. `counting.py` keeps the hall in step with the saves.
"""

from glovebox import const
from glovebox.storage import documents, saves
from glovebox.storage.files import DamagedError, NewerFormatError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.storage.documents import Document
    from glovebox.storage.files import Files

    Counts = dict[tuple[str, str], tuple[int, int]]  # by game and name: played, won
    Standing = tuple[str, int, int]  # name, played, won

NAME = "hall.json"


class Result:
    def __init__(self, save: str, size: int, players: list[str], winners: list[str]) -> None:
        self.save = save  # its name, without the folder
        self.size = size  # of the save, which only grows: at any other size it has changed
        self.players = players  # none if the game is not over
        self.winners = winners
        self.evening = 0  # its number, if the device saw the ending
        self.counts = True  # until the counts are reset

    def game_id(self) -> str:
        return saves.game_of("/" + self.save)


class Hall:
    """A copy of the file. Load, change and save it in one piece of work, or changes may cross."""

    def __init__(self, files: "Files") -> None:
        self._files = files
        self.too_new = False  # a later release wrote the file, so it is left as it is
        self.unsaved = False  # flash refused the last write
        self._spoilt = False
        self._earlier: Counts = {}  # of the games that are stored no more
        try:
            data = files.read(NAME)  # a lack of RAM is no damage here: years of counts are at stake
            self._open({} if data is None else documents.decode(data, NAME))
        except NewerFormatError:
            self.too_new = True
            self._open({})
        except (DamagedError, LookupError, OSError, TypeError, ValueError):
            self._spoilt = True
            self._open({"damaged": True})

    def find(self, save: str) -> Result | None:
        return self._by_save.get(save)

    def note(self, result: Result) -> Result:
        """Files a result that was read from a save. Returns it as the hall now has it."""
        known = self.find(result.save)
        if known:
            known.size, known.players, known.winners = result.size, result.players, result.winners
            return known
        at = len(self.results)
        while at and self.results[at - 1].save > result.save:
            at -= 1
        self.results.insert(at, result)
        self._by_save[result.save] = result
        return result

    def note_ending(self, result: Result) -> None:
        """Files a game that has just ended. With all new players, so has the evening."""
        result = self.note(result)
        self.results.remove(result)
        players = [name for other in self.tonight() for name in other.players]
        if players and not any(name in players for name in result.players):
            self.end_the_evening()
        result.evening, result.counts = self.evening, True
        self.results.append(result)

    def end_the_evening(self) -> None:
        self.evening += 1

    def tonight(self) -> list[Result]:
        return [r for r in self.results if r.evening == self.evening and r.players]

    def counts(self) -> "Counts":
        return tally(self.results, dict(self._earlier))

    def reset(self) -> None:
        """Only games that end from now on will count."""
        self._earlier = {}
        self.end_the_evening()
        for result in self.results:
            result.counts = not result.players

    def keep_only(self, stored: list[str]) -> None:
        """`stored` names the saves as they were a moment ago. One begun since is kept too."""
        kept, newest = set(stored), max(stored + [""])
        for result in [r for r in self.results if r.save not in kept and r.save < newest]:
            tally([result], self._earlier)
            self.results.remove(result)
            del self._by_save[result.save]

    def save(self) -> None:
        if self.too_new:
            return
        try:
            if self._spoilt:
                self._files.set_aside(NAME)
            self._files.replace(NAME, documents.encode(self._document()))
            self._spoilt = self.unsaved = False
        except OSError:
            self.unsaved = True

    def _open(self, document: "Document") -> None:
        names = [str(name) for name in document.get("names", ())]
        self.evening = int(document.get("evening", 1))  # the number of this one
        self.damaged = bool(document.get("damaged"))  # counts were lost, and nobody has been told
        self.results: list[Result] = []  # in the order in which they ended
        for save, size, players, winners, evening, counts in document.get("results", ()):
            result = Result(
                str(save), size, [names[n] for n in players], [names[n] for n in winners]
            )
            result.evening, result.counts = evening, counts
            self.results.append(result)
        self._by_save = {result.save: result for result in self.results}
        self._earlier = {
            (str(game_id), names[name]): (int(played), int(won))
            for game_id, name, played, won in document.get("earlier", ())
        }

    def _document(self) -> "Document":
        """Each name is spelt once, since it can take 160 bytes."""
        places: dict[str, int] = {}
        names: list[str] = []

        def place(name: str) -> int:
            if name not in places:
                places[name] = len(names)
                names.append(name)
            return places[name]

        def place_all(some: list[str]) -> list[int]:
            return [place(name) for name in some]

        results = [
            (r.save, r.size, place_all(r.players), place_all(r.winners), r.evening, r.counts)
            for r in self.results
        ]
        earlier = [(game, place(name)) + n for (game, name), n in self._earlier.items()]
        return {
            "format": documents.FORMAT,
            "names": names,
            "results": results,
            "earlier": earlier,
            "evening": self.evening,
            "damaged": self.damaged,
        }


def tally(results: list[Result], counts: "Counts") -> "Counts":
    """Adds to `counts`. A shared win counts for each."""
    for result in results:
        game_id = result.game_id()
        for name in result.players if result.counts else ():
            played, won = counts.get((game_id, name), (0, 0))
            counts[game_id, name] = (played + 1, won + (name in result.winners))
    return counts


def standings(counts: "Counts", game_id: str = "") -> "list[Standing]":
    """Over one game or all. The most wins come first, and of equals, whoever took fewer games."""
    totals: dict[str, tuple[int, int]] = {}
    for (game, name), (played, won) in counts.items():
        if game_id in ("", game):
            before = totals.get(name, (0, 0))
            totals[name] = (before[0] + played, before[1] + won)
    ranked = sorted([(-won, played, name) for name, (played, won) in totals.items()])
    return [(name,) + totals[name] for _, _, name in ranked]
