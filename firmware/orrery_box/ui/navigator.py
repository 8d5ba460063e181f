"""Runs flows from one flat loop, and finds the way back by running them again."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Dialog

    Flow = Callable[[Table], Any]

_TRAIL_LIMIT = 40


class Navigator:
    dialog: Dialog

    def __init__(self, table: Table, home: Flow) -> None:
        self.table, self.home = table, home

    @property
    def half_entered(self) -> bool:
        """Answers have been given that are not in the store yet."""
        return bool(self._trail) and self._writes == self.table.store.writes

    def go(self, flow: Flow | None = None) -> None:
        self._begin(flow or self.home)
        self._advance(None, self._root)

    def answer(self, value: Any) -> None:
        self._trail.append((_identity(self.dialog), self.dialog.selected, value))
        if len(self._trail) > _TRAIL_LIMIT:  # Too long to run again quickly: back will lead home.
            self._writes = -1
            self._trail.pop(0)
        self._advance(value, None)
        for identity, selected, _ in self._trail:
            if identity == _identity(self.dialog) and selected < len(self.dialog.entries):
                self.dialog.selected = selected

    def back(self) -> None:
        trail = self._trail
        first_showing = ([step[0] for step in trail] + [_identity(self.dialog)]).index(_identity(self.dialog))
        if not (first_showing and self.half_entered):
            self.go()
            return
        self.go(self._root)
        for _, self.dialog.selected, value in trail[: first_showing - 1]:
            self.answer(value)
        _, self.dialog.selected, value = trail[first_showing - 1]
        if value is not self.dialog.back:
            self.dialog.restore(value)

    def _begin(self, root: Flow) -> None:
        self._root, self._writes = root, self.table.store.writes
        self._trail: list[tuple[Any, int, Any]] = []

    def _advance(self, value: Any, flow: Any) -> None:
        """Sends the value to the running flow, or starts `flow`, and goes on until a dialog is open."""
        while True:
            result = flow(self.table) if flow else self._steps
            if hasattr(result, "send"):
                self._steps: Any = result
                try:
                    self.dialog = result.send(None if flow else value)
                    self.dialog.is_home = self._root is self.home and not self._trail
                    return
                except StopIteration as stop:
                    result = stop.value
            flow = result or self.home
            if not result or self._writes != self.table.store.writes:
                self._begin(flow)


def _identity(dialog: Dialog) -> tuple[Any, Any]:
    return type(dialog), dialog.title
