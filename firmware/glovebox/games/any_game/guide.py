"""How to use the table, for the device's screen."""

TEXT = (
    "Keeps the turns, clocks and totals of any game.\n"
    "NEXT ends a turn. L changes a total, or pays another player.\n"
    "The clock stops while MENU is open. A limit only sounds an alarm.\n"
    "End the game from MENU to see who won."
)
