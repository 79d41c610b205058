"""How a table is set up."""

from glovebox.engine.house_rules import HouseRules, Number, Switch

_OPTIONS = (
    Switch("money", "Money", False, "Count dollars rather than points."),
    Number("start", "Start with", 0, (0, 99_999), "What each player starts with."),
    Switch("low_wins", "Lowest wins", False, "The lowest total wins."),
    Number("minutes", "Minutes each", 0, (0, 180), "The limit on each clock. 0 is off."),
)

HOUSE_RULES = HouseRules(_OPTIONS)
