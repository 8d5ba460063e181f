"""Enters what moves profit."""

from __future__ import annotations

from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Number, Text, confirm
from orrery_rules.core import Event
from orrery_rules.spacecorp.state import COMPETITION, NO_CARD, PLAYER, State

_DOUBTS = {"below_zero": "below_zero_title", "too_many_refineries": "refineries"}


class Amount(Number):
    """Its range is far wider than what is printed, so the first press on "?" counts from 0."""

    def press(self, key: str) -> None:
        if self.answer() is None:
            self.restore(0)
        Number.press(self, key)


def select_side(table: Table[State], side: int) -> None:
    """Left and right go to the side that has just gained, unless home tells of the Competition's card."""
    tells_of_card = table.guided and table.state.acting_card != NO_CARD
    table.selected_row = COMPETITION if tells_of_card else side


def enter(table: Table[State], reason: Text, *events: Event) -> Asking[None]:
    """What the rules doubt is questioned first."""
    after, notes = table.trial(*events)
    for note in notes:
        doubt, values = note[0], note[1:]
        if doubt in _DOUBTS and not (yield confirm(_DOUBTS[doubt], ("ask_" + doubt,) + values, "go_below")):
            return
    player, competition = [new - old for new, old in zip(after.profit, table.state.profit)]
    if after.cells() != table.state.cells():
        table.play(*events)
    if player:
        table.toast = ("you_gain", player, reason)
        select_side(table, PLAYER)
    elif competition:
        table.toast = ("profit_moved", "competition", competition)


def ask_amount(table: Table[State], side: str, source: str, prompt: Text, low: int = 0) -> Asking[None]:
    amount = yield Number(source, low=low, prompt=prompt)
    yield from enter(table, source, ("profit", side, amount, source))
