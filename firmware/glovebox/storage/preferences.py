"""Settings, players and house rules as screens use them: always there, whatever flash holds."""

from glovebox import const
from glovebox.storage import documents, settings
from glovebox.storage.files import DamagedError, NewerFormatError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from glovebox.engine.game import Rules
    from glovebox.engine.house_rules import HouseRules
    from glovebox.storage.documents import Document
    from glovebox.storage.files import Files


class Preferences:
    """A change applies at once, but reaches flash only by `save`, so that no key waits for it."""

    def __init__(self, files: "Files", notify: "Callable[[str, str], None]") -> None:
        self.rule_changes = 0
        self._files = files
        self._notify = notify
        self._told: list[str] = []
        self._in_ram: dict[str, Document] = {}  # by file: changes that flash does not have
        self._changed: list[str] = []  # those of them that it has not been offered yet
        self.settings = self._recall(settings.SETTINGS, settings.complete_settings)

    def change(self, key: str, value: object) -> None:
        """`settings` becomes a new object, by which the app can tell that it has changed."""
        if self.settings.get(key) != value:
            self.settings = dict(self.settings, **{key: value})
            self._store(settings.SETTINGS, self.settings)

    def last_title(self, game_id: str) -> str:
        """Which of a game's saves was last open, as `saves.title` names them."""
        return str(self.settings.get("last-" + game_id, game_id))

    def set_last_title(self, game_id: str, title: str) -> None:
        if title != self.last_title(game_id):
            self.change("last-" + game_id, title)

    def players(self) -> "Document":
        return self._recall(settings.NAMES, settings.complete_players)

    def set_players(self, players: "Document") -> None:
        self._store(settings.NAMES, players)

    def rules(self, game_id: str, house_rules: "HouseRules") -> "Rules":
        """The complete rules that the next game will begin with."""
        name = settings.RULES % game_id
        return self._recall(name, lambda stored: settings.complete_rules(stored, house_rules))

    def set_rules(self, game_id: str, rules: "Rules") -> None:
        self.rule_changes += 1
        self._store(settings.RULES % game_id, {"rules": rules})

    def is_unsaved(self) -> bool:
        return bool(self._in_ram)

    def save(self) -> None:
        while self._changed:
            name = self._changed.pop()
            try:
                documents.save(self._files, name, self._in_ram[name])
                del self._in_ram[name]
            except (NewerFormatError, OSError):
                self._tell(name, "Not saved", "%s cannot be written. This lasts until power-off.")

    def _store(self, name: str, document: "Document") -> None:
        self._in_ram[name] = document
        self._changed = list(self._in_ram)  # so that what was refused is offered again

    def _recall(self, name: str, complete: "Callable[[Document], Document]") -> "Document":
        try:
            return complete(self._in_ram.get(name) or documents.load(self._files, name))
        except NewerFormatError:
            self._tell(name, "Too new", "%s is from a newer Glovebox, and is left as it is.")
        except DamagedError:
            self._tell(name, "Damaged", "%s was set aside. The defaults apply.")
            try:
                self._files.set_aside(name)
                self._files.remove(name)
            except OSError:
                pass  # it stays where it is, and is found damaged again at the next start
        return complete({})

    def _tell(self, name: str, title: str, text: str) -> None:
        if name + title not in self._told:
            self._told.append(name + title)
            self._notify(title, text % name)
