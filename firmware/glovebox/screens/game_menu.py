"""The menu of a game in play."""

from glovebox import const, modules
from glovebox.app import catalogue
from glovebox.ui.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.screens.play import Play
    from glovebox.ui.menu import Item


def open_screen(app: "App", play: "Play") -> Menu:
    match, visit = play.match, app.visit
    game_id, over = match.game_id, match.game.over
    items: list[Item] = [
        ("Scores", "", play.open_scores),
        ("Ledger", "", visit, "ledger", play),
    ]
    if not over:
        items += play.menu_items()
        if "fix" in match.game.VERBS:
            items.append(("FIX a mistake", "", visit, "fix", play))
        items.append(("Players", "", visit, "players", play))
    if catalogue.find(game_id).HAS_DIE:
        items.append(("Is it rigged?", "", visit, "histogram", match.faces, 1))
    items += [
        ("How to play", "", visit, "guide", game_id),
        ("Settings", "", visit, "settings"),
        ("New game", "", _route, "new_game" if over else "ask_new_game", app, game_id),
        ("Home", "", _route, "home", app),
    ]
    return Menu(app, "Menu", lambda: items)


def _route(name: str, *arguments: object) -> None:
    # Loaded only now, since it would double the time that this menu takes to open.
    getattr(modules.load("screens.routes"), name)(*arguments)
