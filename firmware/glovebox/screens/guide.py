"""How to play: the game's own words, then the controls that every game shares."""

from glovebox import const
from glovebox.app import catalogue
from glovebox.ui.pages import Notice

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App

_CONTROLS = const("C is always the usual choice. B undoes, and MENU has the rest.")


def open_screen(app: "App", game_id: str) -> Notice:
    parts = (catalogue.find(game_id).guide(), _CONTROLS, catalogue.find(game_id).CREDIT)
    return Notice(app, "How to play", "\n".join([part for part in parts if part]))
