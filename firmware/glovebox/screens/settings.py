"""The device's settings. Each press of C steps one to its next value, at once and for good."""

from glovebox import VERSION, const
from glovebox.storage.settings import CHOICES
from glovebox.ui.menu import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from glovebox.app.loop import App
    from glovebox.ui.menu import Item

_LABELS = const(
    (
        ("sound", "Sound"),
        ("hints", "Hints"),
        ("brightness", "Brightness"),
        ("flip", "Upside down"),
        ("panel", "Panel"),
    )
)


def step_setting(app: "App", key: str) -> None:
    choices = CHOICES[key]
    at = choices.index(app.preferences.settings[key])
    app.change_setting(key, choices[(at + 1) % len(choices)])


def open_screen(app: "App") -> Menu:
    def items() -> "list[Item]":
        settings = app.preferences.settings
        rows: list[Item] = [
            (label, _shown(settings[key]), step_setting, app, key) for key, label in _LABELS
        ]
        return rows + [("Self-test", "v" + VERSION, app.visit, "self_test")]

    return Menu(app, "Settings", items)


def _shown(value: object) -> str:
    if type(value) is bool:
        return "on" if value else "off"
    return (
        "%d of %d" % (value, len(CHOICES["brightness"]))
        if type(value) is int
        else str(value).upper()
    )
