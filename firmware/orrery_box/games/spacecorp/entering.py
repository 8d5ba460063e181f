"""Enters what moves profit, with a warning before a side falls below 0."""

from __future__ import annotations

from orrery_box.ui.dialogs import Number, confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text
    from orrery_rules.core import Event


def enter(table: Table, reason: Text, event: Event) -> Steps:
    after, notes = table.trial(event)
    if notes[-1][0] == "below_zero" and not (yield confirm("below_zero_title", "ask_below_zero", "go_below")):
        return
    player, competition = [new - old for new, old in zip(after.profit, table.state.profit)]
    if player or competition:
        table.play(event)
        table.toast = ("you_gain", player, reason) if player else ("profit_moved", "competition", competition)


def ask_amount(table: Table, side: str, source: str, prompt: Text, low: int = 0) -> Steps:
    amount = yield Number(source, low=low, prompt=prompt)
    yield from enter(table, source, ("profit", side, amount, source))
