"""Every number of 4th of July. The stand-in is ours: we do not have the designer's board."""

from glovebox.engine.house_rules import HouseRules, Number

_OPTIONS = (
    Number("rounds", "Rounds", 12, (1, 30), "Rounds until the fireworks."),
    Number("rows", "Rows", 5, (3, 9), "Rows of the park. It has at least one for each player."),
)

HOUSE_RULES = HouseRules(_OPTIONS, stand_ins=("rows",))
