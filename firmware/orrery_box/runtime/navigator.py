"""Runs flows from one flat loop, and finds the way back by running them again.

A generator cannot go backwards. So the navigator keeps the answers given since the last write to the
store, and back starts the flow afresh with all of them but the last. For that to be safe, a flow
changes nothing outside itself until it writes. A question that the menu sets aside is kept in the same way.
"""

from collections.abc import Callable

from orrery_box.runtime.loader import loader
from orrery_box.table import Table
from orrery_box.ui.dialogs import Dialog, Flow, Form, Page, Steps

_MOST_ANSWERS = 40  # More would take too long to give again, so back leads home.


class _Answer:
    def __init__(self, dialog: Dialog, value: object) -> None:
        self.name, self.selected, self.value = dialog.name, dialog.selected, value


class _Walk:
    """The way from one flow to the open dialog."""

    steps: Steps | None = None

    def __init__(self, start: Flow, writes: int) -> None:
        self.start, self.writes = start, writes
        self.answers: list[_Answer] = []


class _SetAside:
    """A walk that the menu has interrupted. Only one that cannot be run again is kept alive."""

    live_dialog: Dialog | None = None

    def __init__(self, walk: _Walk, dialog: Dialog, writes: int) -> None:
        self.walk, self.writes = walk, writes
        self.pages = dialog.starts if isinstance(dialog, Page) else []
        if walk.writes == writes and not dialog.irreversible:
            walk.answers.append(_Answer(dialog, dialog.answer()))
            walk.steps = None
        else:
            self.live_dialog = dialog


def _end(table: Table) -> None:
    """A flow that is over at once."""


class Navigator:
    dialog = Dialog("")
    is_in_a_flow = False  # Stays so if the flow raises.
    _set_aside: _SetAside | None = None

    def __init__(self, table: Table, home: Flow) -> None:
        self.table, self.home = table, home

    @property
    def half_entered(self) -> bool:
        """Answers have been given that are not in the store yet."""
        return bool(self._walk.answers) and self._walk.writes == self.table.store.writes

    def go(self, flow: Flow | None = None) -> None:
        """Leaves whatever is open, for that flow or for home."""
        self._set_aside = None
        self._start(flow or self.home)

    def close(self) -> None:
        """Lets go of every flow. Only `go` may follow."""
        self._set_aside, self.dialog = None, Navigator.dialog
        self._walk, self.is_in_a_flow = _Walk(_end, -1), False
        loader.held_since = loader.next_moment()

    def interrupt(self, flow: Flow) -> None:
        """Runs the flow, and then comes back to the open dialog unless more than a setting was written."""
        walk, dialog = self._walk, self.dialog
        only_looking = walk.start is flow and len(walk.answers) < 2 and not isinstance(dialog, Form)
        if not (self._set_aside or dialog.is_home or only_looking):
            self._set_aside = _SetAside(walk, dialog, self.table.store.writes)
            self._set_aside.writes -= self.table.settings.harmless_writes
        self._start(flow)

    def answer(self, value: object) -> None:
        walk = self._walk
        walk.answers.append(_Answer(self.dialog, value))
        if len(walk.answers) > _MOST_ANSWERS:
            walk.writes = -1
            walk.answers.pop(0)
        if self.dialog.irreversible:
            walk.writes = -1
        self._advance(value, None)
        dialog = self.dialog
        for answer in self._walk.answers if dialog.name else ():
            if answer.name == dialog.name and answer.selected < len(dialog.entries):
                dialog.selected = answer.selected

    def back(self) -> None:
        answers = self._answers_before(self.dialog)
        if answers and self.half_entered:
            self._retrace(answers)
        else:
            self._start(_end)

    def ask_again(self) -> None:
        """The flow has failed on the last answer."""
        self._retrace(self._walk.answers)

    def with_room(self, attempt: Callable[[], None]) -> None:
        """If the heap has no hole large enough, makes one and tries again, unless that would write twice."""
        store, has_failed = self.table.store, False
        writes = store.writes
        for remedy in (store.free_heap, store.lend_heap, None):
            try:
                if has_failed and self.table.in_play:
                    self.table.reload()
                return attempt()
            except MemoryError:
                if not remedy or store.writes != (self._walk.writes if self.is_in_a_flow else writes):
                    raise
            if self.is_in_a_flow:
                self._let_go()
            has_failed = loader.spares_holes = True
            remedy()

    def open_anew(self) -> bool:
        """The dialog, with more room. False if its flow has written, and so cannot run again."""
        if self._walk.writes != self.table.store.writes:
            return False
        self._let_go()
        self.table.store.free_heap()
        self.with_room(self.run_again)
        return True

    def _let_go(self) -> None:
        """Of a flow that will begin again, so that its code may leave."""
        self.dialog, self._walk.steps = Navigator.dialog, None
        self._release_held_code()

    def run_again(self) -> None:
        """The flow that has found no room, with all its answers."""
        walk = self._walk
        try:
            self._replay(walk.start, walk.answers)
        except MemoryError:
            # The new walk has only the answers that were given again so far.
            self._walk, self.is_in_a_flow = walk, True
            raise

    def _replay(self, start: Flow, answers: list[_Answer]) -> None:
        self._start(start)
        for count, answer in enumerate(answers):
            if count and loader.end_replayed_press():
                self.table.store.free_heap()  # The old picture still holds parts of the flow's last run.
            self.dialog.selected = answer.selected
            self.answer(answer.value)

    def _retrace(self, answers: list[_Answer]) -> None:
        """Opens the dialog of the last of these answers, as it was left."""
        start, last = self._walk.start, answers.pop()
        self.with_room(lambda: self._replay(start, answers))
        self.dialog.selected = last.selected
        if last.value is not self.dialog.back and last.value is not self.dialog.undo:
            self.dialog.restore(last.value)

    def _answers_before(self, dialog: Dialog) -> list[_Answer]:
        """Up to its first showing, so that back leaves a loop."""
        answers = []
        for answer in self._walk.answers:
            if dialog.name and answer.name == dialog.name:
                break
            answers.append(answer)
        return answers

    def _start(self, flow: Flow) -> None:
        self._walk = _Walk(flow, self.table.store.writes)
        self._advance(None, flow)

    def _resume(self) -> bool:
        aside, self._set_aside = self._set_aside, None
        if not aside or aside.writes != self.table.store.writes - self.table.settings.harmless_writes:
            return False
        self._walk = aside.walk
        if aside.live_dialog:
            self.dialog, self.is_in_a_flow = aside.live_dialog, False
        else:
            self._retrace(aside.walk.answers)
            self.table.lights.stop()  # Its show has been seen.
        if isinstance(self.dialog, Page):
            self.dialog.starts = aside.pages
        return True

    def _release_held_code(self) -> None:
        moment = loader.next_moment()
        if not (self._set_aside and self._set_aside.live_dialog):
            loader.held_since = moment

    def _begin(self, flow: Flow) -> Steps | Flow | None:
        self._release_held_code()
        return flow(self.table)

    def _advance(self, value: object, flow: Flow | None) -> None:
        """Starts `flow`, or sends the value to the running one, and goes on until a dialog is open."""
        self.is_in_a_flow = True
        while True:
            walk = self._walk
            result = self._begin(flow) if flow else walk.steps
            if result is None or callable(result):
                following = result
            else:
                walk.steps = result
                try:
                    self.dialog = result.send(None if flow else value)
                    self.dialog.is_home = walk.start is self.home and not walk.answers
                    self.is_in_a_flow = False
                    return
                except StopIteration as stop:
                    following = stop.value
            if not following and self._resume():
                return
            flow, walk.steps, result = following or self.home, None, None
            if not following or walk.writes != self.table.store.writes:
                self._walk = _Walk(flow, self.table.store.writes)
                if self._set_aside and self._set_aside.live_dialog:  # Two live walks are the most.
                    self._set_aside = None
