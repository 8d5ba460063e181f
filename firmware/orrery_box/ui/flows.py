"""Ways to make a flow of another."""

from __future__ import annotations

from orrery_box.ui.dialogs import Dialog, Flow, Steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVarTuple, Unpack

    from orrery_box.table import Table

    Values = TypeVarTuple("Values")


def flow_of(
    function: Callable[[Table, Unpack[Values]], Steps | Flow | None],
    *values: Unpack[Values],  # noqa: UP044
) -> Flow:
    """The flow that calls the function with the table and these values."""
    return lambda table: function(table, *values)


def from_here(flow: Flow) -> Flow:
    """Goes on with the flow. Back does not lead to before it."""

    def unseen(table: Table) -> Steps:
        dialog = Dialog("")
        dialog.finished = dialog.irreversible = True
        yield dialog
        return flow

    return unseen
