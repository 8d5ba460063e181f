"""What the past results show of SpaceCorp."""

from __future__ import annotations

from collections.abc import Iterator

from orrery_box.games.spacecorp.sides import SIDES
from orrery_box.games.spacecorp.verdict import result
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Steps, Text
from orrery_rules.spacecorp import profit
from orrery_rules.spacecorp.state import ERAS, State

_BEST_FIRST = ("dominant", "narrow-win", "tie", "second", "bought-out")


def verdict(table: Table[State]) -> Steps:
    return result(table)


def breakdown(table: Table[State]) -> Iterator[Text | Entry | None]:
    """What each side gained in each era. The Competition's production belongs to the era that it ends."""
    cells = table.game.RULES.State().cells()
    began = None
    for step in table.journal.forward():
        for event, changes in step:
            for cell, amount in changes:
                cells[cell] += amount
            if event[0] == "start":
                began = table.state_of(cells)
            elif event[0] == "era":
                ended = table.state_of(cells)
                yield from _era(ended.era - 1, began, ended)
                began = ended
        yield None
    yield from _era(table.state.era, began, table.state)


def _era(era: int, began: State | None, ended: State) -> Iterator[Text | Entry]:
    yield ERAS[era]
    for side, (label, colour) in enumerate(SIDES):
        total = ended.profit[side]
        gain = total - began.profit[side] if began else total
        yield Entry(("profit_in_era", label, gain, total), colour=colour)


def record(games: Iterator[tuple[State, dict[str, str]]]) -> Iterator[Text | None]:
    verdicts, leads = [], []
    for state, _ in games:
        verdicts.append(profit.verdict(state))
        leads.append(profit.lead(state))
        yield None
    for outcome in _BEST_FIRST:
        yield ("verdict_count", outcome, verdicts.count(outcome))
    yield ("best_lead_so_far", max(leads))
