"""Enters what moves profit."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Number, Text, confirm, joined
from orrery_rules.core import Event, Note, Refusal
from orrery_rules.spacecorp.events import apply
from orrery_rules.spacecorp.state import COMPETITION, NO_CARD, PLAYER, SIDES, State

_DOUBTS = ("below_zero", "too_many_refineries")


class Amount(Number):
    """Its range is far wider than what is printed, so the first press on "?" counts from 0."""

    def press(self, key: str) -> None:
        if self.answer() is None:
            self.restore(0)
        Number.press(self, key)


def paying(side: str, beside: int = 0) -> Callable[[int], Text]:
    """The line under a number that pays a side, with an amount that is known already."""
    return lambda amount: ("profit_moved", side, beside + amount)


def _tried(table: Table[State], events: Sequence[Event]) -> tuple[State, list[Note]]:
    """As `Table.trial`, but on a copy, which needs less code than a state from its cells."""
    after = table.state.copy()
    return after, [note for event in events for note in apply(after, event)]


def moves_between(before: State, after: State) -> Text | None:
    profits = zip(SIDES, before.profit, after.profit)
    moves: list[Text] = [("profit_moved", side, new - old) for side, old, new in profits if new != old]
    return joined(*moves) if moves else None


def profit_moves(table: Table[State], *events: Event) -> Text | None:
    """What these events would pay to whom. If they are refused, choosing them gives the reason."""
    try:
        return moves_between(table.state, _tried(table, events)[0])
    except Refusal:
        return None


def select_side(table: Table[State], side: int) -> None:
    """Left and right go to the side that has just gained, unless home tells of the Competition's card."""
    tells_of_card = table.guided and table.state.acting_card != NO_CARD
    table.selected_row = COMPETITION if tells_of_card else side


def enter(table: Table[State], reason: Text, *events: Event) -> Asking[None]:
    """What the rules doubt is questioned first."""
    after, notes = _tried(table, events)
    for note in notes:
        doubt, values = note[0], note[1:]
        if doubt in _DOUBTS:
            question = confirm(profit_moves(table, *events) or reason, ("ask_" + doubt,) + values, "go_below")
            if not (yield question):
                return
    player, competition = [new - old for new, old in zip(after.profit, table.state.profit)]
    if player or competition or after.cells() != table.state.cells():
        table.play(*events)
    if player:
        table.toast = ("you_gain", player, reason)
        select_side(table, PLAYER)
    elif competition:
        table.toast = ("profit_moved", "competition", competition)


def ask_amount(table: Table[State], side: str, source: str, prompt: Text, low: int = 0) -> Asking[None]:
    amount = yield Number(source, low=low, prompt=prompt, result=paying(side))
    yield from enter(table, source, ("profit", side, amount, source))
