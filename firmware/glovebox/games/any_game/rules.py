"""A table for any other game: turn order, rounds, a clock each, and a total each."""

from glovebox import const
from glovebox.engine.game import BARE, CLOSED, Game, Span, one_of, up_to

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Event, Forms, Rules

MOST = 999_999  # a total stays within this much of zero
MOST_SECONDS = 86_400  # in one event


class AnyGame(Game):
    VERBS = ("next", "time", "add", "take", "give", "end", "leave")
    UNCHOSEN = ("time",)

    def __init__(self, rules: "Rules", seats: int) -> None:
        super().__init__(rules, seats)
        self.total: list[int] = [rules["start"]] * seats
        self.seconds = [0] * seats
        self.present = [True] * seats
        self.round = 1

    def most_to_add(self, seat: int) -> int:
        return min(MOST, MOST - self.total[seat])

    def most_to_take(self, seat: int) -> int:
        return min(MOST, MOST + self.total[seat])

    def most_to_give(self, giver: int, taker: int) -> int:
        return min(self.most_to_take(giver), self.most_to_add(taker))

    def seated(self) -> list[int]:
        return [seat for seat in range(self.seats) if self.present[seat]]

    def forms(self, verb: str) -> "Forms":
        if verb == "next" or verb == "end":
            return BARE
        if verb == "time":
            return up_to(MOST_SECONDS)
        seated = self.seated()
        if verb == "leave":
            return one_of([seat + 1 for seat in seated])
        if verb == "add" or verb == "take":
            most = self.most_to_add if verb == "add" else self.most_to_take
            return [((seat + 1,), Span(1, most(seat))) for seat in seated if most(seat)]
        if verb == "give":
            return [
                ((giver + 1,), (taker + 1,), Span(1, self.most_to_give(giver, taker)))
                for giver in seated
                for taker in seated
                if giver != taker and self.most_to_give(giver, taker)
            ]
        return CLOSED

    def allows(self, event: "Event") -> bool:
        if self.over or len(event) != 4 or event[0] != "give":
            return super().allows(event)
        # Eight players have 56 forms of `give`: too many to list for each line of a long log.
        _, giver, taker, amount = event
        seats = [seat + 1 for seat in self.seated()]
        if giver == taker or giver not in seats or taker not in seats:
            return False
        return amount in Span(1, self.most_to_give(giver - 1, taker - 1))

    def advance(self, event: "Event") -> None:
        verb = event[0]
        if verb == "next":
            self._end_turn()
        elif verb == "time":
            self.seconds[self.turn] += event[1]
        elif verb == "add":
            self.total[event[1] - 1] += event[2]
        elif verb == "take":
            self.total[event[1] - 1] -= event[2]
        elif verb == "give":
            self.total[event[1] - 1] -= event[3]
            self.total[event[2] - 1] += event[3]
        elif verb == "leave":
            self._leave(event[1] - 1)
        else:
            self.over = True

    def _leave(self, seat: int) -> None:
        self.present[seat] = False
        if True not in self.present:
            self.over = True
        elif seat == self.turn:
            self._end_turn()

    def _end_turn(self) -> None:
        seat = self.turn
        self.pass_turn(self.present, True)
        if self.turn <= seat:
            self.round += 1

    def winners(self) -> list[int]:
        totals = [self.total[seat] for seat in self.seated()]
        if not self.over or not totals:
            return []
        best = min(totals) if self.rules["low_wins"] else max(totals)
        return [seat for seat in self.seated() if self.total[seat] == best]

    def player_state(self, seat: int) -> dict[str, object]:
        return {
            "total": self.total[seat],
            "seconds": self.seconds[seat],
            "status": "playing" if self.present[seat] else "out",
        }

    def shared_state(self) -> dict[str, object]:
        return {"round": self.round}
