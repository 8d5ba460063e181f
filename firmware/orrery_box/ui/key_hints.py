"""The line at the foot of each screen that says what the keys do."""

from __future__ import annotations

from orrery_box.ui.dialogs import Form, Page, Scoreboard, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_box.drawing.screen import Screen
    from orrery_box.ui.dialogs import Dialog, Text

    Hints = tuple[tuple[str, Text], ...]  # Keys, and what they do.

_MENU = (("menu", "menu"), ("menu", plain("☰")))
_ADJUST, _UNDO = (("left right", plain("±")),), (("undo", plain("↶")),)
_LINES_KEPT = 3


class KeyHints:
    def __init__(self, screen: Screen, key_cap: Callable[[str], str], width: int) -> None:
        self.screen, self.width = screen, width
        self._caps = {
            key: screen.fonts.encode(key_cap(key)) for key in ("ok", "back", "menu", "undo", "down", "right")
        }
        self._caps["left right"] = screen.fonts.encode(key_cap("left") + key_cap("right"))
        self.recent: dict[Hints, Text] = {}

    def line(self, dialog: Dialog) -> Text:
        """As many as the line holds. Of two in a row for one key, the second is a shorter stand-in."""
        hints, known = _what_keys_do(dialog), self.recent
        if hints not in known:
            if len(known) == _LINES_KEPT:
                known.clear()
            codes, room, space, told = b"", self.width, b"", ""
            for keys, words in hints:
                hint = space + self._caps[keys] + b" " + self.screen.texts.render(words)
                width = self.screen.fonts.normal.width(hint)
                if keys != told and (width <= room or not codes):
                    codes, room, space, told = codes + hint, room - width, b"  ", keys
            known[hints] = codes
        return known[hints]


def _what_keys_do(dialog: Dialog) -> Hints:
    """The most useful first."""
    hints: Hints = (("ok", dialog.ok),) if dialog.ok else ()
    back: Hints = (("back", dialog.back_label),) if dialog.back_label else ()
    if isinstance(dialog, Scoreboard):
        return hints + back + _MENU + (_ADJUST if dialog.adjust else ()) + _UNDO
    if isinstance(dialog, Page) and dialog.has_more:
        hints = (("ok", "more"),)
    elif isinstance(dialog, Form) and dialog.selected in dialog.untold:
        hints = (("left right", "change"),)
    elif isinstance(dialog, Form) and dialog.field:
        hints = (("ok", "tick"),) if dialog.on_tick_box else hints + (("left right", "change"),)
    hints += dialog.own_keys + (back or (() if dialog.is_home else (("back", "back"),)))
    return hints + (("down", "move"),) if len(dialog.entries) > 1 else hints
