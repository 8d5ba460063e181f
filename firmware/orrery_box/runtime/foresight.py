"""Tells the loader what ok is likely to need, so that it is there, or read while the player looks."""

from orrery_box.runtime.loader import Link, loader
from orrery_box.ui.dialogs import Dialog, Menu, Scoreboard

_MOST_KINDS = 6
_MANY_MODULES = 7  # A press that uses fewer is soon over anyway.


def _kind_of(dialog: Dialog) -> object:
    if isinstance(dialog, Scoreboard):
        return Scoreboard
    return type(dialog).__name__, dialog.title[0] if isinstance(dialog.title, tuple) else dialog.title


class Foresight:
    _pressed_on: object = None  # The kind of dialog, if the key is ok.

    def __init__(self) -> None:
        self.code_behind_ok: dict[object, list[str]] = {}  # When it was last pressed on that kind of dialog.

    def begin_press(self, key: str, dialog: Dialog) -> None:
        self._pressed_on, loader.trail = _kind_of(dialog) if key == "ok" else None, []
        loader.next_moment()

    def expect_behind(self, dialog: Dialog) -> None:
        """Once that has been laid out, which ends the press."""
        kind, known = self._pressed_on, self.code_behind_ok
        if kind is Scoreboard or (kind and len(loader.trail) >= _MANY_MODULES):
            if kind not in known and len(known) == _MOST_KINDS:
                del known[next(other for other in known if other is not Scoreboard)]
            known[kind] = loader.trail
        self._pressed_on = None
        flow = dialog.answer() if isinstance(dialog, Menu) else None
        loader.end_press([flow.module] if isinstance(flow, Link) else known.get(_kind_of(dialog), ()))
