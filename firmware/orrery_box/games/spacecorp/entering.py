"""Enters what moves profit, and questions what the rules doubt."""

from __future__ import annotations

from orrery_box.games.spacecorp.shared import select_side
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Field, Form, Steps, Text, confirm
from orrery_rules.core import Event
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.state import PLAYER

_DOUBTS = {"below_zero": "below_zero_title", "too_many_refineries": "refineries"}


def enter(table: Table[State], reason: Text, *events: Event) -> Steps:
    yield from _try_to_enter(table, reason, events)
    return None


def _try_to_enter(table: Table[State], reason: Text, events: tuple[Event, ...]) -> Asking[bool]:
    after, notes = table.trial(*events)
    for note in notes:
        doubt, values = note[0], note[1:]
        if doubt in _DOUBTS and not (yield confirm(_DOUBTS[doubt], ("ask_" + doubt,) + values, "go_below")):
            return False
    player, competition = [new - old for new, old in zip(after.profit, table.state.profit)]
    if after.cells() != table.state.cells():
        table.play(*events)
    if player:
        table.toast = ("you_gain", player, reason)
        select_side(table, PLAYER)
    elif competition:
        table.toast = ("profit_moved", "competition", competition)
    return True


def _production(values: list[int]) -> Text:
    value, refineries = values
    return "refineries_line" if refineries > value else ("profit_moved", "player", value + refineries)


def produce(table: Table[State]) -> Steps:
    value, refineries = table.state.production
    fields = [Field("p_values", value), Field("refineries", refineries)]
    while True:
        value, refineries = yield Form(
            "produce", fields, prompt="ask_produce", result=_production, name="produce"
        )
        if not (value or refineries):
            return None
        if (yield from _try_to_enter(table, "produce", (("produce", value, refineries),))):
            return None
