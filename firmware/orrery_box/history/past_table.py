"""A table that stands at a point of the past. It reads the save, and has no way to write to it."""

from collections.abc import Iterator
from typing import NoReturn

from orrery_box.settings import Settings
from orrery_box.storage import Store
from orrery_box.storage.checkpoints import Place
from orrery_box.storage.journal import Step, as_list
from orrery_box.storage.pieces import Pieces
from orrery_box.table import Table
from orrery_rules.core import Event, Note, Refusal


class _StoreToRead:
    """It has those of the store's calls that change nothing, and refuses any other."""

    def __init__(self, store: Store) -> None:
        self.get, self.read, self.pieces = store.get, store.read, store.pieces
        self.each_past, self.keep_alive = store.each_past, store.keep_alive

    def __getattr__(self, name: str) -> NoReturn:
        raise Refusal("mend_only_now")


class _Notebook:
    """Stands in for the journal as it was at a length, and keeps new steps to itself."""

    can_undo = can_redo = False

    def __init__(self, table: Table, length: int) -> None:
        journal, place = table.journal, Place(table.journal)
        place.go_to(length, table.store.keep_alive)
        self._journal, self._cursor = journal, place.cursor
        self.attachment, self.forward = journal.attachment, journal.forward
        self.length, self.cells = length, as_list(place.cells)
        self.steps: list[Step] = []

    def append(self, step: Step) -> None:
        self.steps.append(step)
        self._pass(step, 1)

    def amend(self, step: Step) -> None:
        self.undo()
        self.append(step)

    def undo(self) -> Step:
        step = self.steps.pop() if self.steps else []
        self._pass(step, -1)
        return step

    def backward(self) -> Iterator[Step]:
        yield from reversed(self.steps)
        cursor = self._cursor
        while cursor:
            step, cursor = self._journal.step_before(cursor)
            yield step

    def _pass(self, step: Step, direction: int) -> None:
        self.length += direction * bool(step)
        self.cells = self.cells[:]
        for _, changes in step:
            for cell, amount in changes:
                self.cells[cell] += direction * amount


class PastTable(Table):
    def __init__(self, table: Table, length: int) -> None:
        store: Store = _StoreToRead(table.store)  # type: ignore[assignment]
        Table.__init__(self, store, Settings(store), table.lights, table.keys)
        self.notebook = _Notebook(table, length)
        self.game, self.journal = table.game, self.notebook  # type: ignore[assignment]
        self.is_seated = self.in_play = True
        self.reload()

    def start(self, *events: Event, attachment: bytes | Pieces = b"") -> list[Note]:
        """The game keeps the attachment that it has."""
        return self.play(*events)
