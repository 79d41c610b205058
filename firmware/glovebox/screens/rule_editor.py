"""One editor for the house rules of every game, built from the options that the game declares."""

from glovebox import const
from glovebox.app import catalogue
from glovebox.engine import house_rules
from glovebox.engine.house_rules import Chart, Number, Rows
from glovebox.screens.lobby import preset_name
from glovebox.ui.menu import Menu
from glovebox.ui.pages import Question
from glovebox.ui.picker import Picker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from glovebox.app.loop import App
    from glovebox.engine.game import Rules
    from glovebox.engine.house_rules import Option
    from glovebox.ui.menu import Item

_OFF_ON = const(("off", "on"))


class RuleEditor(Menu):
    def __init__(self, app: "App", game_id: str) -> None:
        super().__init__(app, "House rules", self._top_items)
        self._game_id = game_id
        self._declared = catalogue.find(game_id).house_rules()
        self._rules = app.preferences.rules(game_id)

    def _top_items(self) -> "list[Item]":
        items: list[Item] = [("Preset", preset_name(self._game_id, self._rules), self._presets)]
        for option in self._declared.options:
            items.append((option.label, _summary(self._rules[option.key]), self._open, option))
        return items

    def _presets(self) -> None:
        items = [(name, "", self._ask_preset, given) for name, given in self._declared.presets]
        self.app.push(Menu(self.app, "Preset", lambda: list(items)))

    def _ask_preset(self, given: "Rules") -> None:
        self.app.pop()
        presets = [name for name, _ in self._declared.presets]
        if preset_name(self._game_id, self._rules) in presets:
            self._adopt(given)
        else:
            text = "Your own numbers for this game will be lost."
            self.app.push(Question(self.app, "Replace?", text, lambda: self._adopt(given)))

    def _open(self, option: "Option") -> None:
        app, value = self.app, self._rules[option.key]
        if isinstance(option, Chart):
            app.push(Menu(app, option.label, lambda: self._chart_items(option)))
        elif isinstance(option, Rows):
            app.push(Menu(app, option.label, lambda: self._rows_items(option)))
        elif isinstance(option, Number):
            self._pick(option, value, lambda number: self._set(option, number))
        else:
            app.push(
                Picker(
                    app,
                    option.label,
                    int(value),
                    (0, 1),
                    lambda on: (_OFF_ON[on], option.meaning),
                    lambda on: self._set(option, bool(on)),
                )
            )

    def _pick(self, option: Number | Chart, value: int, on_accept: "Callable[[int], None]") -> None:
        def describe(number: int) -> tuple[str, str]:
            return str(number), option.meaning

        self.app.push(Picker(self.app, option.label, value, option.bounds, describe, on_accept))

    def _chart_items(self, chart: Chart) -> "list[Item]":
        def edit(at: int) -> None:
            self._pick(chart, values[at], lambda n: self._set(chart, _with(values, at, [n])))

        values = self._rules[chart.key]
        return [("%s %d" % (chart.index, at + 1), str(n), edit, at) for at, n in enumerate(values)]

    def _rows_items(self, option: Rows) -> "list[Item]":
        rows = self._rules[option.key]
        items: list[Item] = []
        for at, row in enumerate(rows):
            cells = ["%s %d" % (column.label, row[column.key]) for column in option.columns]
            items.append((cells[0], " ".join(cells[1:]), self._open_row, option, at))
        if len(rows) < option.most:
            items.append(("Add one", "", self._add_row, option))
        return items

    def _open_row(self, option: Rows, at: int) -> None:
        def change(rows_there: list[dict[str, int]]) -> None:
            self.app.pop()  # the rows may sort differently now
            self._set(option, _with(rows, at, rows_there))

        def edit(column: Number) -> None:
            self._pick(column, row[column.key], lambda n: change([dict(row, **{column.key: n})]))

        rows = self._rules[option.key]
        row = rows[at]
        items: list[Item] = [(c.label, str(row[c.key]), edit, c) for c in option.columns]
        items.append(("Remove", "", change, []))
        self.app.push(Menu(self.app, option.label, lambda: items))

    def _add_row(self, option: Rows) -> None:
        rows, first = self._rules[option.key], option.columns[0].key
        row = {column.key: column.default for column in option.columns}
        while any(row[first] == other[first] for other in rows):
            row[first] += 1
        self._set(option, rows + [row])

    def _set(self, option: "Option", value: "Any") -> None:
        self._adopt(dict(self._rules, **{option.key: value}))

    def _adopt(self, given: "Rules") -> None:
        try:
            rules = catalogue.find(self._game_id).house_rules().resolve(given)
        except house_rules.RuleError as error:
            self.app.notify("Not changed", _sentence(str(error)))
            return
        caution = catalogue.find(self._game_id).house_rules().caution(rules)
        if caution and not catalogue.find(self._game_id).house_rules().caution(self._rules):
            self.app.notify("Take care", _sentence(caution))
        self._rules = rules
        self.app.preferences.set_rules(self._game_id, rules)


def _with(values: "list[Any]", at: int, replacement: "list[Any]") -> "list[Any]":
    return values[:at] + replacement + values[at + 1 :]


def _summary(value: "Any") -> str:
    if type(value) is bool:
        return _OFF_ON[value]
    if type(value) is not list:
        return str(value)
    if value and type(value[0]) is int:
        return " ".join([str(number) for number in value])
    return str(len(value))


def _sentence(message: str) -> str:
    return message[0].upper() + message[1:].replace("_", " ") + "."


open_screen = RuleEditor
