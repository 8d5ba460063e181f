"""The flows that several menus lead to."""

from __future__ import annotations

from orrery_box.games.spacecorp.claims import choose_row, claim
from orrery_box.games.spacecorp.entering import enter
from orrery_box.games.spacecorp.era_end import end_era
from orrery_box.games.spacecorp.flipping import play_turn, rewards
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Steps, Text
from orrery_rules.core import Event
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.in_play import why_era_ends
from orrery_rules.spacecorp.objections import object_to


def claiming(side: str, row: int = 0) -> Flow:
    """Without a row, it asks for one. The sixth contract calls for the end of the era."""

    def flow(table: Table[State]) -> Steps:
        yield from claim(table, row, side) if row else choose_row(table, side)
        return end_era if why_era_ends(table.state) == "six_contracts" else None

    return flow


def objecting(case: str) -> Flow:
    def flow(table: Table[State]) -> None:
        turn = object_to(table.state, case, rewards(table))
        play_turn(table, turn.events, turn.passed_over)

    return flow


def by_rule(label: str, event: Event, amount: int, hint: Text) -> Entry:
    """An action whose amount the rules know. `amount` is the player's, to show."""
    detail = ("signed_profit", amount) if amount else None
    return Entry(label, lambda table: enter(table, label + "_word", event), detail, hint=hint)
