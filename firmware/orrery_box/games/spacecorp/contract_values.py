"""A contract's printed value, set in the very entry that claims it."""

from __future__ import annotations

from orrery_box.ui.dialogs import Entry, Menu, Text, joined
from orrery_rules.spacecorp.contract_claims import worth
from orrery_rules.spacecorp.contracts import place
from orrery_rules.spacecorp.state import MOST_ROWS, UNKNOWN, State

_MOST_VALUE = 99


def amount(value: int) -> Text:
    return "value_unknown" if value == UNKNOWN else ("teracredits", value)


def nearest_face(faces: list[int], era: int, row: int) -> int:
    """Where the first press on "?" goes: to the nearest value that is known, as an era's are much alike."""
    others = sorted(range(1, MOST_ROWS + 1), key=lambda other: (abs(other - row), other))
    for earlier in range(era, -1, -1):
        for other in others:
            if faces[place(earlier, other)] != UNKNOWN:
                return faces[place(earlier, other)]
    return 1


class Claims(Menu):
    """An entry whose value is a row claims it. Answers with the entry's value, and the printed one if set."""

    entries: list[Entry]

    def offer(self, state: State, faces: list[int], side: str) -> None:
        self._state, self._faces, self._side = state, faces, side
        self._claims = [entry for entry in self.entries if isinstance(entry.value, int)]
        self.printed = {
            entry.value: UNKNOWN for entry in self._claims if faces[place(state.era, entry.value)] == UNKNOWN
        }
        for entry in self._claims:
            self._show(entry)
        if self.printed:
            self.own_keys = (("left right", "mend_value"),)

    def _show(self, entry: Entry) -> None:
        row, faces = entry.value, self._faces[:]
        if row in self.printed:
            faces[place(self._state.era, row)] = self.printed[row]
        value = worth(faces, self._state, self._state.era, row)
        notes: list[Text] = [] if value == UNKNOWN else [("case_has_paid", self._side, value)]
        if row in self.printed:
            entry.hint = joined(*(notes + [("printed_value_is", amount(self.printed[row]))]))
        if entry.detail:
            entry.detail = amount(value)

    def press(self, key: str) -> None:
        entry = self._claims[0] if len(self._claims) == 1 else self.entries[self.selected]
        if key in ("up", "down") or entry.value not in self.printed:
            return Menu.press(self, key)
        value, step = self.printed[entry.value], 1 if key == "right" else -1
        if value == UNKNOWN:
            value, step = nearest_face(self._faces, self._state.era, entry.value), min(step, 0)
        self.printed[entry.value] = max(0, min(value + step, _MOST_VALUE))
        self.selected = self.entries.index(entry)
        return self._show(entry)

    def answer(self) -> tuple[object, int]:
        value = self.entries[self.selected].value
        return value, self.printed.get(value, UNKNOWN)

    def restore(self, answer: tuple[int, int]) -> None:
        if answer[0] in self.printed:
            self.printed[answer[0]] = answer[1]
            self._show(self.entries[self.selected])
