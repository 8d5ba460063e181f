"""Putting a past step right: asking what was meant, playing the rest again, and saving the outcome.

The history leads to editing or inserting, those to the preview, and that to saving. Each is a flow that
returns the next, so none runs inside another, and each is handed its way back.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVarTuple, Unpack

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps
    from orrery_box.ui.navigator import Flow
    from orrery_rules.core import Event

    Values = TypeVarTuple("Values")


class Mend:
    """After the first `kept` steps, `steps` take the place of the next `removed`.

    `renamed` exchanges words in all later events, for a player who was given the wrong colour.
    """

    def __init__(
        self,
        kept: int,
        removed: int,
        steps: Sequence[Sequence[Event]],
        renamed: dict[str, str] | None = None,
    ) -> None:
        self.kept, self.removed, self.steps, self.renamed = kept, removed, steps, renamed


def flow_of(function: Callable[[Table, Unpack[Values]], Steps], *values: Unpack[Values]) -> Flow:  # noqa: UP044
    """The flow that calls the function with the table and these values."""
    return lambda table: function(table, *values)


def with_words(event: Event, renamed: dict[str, str]) -> Event:
    return event[:1] + tuple([renamed.get(token, token) for token in event[1:]])
