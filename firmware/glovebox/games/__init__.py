"""A folder for each game. `docs/adding-a-game.md` has the recipe."""
