"""From the history to putting one of its steps right, and back."""

from collections.abc import Sequence

from orrery_box.history.editing import change_again, put_right
from orrery_box.history.listing import History
from orrery_box.history.past_step import PastStep, place_at
from orrery_box.table import Table
from orrery_box.ui.dialogs import Flow, Steps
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
    step = PastStep(table, place_at(table, number))
    return from_here(flow_of(put_right, step, WayBack(step)))
