"""From the history to putting one of its steps right, and back; and what undo and redo do with a mend."""

from collections.abc import Sequence

from orrery_box.history.editing import change_again, put_right
from orrery_box.history.listing import History
from orrery_box.history.past_step import PastStep, place_at
from orrery_box.history.seated import Names, forget_names
from orrery_box.table import Table
from orrery_box.ui.dialogs import Flow, Steps, joined, plain
from orrery_box.ui.flows import flow_of, from_here


class WayBack:
    """Where it leads to give up mending a step."""

    def __init__(self, step: PastStep) -> None:
        self._step = step

    def to_history(self) -> Flow:
        return from_here(flow_of(browse_history, self._step.number))

    def to_form(self, answers: Sequence[int]) -> Flow:
        return from_here(flow_of(change_again, self._step, self, answers))


def browse_history(table: Table, number: int = 0) -> Steps:
    """Opens on that step, or on the newest."""
    number = yield History(table, number or table.journal.length)
    if not number:
        return None
    place = place_at(table, number)
    step = PastStep(table, place)
    if table.notes.get("names"):
        names = Names(table, table.journal, table.state)
        if number == 1 or names.at(place.cursor) != names.at():  # The colours were others, or may become so.
            forget_names(table)
    return from_here(flow_of(put_right, step, WayBack(step)))


def undo_mend(table: Table) -> None:
    table.undo()
    forget_names(table)
    table.toast = joined(plain("↶"), "mend_noun")


def redo(table: Table) -> None:
    if table.journal.redoes_mend:
        table.redo()
        forget_names(table)
        table.toast = joined(plain("↷"), "mend_noun")
    else:
        texts, _ = table.words_for(table.redo(), table.journal.cells[:], table.state)
        table.toast = joined(plain("↷"), texts[-1] if texts else "redo")
