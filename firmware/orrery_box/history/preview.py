"""What a mend would lead to, shown before anything is saved."""

from orrery_box.history.mend import Conflict, Mend, Replay
from orrery_box.history.mender import Mender, mender_for
from orrery_box.history.past_step import PastStep, place_at
from orrery_box.history.progress import Job, work_through
from orrery_box.history.saving import Saving
from orrery_box.storage import DamagedRecord
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Page, Steps, Text
from orrery_box.ui.flows import from_here
from orrery_rules.core import Refusal

# After so many, the player may have all further ones dropped.
_DROPS_ASKED = 3


class _Question(Page):
    """Ok answers True, and back False."""

    irreversible = guarded = True
    back = undo = False
    back_label = "cancel"

    def answer(self) -> bool:
        return True


def preview(table: Table, mend: Mend, back: Flow) -> Steps:
    return _Trial(table, mend, back).go_on(table)


class _Trial:
    """The game played again, which stops at each later event that has become impossible.

    Its work cannot be done again by giving an answer again, so each question is a flow of its own.
    """

    _is_through = _may_drop = _drops_all = False
    _dropped = 0

    def __init__(self, table: Table, mend: Mend, back: Flow) -> None:
        self._mend, self._back = mend, back
        self._replay = Replay(table.game.RULES, table.journal, mend)
        self._job = self._play(table)
        self._words: list[Text | Entry] = []  # For the next question.

    def _play(self, table: Table) -> Job:
        if not (self._mend.kept and self._mend.removed):
            _check(mender_for(table), self._mend)
        for conflict in self._replay.try_out():
            if conflict:
                self._dropped += 1
                self._may_drop = mender_for(table).may_come_and_go(conflict.event, False)
                if not (self._drops_all and self._may_drop):
                    self._words = _in_words(table, conflict)
                    yield None
            yield self._replay.percent
        self._is_through, self._words = True, self._differences(table)

    def _differences(self, table: Table) -> list[Text | Entry]:
        state = self._replay.state
        words: list[Text | Entry] = []
        if state.finished != table.state.finished:
            words.append("mend_ends" if state.finished else "mend_reopens")
        words += mender_for(table).differences(table.state, state)
        words = words or ["mend_no_difference"]
        if self._dropped:
            words.append(("mend_dropped", self._dropped))
        return words

    def go_on(self, table: Table) -> Steps:
        try:
            if not (yield from work_through("mend_working", self._job)):
                return self._back
        except Refusal as refusal:
            self._words = [refusal.args]
            return self._refuse
        except DamagedRecord:
            return self._back
        if self._is_through:
            return self._confirm
        if self._may_drop:
            return self._ask_to_drop
        self._words.append("mend_is_fixed")
        return self._refuse

    def _refuse(self, table: Table) -> Steps:
        yield _Question("refused", self._words)
        return self._back

    def _ask_to_drop(self, table: Table) -> Steps:
        if not (yield _Question("mend_conflict", self._words, ok="mend_drop")):
            return self._back
        return self._ask_to_drop_all if self._dropped == _DROPS_ASKED else self.go_on

    def _ask_to_drop_all(self, table: Table) -> Steps:
        entries = (Entry("mend_ask_each", False), Entry("mend_drop_all", True))
        self._drops_all = yield Menu("mend_conflict", entries, prompt="mend_if_more", back=False, undo=False)
        return from_here(self.go_on)

    def _confirm(self, table: Table) -> Steps:
        if not (yield _Question("mend_preview", self._words, ok="mend_confirm")):
            return self._back
        return Saving(self._mend, self._replay.length).write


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


def _in_words(table: Table, conflict: Conflict) -> list[Text | Entry]:
    step = PastStep(table, place_at(table, conflict.number))
    words = step.texts[conflict.position] or ([text for text in step.texts if text] or ["mend_unworded"])[0]
    where = table.game.chapter_name(step.chapter)
    return [Entry(("mend_where", where, words), colour="accent"), conflict.reason]
