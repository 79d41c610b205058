"""The ways between the main screens: power-on, home, a game, the dice roller."""

from glovebox import const, modules
from glovebox.app import catalogue
from glovebox.match import saves
from glovebox.storage import shelf
from glovebox.storage.files import DamagedError, NewerFormatError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.engine.game import Rules
    from glovebox.match.match import Match

ROLLER = "dice"  # stands in the `current` setting like a game's id


def power_on(app: "App") -> None:
    if app.hardware.keys.down():
        app.go(modules.load("screens.self_test").Invitation(app))
    else:
        resume(app)


def resume(app: "App") -> None:
    """Goes back to what was last in use."""
    current = app.preferences.settings["current"]
    if current == ROLLER:
        roller(app)
        return
    if current not in catalogue.IDS:  # the settings were lost, but perhaps not the game
        playing = [game_id for _, game_id in shelf.in_play(app.files) if game_id in catalogue.IDS]
        current = playing[-1] if playing else None
    match = find_match(app, current) if current else None
    if match:
        play(app, match)
    else:
        home(app)


def home(app: "App") -> None:
    app.go(modules.load("screens.home").Home(app))
    forget_saved_matches(app)
    app.game_id = ""
    app.release_modules()


def roller(app: "App") -> None:
    app.change_setting("current", ROLLER)
    app.game_id = ""
    app.go(modules.load("screens.roller").open_screen(app))


def open_game(app: "App", game_id: str) -> None:
    """Resumes the game if one is unfinished, and otherwise offers a new one."""
    match = find_match(app, game_id)
    if match and not match.game.over:
        play(app, match)
    else:
        app.visit("lobby", game_id)


def ask_new_game(app: "App", game_id: str) -> None:
    text = "Once a new game starts, this one cannot be resumed."
    question = modules.load("ui.pages").Question
    app.push(question(app, "New game?", text, lambda: new_game(app, game_id)))


def new_game(app: "App", game_id: str) -> None:
    home(app)
    app.visit("lobby", game_id)


def begin(app: "App", game_id: str, rules: "Rules", names: list[str], kinds: list[str]) -> None:
    old = app.matches.pop(game_id, None)
    if old:
        old.journal.close()
    play(app, saves.begin(app.files, game_id, rules, names, kinds))


def play(app: "App", match: "Match") -> None:
    forget_saved_matches(app)
    app.matches[match.game_id] = match
    app.change_setting("current", match.game_id)
    app.game_id = match.game_id
    app.release_modules()  # before the game's own are loaded
    app.go(catalogue.find(match.game_id).play_screen()(app, match))


def forget_saved_matches(app: "App") -> None:
    app.matches = {game: match for game, match in app.matches.items() if match.journal.unsaved}


def find_match(app: "App", game_id: str) -> "Match | None":
    """The game's latest match. The player is told of anything that was wrong with its save."""
    app.game_id = game_id
    if game_id in app.matches:
        return app.matches[game_id]
    stems = saves.stems(app.files, game_id)
    if not stems:
        if _stop_resuming(app, game_id):
            app.notify("Missing", "The save of the last game is not on this device.")
        return None
    try:
        match = saves.load(app.files, stems[-1])
    except NewerFormatError:
        app.notify(
            "Too new", "A newer Glovebox saved this game. It is left as it is: upgrade to go on."
        )
    except DamagedError:
        app.notify("Damaged", "The saved game cannot be read. Its files were set aside.")
        _stop_resuming(app, game_id)
        try:
            shelf.discard(app.files, stems[-1])
        except OSError:
            pass  # flash is full: the files stay until there is room for their copies
    else:
        if match.journal.damaged:
            kept = len(match.history.events)
            app.notify(
                "Damaged",
                "Part of the save was lost. Its first %d events are kept. Check SCORES." % kept,
            )
        return match
    return None


def _stop_resuming(app: "App", game_id: str) -> bool:
    """Returns whether power-on would have gone back to this game."""
    was_current: bool = app.preferences.settings["current"] == game_id
    if was_current:
        app.change_setting("current", None)
    return was_current
