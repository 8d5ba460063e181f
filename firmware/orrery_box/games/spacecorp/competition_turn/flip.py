"""Plays the Competition's turn as the rules work it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from orrery_box.games.spacecorp.cards import card_name
from orrery_box.games.spacecorp.sides import COMPETITION as COMPETITION_LIGHT
from orrery_box.games.spacecorp.sides import TIE
from orrery_box.games.spacecorp.tables.printed import Printed
from orrery_box.games.spacecorp.tables.sheets import with_known_case
from orrery_box.table import Table
from orrery_box.ui.dialogs import Frame
from orrery_rules.core import Event
from orrery_rules.spacecorp import competition_events
from orrery_rules.spacecorp.competition_turn.flip import Rewards
from orrery_rules.spacecorp.deck.piles import acting_card
from orrery_rules.spacecorp.state import COMPETITION, State

_SWEEP_MS = 320


def sweep(count: int) -> Iterator[Frame]:
    """A comet in the Competition's colour crosses the strip."""
    track = [0] * count + [0x401400, COMPETITION_LIGHT, TIE] + [0] * count
    for start in range(count + 2, 0, -1):
        yield track[start : start + count]


def flip(table: Table[State]) -> None:
    play_turn(table, competition_events(table.state, rewards(table)) if table.guided else [("flip",)])


def rewards(table: Table[State]) -> Rewards:
    return lambda letters: Printed(table).reward(letters)


def play_turn(table: Table[State], events: Sequence[Event]) -> None:
    """Whatever the Competition did, left and right then enter what it pays."""
    left = table.state.cards_left
    passes = [position for position, event in enumerate(events) if event == ("again", "bases")]
    passed_over = acting_card(table.trial(*events[: passes[-1]])[0]) if passes else None
    notes = table.play(*with_known_case(table, events))
    table.selected_row = COMPETITION
    if table.state.cards_left < left:
        table.animate(sweep(table.light_count), _SWEEP_MS // table.light_count)
        if passed_over:
            table.toast = ("passed_over", card_name(passed_over))
        elif not table.state.cards_left:
            table.toast = "last_card"
    for note in notes:
        if note[0] == "taken_back":
            table.toast = note
