"""A keyboard on the screen, for a name."""

from __future__ import annotations

from orrery_box.drawing.painters import block, centred
from orrery_box.ui.dialogs import STEP_BACK, Dialog, Text, plain
from orrery_rules.names import ACCENTS, MOST_LETTERS, capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_box.drawing.font import Look
    from orrery_box.drawing.screen import Area, Screen
    from orrery_box.ui.layout import Layout

COLUMNS = 11
# Left from the first key leads to these, the last first.
KEYS = "abcdefghijklmnopqrstuvwxyz" + ACCENTS + "0123456789-'.&!?() ▲◀✓"
_SPACE, _SHIFT, _ERASE, _DONE = range(len(KEYS) - 4, len(KEYS))
_MOVES = {"left": -1, "right": 1, "up": -COLUMNS, "down": COLUMNS}


class Spelling(Dialog):
    """Answers with the name. `objection` gives one line against a name that cannot be taken."""

    undo = STEP_BACK
    _is_shifted = False

    def __init__(self, objection: Callable[[str], Text | None], spelt: str = "") -> None:
        Dialog.__init__(self, "spell_a_name")
        self._objection, self.spelt = objection, spelt

    @property
    def _in_capitals(self) -> bool:
        return (self.spelt[-1:] in ("", " ", "-")) != self._is_shifted

    def press(self, key: str) -> None:
        self.selected, self.footer = (self.selected + _MOVES[key]) % len(KEYS), None

    def use_ok(self) -> bool:
        key, self.footer = self.selected, None
        if key == _DONE:
            self.footer = self._objection(self.answer()) if self.answer() else "name_needs_letter"
            return self.footer is not None
        if key == _SHIFT:
            self._is_shifted = not self._is_shifted
        elif key == _ERASE:
            self.use_back()
        elif len(self.spelt) >= MOST_LETTERS:
            self.footer = ("name_is_full", MOST_LETTERS)
        else:
            letter = KEYS[key : key + 1]
            self.spelt += capital(letter) if self._in_capitals else letter
            self._is_shifted = False
        return True

    def use_back(self) -> bool:
        had_letters, self.spelt, self.footer = bool(self.spelt), self.spelt[:-1], None
        return had_letters

    def answer(self) -> str:
        return self.spelt.strip()

    def restore(self, answer: str) -> None:
        self.spelt = answer

    def place(self, layout: Layout) -> None:
        uses = {_SPACE: "key_for_space", _SHIFT: "key_for_case", _ERASE: "key_to_erase", _DONE: "done"}
        self.ok = uses.get(self.selected, "key_to_write")
        self.back_label = "key_to_erase" if self.spelt else None
        self.own_keys = () if self.spelt else (("left right", "move"),)
        layout.header(plain(self.spelt + "_") if self.spelt else self.title, None, True)
        rows = len(KEYS) // COLUMNS
        height = (layout.bottom - layout.y) // rows
        for start in range(0, len(KEYS), COLUMNS):
            letters = KEYS[start : start + COLUMNS].replace(" ", "_")
            codes = layout.screen.fonts.encode(capital(letters) if self._in_capitals else letters)
            column = self.selected - start if start <= self.selected < start + COLUMNS else -1
            layout.add(_row_of_keys, layout.band(height), layout.normal, layout.focus, codes, column)


def _row_of_keys(screen: Screen, area: Area, look: Look, focus: Look, codes: bytes, selected: int) -> None:
    x, y, width, height = area
    before, screen.replaced = screen.replaced, None
    wide = width // COLUMNS
    for column in range(COLUMNS):
        if not before or before[2] != codes or column in (selected, before[3]):
            key = (x + column * wide, y, wide, height)
            centred(screen, key, focus if column == selected else look, codes[column : column + 1])
    block(screen, (x + COLUMNS * wide, y, width % COLUMNS, height), look[1])
