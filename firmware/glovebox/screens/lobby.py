"""Before a game: how many play, and the way to the seats, the house rules and the guide."""

from glovebox import const
from glovebox.app import catalogue
from glovebox.engine import house_rules
from glovebox.match.match import DEVICE
from glovebox.screens import routes
from glovebox.screens.seats import kinds_for
from glovebox.ui import names
from glovebox.ui.canvas import CENTRE, RIGHT
from glovebox.ui.fonts import LARGE
from glovebox.ui.layout import LINES, draw_title, shorten
from glovebox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.engine.game import Rules
    from glovebox.ui.canvas import Canvas
    from glovebox.ui.screen import Labels

# Each has an initial of its own, since a map has room for no more.
COLOURS = ("Red", "Blue", "Green", "Yellow", "Orange", "Purple", "White", "Teal", "Silver")


def preset_name(game_id: str, rules: "Rules") -> str:
    for name, given in catalogue.find(game_id).house_rules().presets:
        if catalogue.find(game_id).house_rules().resolve(given) == rules:
            return str(name)
    return "House"


class Lobby(Screen):
    def __init__(self, app: "App", game_id: str) -> None:
        super().__init__(app)
        self.game_id = game_id
        self._about = catalogue.find(game_id)
        self.kinds = self._last_line_up()

    def enter(self) -> None:
        self.rules = self.app.preferences.rules(self.game_id)
        self._preset = preset_name(self.game_id, self.rules)
        self.roster = self.load_roster()

    def load_roster(self) -> list[str]:
        """Every name on offer. The first ones have the seats."""
        roster: list[str] = []
        for name in self.app.preferences.names() + list(COLOURS):
            if name.upper() not in [known.upper() for known in roster]:
                roster.append(name)
        return roster

    def names(self) -> list[str]:
        return self.roster[: len(self.kinds)]

    def labels(self) -> "Labels":
        return ("PLAYERS", "START", "SET UP")

    def press(self, key: str) -> None:
        fewest, most = self._about.SEATS
        if key == "L":
            self.kinds = self.kinds + [DEVICE] if len(self.kinds) < most else self.kinds[:fewest]
        elif key == "R":
            self.app.visit("set_up", self)
        else:
            self.app.guard()
            line_ups = dict(self.app.preferences.settings["seats"])
            line_ups[self.game_id] = self.kinds[:]
            self.app.change_setting("seats", line_ups)
            routes.begin(self.app, self.game_id, self.rules, self.names(), self.kinds)

    def draw(self, canvas: "Canvas") -> None:
        draw_title(canvas, self._about.TITLE)
        seats = len(self.kinds)
        canvas.text("%d PLAYERS" % seats, 64, 18, CENTRE, LARGE)
        labels = names.labels(self.names(), names.LONGEST if seats < 5 else 3)
        canvas.text(shorten(", ".join(labels), 128), 64, LINES[2], CENTRE)
        canvas.text(self._preset + " rules", 0, LINES[3])
        code = house_rules.code(catalogue.find(self.game_id).start(self.rules, seats))
        canvas.text("code " + code, 128, LINES[3], RIGHT)

    def _last_line_up(self) -> list[str]:
        fewest, most = self._about.SEATS
        kinds = self.app.preferences.settings["seats"].get(self.game_id)
        allowed = kinds_for(self.game_id)
        if type(kinds) is list and fewest <= len(kinds) <= most:
            return [kind if kind in allowed else DEVICE for kind in kinds]
        return [DEVICE for _ in range(fewest)]


open_screen = Lobby
