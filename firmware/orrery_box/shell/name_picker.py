"""Names at a set-up: two presses reach any of sixteen, and asking for them takes the place of an ok."""

from __future__ import annotations

from orrery_box.drawing.painters import centred, line
from orrery_box.ui.dialogs import STEP_BACK, Dialog, Entry, Menu, Text, plain
from orrery_rules.names import MOST_LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence
    from typing import Unpack

    from orrery_box.drivers.keys import Keys
    from orrery_box.ui.dialogs import Options
    from orrery_box.ui.layout import Layout

_GROUP = 4
_ACTIONS = ("ok", "up", "down", "left", "right")


class NamingMenu(Menu):
    """Answers with an entry's value, and whether right took it: that asks for names.

    Right does so on the first `offers` entries, and moves as usual on the others.
    """

    def __init__(
        self, title: Text, entries: Sequence[Entry], offers: int, **options: Unpack[Options]
    ) -> None:
        Menu.__init__(self, title, entries, **options)
        self._offers = offers

    @property
    def own_keys(self) -> tuple[tuple[str, Text], ...]:  # type: ignore[override]
        return (("right", "go_on_with_names"),) if self.selected < self._offers else ()

    def press(self, key: str) -> None:
        self.finished = key == "right" and self.selected < self._offers
        if not self.finished:
            Menu.press(self, key)

    def answer(self) -> object:
        return Menu.answer(self), self.finished


class NamePicker(Dialog):
    """A key chooses a group of four, and the next one a name of it. Answers with that, or with None.

    A name keeps its keys when others are `taken`, so that people can learn their own.
    """

    ok, undo = "", STEP_BACK
    _name: str | None = None

    def __init__(self, title: Text, keys: Keys, names: list[str], taken: Container[str] = ()) -> None:
        Dialog.__init__(self, title, names={})
        self._keys, self._shown = keys, [name if name not in taken else "" for name in names]
        self._all = self._shown
        # Ok stands for no name. On a board with four keys, that is left to the action that needs two.
        self.key_for_none = max(_ACTIONS, key=lambda action: len(keys.cap(action)))
        others = [action for action in _ACTIONS if action != self.key_for_none]
        self._actions = sorted(others, key=lambda action: (keys.cap(action), action))
        keys.let_go()

    @property
    def groups(self) -> list[tuple[str, list[str]]]:
        """Each key, with the names that it leads to."""
        size = _GROUP if len(self._shown) > _GROUP else 1
        starts = range(0, len(self._shown), size)
        return [(action, self._shown[start : start + size]) for action, start in zip(self._actions, starts)]

    def press(self, key: str) -> None:
        self._keys.let_go()  # Or its repeat would choose for the player.
        self.finished = key == self.key_for_none
        for action, names in self.groups:
            if action == key and any(names):
                if len(self._shown) > _GROUP:
                    self._shown = names
                else:
                    self._name, self.finished = names[0], True

    def use_ok(self) -> bool:
        self.press("ok")
        return True

    def use_back(self) -> bool:
        was_in_a_group, self._shown = self._shown is not self._all, self._all
        return was_in_a_group

    def answer(self) -> str | None:
        return self._name

    def place(self, layout: Layout) -> None:
        layout.header(self.title, None)
        last = layout.line_height
        height = (layout.bottom - layout.y - last) // _GROUP
        gap = layout.paragraph_gap // 2
        count = 2 if height - gap >= 2 * layout.font.height else 1
        for action, names in self.groups:
            if any(names):
                per_line = _GROUP // count
                parts = [names[start : start + per_line] for start in range(0, len(names), per_line)]
                self._row(layout, action, [part for part in parts if any(part)], height - gap)
            layout.gap(gap if any(names) else height)
        layout.gap(layout.bottom - layout.y - last)
        self._row(layout, self.key_for_none, [], last)

    def _row(self, layout: Layout, action: str, lines: list[list[str]], height: int) -> None:
        x, y, width, _ = layout.band(height)
        look, cap = layout.panel if lines else layout.muted, plain(self._keys.cap(action))
        indent = layout.font.width(layout.screen.texts.render(cap)) + layout.margin + 2
        layout.add(centred, (x, y, indent, height), look, cap)
        x, width, end = x + indent, width - indent, y + height
        texts = [_shortened(layout, names, width) for names in lines] or ["seat_has_no_name"]
        for place, text in enumerate(texts):
            tall = (end - y) // (len(texts) - place)
            layout.add(line, (x, y, width, tall), look, text)
            y += tall


def _shortened(layout: Layout, names: list[str], width: int) -> Text:
    """As many letters of each as the line holds."""
    for letters in range(MOST_LETTERS, 0, -1):
        words = [name if len(name) <= letters else name[:letters].rstrip() + "." for name in names if name]
        codes = layout.screen.fonts.encode(", ".join(words).replace(".,", "."))
        if layout.font.width(codes) <= width:
            break
    return codes
