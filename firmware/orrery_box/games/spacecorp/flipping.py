"""Plays the Competition's turn as the rules work it out."""

from __future__ import annotations

from orrery_box.games.spacecorp.looks import card_name
from orrery_box.games.spacecorp.printed import Printed
from orrery_box.games.spacecorp.strip import SWEEP_MS, sweep
from orrery_rules.spacecorp.competition import take_turn
from orrery_rules.spacecorp.state import COMPETITION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from orrery_box.table import Table
    from orrery_rules.core import Event
    from orrery_rules.spacecorp import State
    from orrery_rules.spacecorp.cards import Card
    from orrery_rules.spacecorp.competition import Rewards


def flip(table: Table[State]) -> None:
    if table.guided:
        turn = take_turn(table.state, rewards(table))
        play_turn(table, turn.events, turn.passed_over)
    else:
        play_turn(table, [("flip",)])


def rewards(table: Table[State]) -> Rewards:
    return lambda letters: Printed(table).reward(letters)


def play_turn(table: Table[State], events: Sequence[Event], passed_over: Card | None = None) -> None:
    """Whatever the Competition did, left and right then enter what it pays."""
    left = table.state.cards_left
    notes = table.play(*events)
    table.selected_row = COMPETITION
    if table.state.cards_left < left:
        table.animate(sweep(table.light_count), SWEEP_MS // table.light_count)
        if passed_over:
            table.toast = ("passed_over", card_name(passed_over))
        elif not table.state.cards_left:
            table.toast = "last_card"
    for note in notes:
        if note[0] == "taken_back":
            table.toast = note
