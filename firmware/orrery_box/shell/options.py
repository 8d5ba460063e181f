"""The settings."""

from __future__ import annotations

from collections.abc import Sequence

from orrery_box.drivers.lights import LEVELS, MAX_COUNT
from orrery_box.shell import languages
from orrery_box.shell.key_help import key_help
from orrery_box.shell.people import edit_names
from orrery_box.shell.self_test import self_test
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Field, Flow, Form, Menu, Steps, Text, tick

_DIM_MINUTES = (0, 1, 5, 15)
_FIRST_LIGHT, _OTHER_LIGHTS = 0x00FF00, 0x808080


class _SettingsForm(Form):
    """Each change is saved, and so takes effect, at once."""

    def __init__(self, title: Text, table: Table, rows: Sequence[tuple[str, Field, Sequence[int]]]) -> None:
        """A row is a setting's name, its field, and the setting's value for each of the field's."""
        Form.__init__(self, title, [field for _, field, _ in rows], ok="done")
        self._table, self._rows = table, rows

    def press(self, key: str) -> None:
        Form.press(self, key)
        if self.field and key in ("left", "right"):
            name, field, values = self._rows[self.selected]
            self._table.settings[name] = values[field.value]


def options(table: Table) -> Steps:
    entries = [
        Entry("language", _language, "language_" + table.settings["language"]),
        Entry("guidance", _toggle_guidance, "on" if table.guided else "off", hint="guidance_hint"),
        Entry(
            "table_view",
            _toggle_table_view,
            "on" if table.settings["table_view"] else "off",
            hint="table_view_hint",
        ),
        Entry("list_of_names", edit_names),
        Entry("lights", _lights),
        Entry("power", _power),
        Entry("keys", key_help),
        Entry("self_test", self_test),
    ]
    chosen: Flow = yield Menu("settings", entries)
    return chosen


def _language(table: Table) -> Steps:
    codes, current = languages(), table.settings["language"]
    entries = [Entry("language_" + code, code) for code in codes]
    table.settings["language"] = yield Menu(
        "language", entries, selected=codes.index(current) if current in codes else 0
    )
    return None


def _toggle_guidance(table: Table) -> None:
    table.settings["guidance"] = int(not table.guided)
    table.toast = "guidance_on" if table.guided else "guidance_off"


def _toggle_table_view(table: Table) -> None:
    table.settings["table_view"] = int(not table.settings["table_view"])
    table.toast = ("table_view_is", "on" if table.settings["table_view"] else "off")


def _lights(table: Table) -> Steps:
    settings = table.settings
    rows = (
        ("brightness", Field("brightness", settings["brightness"], 0, len(LEVELS) - 1), range(len(LEVELS))),
        ("lights", Field("light_count", table.light_count, 1, MAX_COUNT), range(MAX_COUNT + 1)),
        ("flipped", tick("lights_flipped", settings["flipped"], hint="lights_flipped_hint"), (0, 1)),
    )
    form = _SettingsForm("lights", table, rows)
    form.lights = [_FIRST_LIGHT] + [_OTHER_LIGHTS] * (MAX_COUNT - 1)
    yield form
    return options


def _power(table: Table) -> Steps:
    settings = table.settings
    delays: list[Text] = [("minutes", minutes) if minutes else "never" for minutes in _DIM_MINUTES]
    current = len([minutes for minutes in _DIM_MINUTES[1:] if minutes <= settings["dim_minutes"]])
    rows = (
        ("dim_minutes", Field("dim_after", current, options=delays), _DIM_MINUTES),
        ("keep_awake", tick("keep_awake", settings["keep_awake"], hint="keep_awake_hint"), (0, 1)),
    )
    yield _SettingsForm("power", table, rows)
    return options
