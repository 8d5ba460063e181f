"""Saving a mend that the player has confirmed."""

from orrery_box.history.mend import Mend, Replay
from orrery_box.history.progress import Job, work_through
from orrery_box.storage import DamagedRecord
from orrery_box.storage.file.catalog import Item
from orrery_box.storage.mending import Draft, NewVersion
from orrery_box.table import Table
from orrery_box.ui.dialogs import Flow, Steps, confirm


class Saving:
    """Writes a draft, and commits it. Where finished games must go for it, the player is asked first."""

    _draft: tuple[Item, int]
    _is_saved = False
    # Finished games that the mend takes, and that may go.
    _losses = _agreed = 0

    def __init__(self, mend: Mend, length: int, then: Flow | None = None) -> None:
        """`length` is that of the mended game. `then` follows success, and must sit down first."""
        self._mend, self._length, self._then = mend, length, then

    def write(self, table: Table) -> Steps:
        return _work(table, self._write(table), 0, self.commit)

    def commit(self, table: Table) -> Steps:
        return _work(table, self._commit(table), 100, self.conclude)

    def conclude(self, table: Table) -> Steps:
        if self._is_saved:
            table.stand_up()  # Home sits down to the mended game.
            table.toast = "mend_done"
            return self._then
        if self._losses <= self._agreed:  # They have gone, and the next draft finds room.
            self._agreed -= self._losses
            return self.write
        question = confirm("mend_no_room", ("mend_push_out", self._losses), "mend_anyway")
        question.back = question.undo = False
        if not (yield question):
            table.toast = "mend_cancelled"
            return None
        self._agreed = self._losses
        return self.commit

    def _write(self, table: Table) -> Job:
        replay = Replay(table.game.RULES, table.journal, self._mend)
        draft = Draft(table.store, table.journal, self._mend.kept, self._length)
        for _ in replay.write(draft):
            yield replay.percent
        self._draft = draft.finish()

    def _commit(self, table: Table) -> Job:
        version = NewVersion(table.store, table.journal, *self._draft)
        self._losses = version.losses()
        self._is_saved = self._losses <= self._agreed and version.commit()
        yield None


def _work(table: Table, job: Job, percent: int, following: Flow) -> Steps:
    try:
        if (yield from work_through("mend_saving", job, percent)):
            return following
    except DamagedRecord:
        pass
    table.toast = "mend_cancelled"
    return None
