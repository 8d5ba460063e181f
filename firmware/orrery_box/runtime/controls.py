"""What each logical key does to the open dialog."""

from __future__ import annotations

import gc
from collections.abc import Callable

from orrery_box.drivers.clock import elapsed, now
from orrery_box.runtime.navigator import Navigator
from orrery_box.shell import menus
from orrery_box.storage import GameFull
from orrery_box.ui.dialogs import STEP_BACK, Flow, Form, Scoreboard
from orrery_rules.core import Refusal

_DOUBLE_PRESS_MS = 300


class Controls:
    running = 0  # The change so far in a run of score presses.
    _has_opened_anew = False

    def __init__(self, navigator: Navigator) -> None:
        self.navigator, self.table = navigator, navigator.table
        self._ok_at = now() - _DOUBLE_PRESS_MS

    def is_double_press(self, key: str, time: int) -> bool:
        """Whether this is the second half of one on ok, which a guarded dialog ignores."""
        if key != "ok":
            return False
        gap, self._ok_at = elapsed(self._ok_at, time), time
        return self.navigator.dialog.guarded and 0 <= gap < _DOUBLE_PRESS_MS

    def press(self, key: str) -> None:
        navigator, self._has_opened_anew = self.navigator, False
        try:
            self._carry_out(lambda: self._press_or_step_back(key))
        except Refusal as refusal:
            notice = menus.notice("refused", refusal.args)
            if isinstance(navigator.dialog, Form) and navigator.half_entered:
                navigator.ask_again()  # It opens again after the reason, as it was filled in.
                navigator.interrupt(notice)
            else:
                navigator.go(notice)
        except GameFull:
            navigator.go(menus.notice("game_full", "game_full_text"))

    def open(self, flow: Flow | None) -> None:
        self._carry_out(lambda: self.navigator.go(flow))

    def work(self) -> bool:
        """What the dialog does while no key waits. If that finds no room, it begins once more."""
        if self._has_opened_anew and self.navigator.dialog.working:
            self.table.store.lend_heap()
            gc.collect()  # What this step keeps then lies in small holes, and cuts up no large one.
        try:
            return self.navigator.dialog.work()
        except MemoryError:
            if self._has_opened_anew or not self.navigator.open_anew():
                raise
        self._has_opened_anew = True
        return True

    def _carry_out(self, move: Callable[[], None]) -> None:
        """And answers for dialogs that wait for no key."""
        navigator = self.navigator
        self._with_room(move)
        while navigator.dialog.finished:
            self._with_room(lambda: navigator.answer(navigator.dialog.answer()))

    def _with_room(self, move: Callable[[], None]) -> None:
        navigator = self.navigator
        navigator.with_room(lambda: navigator.run_again() if navigator.is_in_a_flow else move())

    def _press_or_step_back(self, key: str) -> None:
        if self._press(key) is STEP_BACK:
            self.navigator.back()

    def _press(self, key: str) -> object:
        """Gives STEP_BACK if that remains to be done."""
        navigator, dialog = self.navigator, self.navigator.dialog
        so_far, self.running = self.running, 0
        if dialog.takes_all_keys:
            return None
        if key == "ok":
            if dialog.finished or not dialog.use_ok():
                navigator.answer(dialog.answer())
        elif key == "back":
            if dialog.use_back():
                return None
            if dialog.back is STEP_BACK:
                return STEP_BACK
            navigator.answer(dialog.back)
        elif key == "menu":
            navigator.interrupt(menus.main_menu if self.table.in_play else navigator.home)
        elif key == "undo":
            if dialog.undo is None and self.table.in_play and not navigator.half_entered:
                navigator.go(menus.undo)
            elif dialog.undo is None or dialog.undo is STEP_BACK:
                return STEP_BACK
            else:
                navigator.answer(dialog.undo)
        elif not isinstance(dialog, Scoreboard):
            dialog.press(key)
        elif key in ("up", "down"):
            dialog.press(key)
            self.table.selected_row = dialog.selected
        elif dialog.adjust:
            adjust, amount = dialog.adjust, 1 if key == "right" else -1
            self.table.nudge(lambda change: adjust(dialog.selected, change), so_far, amount)
            self.running = so_far + amount
            navigator.go()
        return None
