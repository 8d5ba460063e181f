"""What a mend would lead to, shown before anything is saved."""

from __future__ import annotations

from orrery_box.mending import editing_of, history_at, make_way, saving_of
from orrery_box.mending.progress import Cancelled, work_through
from orrery_box.storage import DamagedRecord
from orrery_box.ui.dialogs import Entry, Menu, Page
from orrery_rules.core import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from orrery_box.mending import Mend
    from orrery_box.mending.mender import Mender
    from orrery_box.mending.progress import Job
    from orrery_box.mending.replay import Conflict
    from orrery_box.shell.past_step import PastStep
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Asking, Steps, Text
    from orrery_rules.core import GameState

# After so many, the player may have all further ones dropped.
_DROPS_ASKED = 3
# Bytes. The player waits for the result, so the rules stay loaded unless the heap is nearly full.
_LEAST_FREE = 18_000


class _Question(Page):
    """Ok answers True, and back False."""

    irreversible = guarded = True
    back = undo = False
    back_label = "cancel"

    def answer(self) -> bool:
        return True


class _Trial:
    """Its job stops at each later event that has become impossible, and ends with the differences."""

    def __init__(self, table: Table, mend: Mend) -> None:
        self._table, self._mend = table, mend
        self.job = self._run()
        self.conflict: Conflict | None = None
        self.may_drop = self.drops_all = False
        self.dropped = self.length = 0
        self.paragraphs: list[Text | Entry] = []

    def _run(self) -> Job:
        table = self._table
        if not (self._mend.kept and self._mend.removed):
            _check(_mender(table), self._mend)
        state = yield from self._replay()
        if state.finished != table.state.finished:
            self.paragraphs.append("mend_ends" if state.finished else "mend_reopens")
        self.paragraphs += _mender(table).differences(table.state, state)
        self.paragraphs = self.paragraphs or ["mend_no_difference"]
        if self.dropped:
            self.paragraphs.append(("mend_dropped", self.dropped))
        make_way(table)

    def _replay(self) -> Generator[int | None, None, GameState]:
        table = self._table
        make_way(table)
        table.spare_heap()
        from orrery_box.mending.replay import Replay, sparing

        replay = Replay(table.game.RULES, table.journal, self._mend)
        for conflict in sparing(replay.try_out(), _LEAST_FREE):
            self.conflict = conflict
            if conflict:
                self.dropped += 1
                self.may_drop = _mender(table).may_come_and_go(conflict.event, False)
            yield None if conflict and not (self.drops_all and self.may_drop) else replay.percent
            if conflict:
                make_way(table)
        self.length, state = replay.length, replay.state
        del replay, Replay, sparing
        return state


def _mender(table: Table) -> Mender:
    """Playing the game again needs its heap, so it is loaded only for a moment."""
    make_way(table)
    from orrery_box.mending.mender import mender_for

    return mender_for(table)


def _check(mender: Mender, mend: Mend) -> None:
    """Raises Refusal for a set-up that is no game, and for inserting what must stay as it was."""
    if not mend.kept:
        rules = mender.table.game.RULES
        state = rules.State(None, mender.table.journal.attachment)
        for event in mend.steps[0]:
            rules.apply(state, event)
        mender.check_set_up(state)
    else:
        for events in mend.steps:
            if not all([mender.may_come_and_go(event, False) for event in events]):
                raise Refusal("mend_is_fixed")


def preview(table: Table, mend: Mend) -> Steps:
    trial = _Trial(table, mend)
    try:
        yield from work_through("mend_working", trial.job)
        while trial.conflict:
            yield from _settle(trial, _in_words(table, trial.conflict))
            yield from work_through("mend_working", trial.job)
        if (yield _Question("mend_preview", trial.paragraphs, ok="mend_confirm")):
            return saving_of(mend, trial.length)
    except Refusal as refusal:
        yield _Question("refused", (refusal.args,))
    except (Cancelled, DamagedRecord):
        pass
    del trial
    if not mend.answers:
        return history_at(mend.number)
    return editing_of(_step(table, mend.number), mend.answers)


def _settle(trial: _Trial, words: Sequence[Text | Entry]) -> Asking[None]:
    """Raises Cancelled unless the impossible event is to be dropped."""
    if not trial.may_drop:
        yield _Question("refused", list(words) + ["mend_is_fixed"])
        raise Cancelled
    if not (yield _Question("mend_conflict", words, ok="mend_drop")):
        raise Cancelled
    if trial.dropped == _DROPS_ASKED:
        entries = (Entry("mend_ask_each", False), Entry("mend_drop_all", True))
        trial.drops_all = yield Menu("mend_conflict", entries, prompt="mend_if_more", back=False, undo=False)


def _step(table: Table, number: int) -> PastStep:
    make_way(table)
    from orrery_box.shell import past_step

    return past_step.PastStep(table, past_step.place_at(table, number))


def _in_words(table: Table, conflict: Conflict) -> list[Text | Entry]:
    step = _step(table, conflict.number)
    make_way(table)
    words = step.texts[conflict.position] or ([text for text in step.texts if text] or ["mend_unworded"])[0]
    where = table.game.chapter_name(step.chapter)
    return [Entry(("mend_where", where, words), colour="accent"), conflict.reason]
