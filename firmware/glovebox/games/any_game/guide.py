"""How to use the table, for the device's screen."""

TEXT = (
    "Keeps the turns, totals, clocks and dice of any game. Pick a preset under SET UP, Rules.\n"
    "ROLL throws the dice, and NEXT ends a turn. POINTS or MONEY changes a total.\n"
    "MENU stops the clock. Whoever runs out of time may play on, but ranks below the rest.\n"
    "End the game from MENU to see who won."
)
