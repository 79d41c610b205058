"""Settings, names and house rules as screens use them: always there, whatever flash holds."""

from glovebox import const, modules
from glovebox.storage.files import DamagedError, NewerFormatError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from glovebox.engine.game import Rules
    from glovebox.storage.files import Files


def _stored() -> "Any":
    return modules.load("storage.settings")


class Preferences:
    def __init__(self, files: "Files", notify: "Callable[[str, str], None]") -> None:
        self._files = files
        self._notify = notify
        self._told: list[str] = []
        self._unsaved: dict[str, Any] = {}  # what flash refused, by file; it lasts until power-off
        stored = _stored()
        loaded = self._recall(stored.SETTINGS, stored.load_settings)
        self.settings: dict[str, Any] = loaded or stored.default_settings()

    def change(self, key: str, value: "Any") -> None:
        if self.settings[key] != value:
            self.settings[key] = value
            self._store(_stored().SETTINGS, self.settings, _stored().save_settings)

    def names(self) -> list[str]:
        return self._recall(_stored().NAMES, _stored().load_names) or []

    def set_names(self, names: list[str]) -> None:
        self._store(_stored().NAMES, names, _stored().save_names)

    def rules(self, game_id: str) -> "Rules":
        rules: Rules = self._recall(_stored().RULES % game_id, _stored().load_rules, game_id)
        return rules or modules.load("engine.house_rules").resolve(game_id, {})

    def set_rules(self, game_id: str, rules: "Rules") -> None:
        self._store(_stored().RULES % game_id, rules, _stored().save_rules, game_id)

    def _recall(self, name: str, load: "Callable[..., Any]", *arguments: str) -> "Any":
        if name in self._unsaved:
            return self._unsaved[name]
        try:
            return load(self._files, *arguments)
        except NewerFormatError:
            self._tell(name, "Too new", "%s is from a newer Glovebox, and is left as it is.")
        except DamagedError:
            self._tell(name, "Damaged", "%s was set aside. The defaults apply.")
            try:
                self._files.set_aside(name)
                self._files.remove(name)
            except OSError:
                pass  # it stays where it is, and is found damaged again at the next start
        return None

    def _store(self, name: str, value: "Any", save: "Callable[..., None]", *arguments: str) -> None:
        try:
            save(self._files, *(arguments + (value,)))
            self._unsaved.pop(name, None)
        except (NewerFormatError, OSError):
            self._unsaved[name] = value
            self._tell(name, "Not saved", "%s cannot be written. This lasts until power-off.")

    def _tell(self, name: str, title: str, text: str) -> None:
        if name + title not in self._told:
            self._told.append(name + title)
            self._notify(title, text % name)
