"""How a table is set up, and the presets for games that many people own."""

from glovebox import const
from glovebox.engine.game import PRESET
from glovebox.engine.house_rules import Chart, Choice, HouseRules, Number, Switch

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.engine.game import Rules
    from glovebox.engine.house_rules import Value

_SIDES = const((6, 4, 8, 10, 12, 20, 100))
_MINUTES = const((0, 180))

_PRESETS: "tuple[tuple[str, Rules], ...]" = (
    ("Bank", {"money": True, "start": 1500, "pot": True, "dice": "2d6", "throws": 3}),
    ("Words", {}),
    ("Life", {"start": 20, "out_at_zero": True}),
    ("Two dice", {"dice": "2d6", "throws": 1}),
    ("Five dice", {"dice": "5d6", "throws": 3}),
    ("Blitz", {"minutes": 3, "increment": 2}),
)


class _Preset(Choice):
    def synonyms(self) -> dict[str, str]:
        return dict(super().synonyms(), standard="")


class _Dice(Choice):
    def allowed(self) -> str:
        return '1 to 6 dice of 4, 6, 8, 10, 12, 20 or 100 sides, as in "2d6", or "" for none'

    def synonyms(self) -> dict[str, str]:
        return dict(super().synonyms(), **{"d%d" % sides: "1d%d" % sides for sides in _SIDES})


class _BySeat(Chart):
    """A number for each player. A file need not list the seats that nobody takes."""

    def allowed(self) -> str:
        return "a list of up to " + super().allowed()

    def accepts(self, value: "Value") -> bool:
        return type(value) is list and super().accepts(self.tidy(value))

    def tidy(self, value: "Value") -> "Value":
        return value + self.default[len(value) :]

    def reseated(self, value: "Value", first: int, seats: int) -> "Value":
        return value[first:seats] + value[:first] + value[seats:]


# fmt: off
_OPTIONS = (
    _Preset(PRESET, "Preset", [name for name, _ in _PRESETS],
            "Which game this is. It sets the keys that are left out, and has its own save."),
    Switch("money", "Money", False, "Count dollars rather than points."),
    Number("start", "Start with", 0, (0, 99_999), "What each player starts with."),
    Switch("low_wins", "Lowest wins", False, "The lowest total wins."),
    Switch("out_at_zero", "Out at zero", False,
           "A player whose total falls to zero is out. The last one standing wins."),
    Switch("pot", "Pot", False, "Keep a pot that anyone can pay into or take from."),
    _Dice("dice", "Dice", ["%dd%d" % (n, sides) for sides in _SIDES for n in range(1, 7)],
          "The dice that each turn begins with."),
    Number("throws", "Throws", 0, (0, 9), "The most throws in one turn. 0 is no limit."),
    Number("minutes", "Minutes each", 0, _MINUTES, "The limit on each clock. 0 is off."),
    _BySeat("seat_minutes", "Own minutes", [0] * 8, _MINUTES, "seat",
            "One seat's own limit. 0 is the same as the rest."),
    Number("increment", "Increment", 0, (0, 600), "Seconds added to a clock after each turn."),
    Number("delay", "Delay", 0, (0, 600), "Seconds of each turn that a clock does not count."),
    Number("turn_seconds", "Turn seconds", 0, (0, 3600), "A countdown for each turn. 0 is off."),
)
# fmt: on


def _caution(rules: "Rules") -> str:
    if rules["increment"] and not (rules["minutes"] or any(rules["seat_minutes"])):
        return "the increment does nothing until minutes are set"
    if rules["out_at_zero"] and not rules["start"]:
        return "with out_at_zero and a start of 0, a first loss puts a player out"
    return ""


HOUSE_RULES = HouseRules(
    _OPTIONS,
    [("Standard", {})] + [(name, dict(given, **{PRESET: name})) for name, given in _PRESETS],
    caution=_caution,
)
