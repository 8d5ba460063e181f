"""Looks things up in the owner's tables."""

from __future__ import annotations

from collections.abc import Sequence

from orrery_box.table import Table
from orrery_box.ui.dialogs import Text, plain
from orrery_rules.core import Event
from orrery_rules.spacecorp.competition_turn.cases import known_case_events
from orrery_rules.spacecorp.state import State
from orrery_rules.spacecorp.tables import SITE_ACTIONS, Sheet


def sheet(table: Table[State], which: int, era: int | None = None) -> Sheet:
    """One of the owner's tables, as a rule for the era in play. It is empty if they have not typed it."""
    era = table.state.era if era is None else era
    return Sheet(lambda offset, size: table.store.read("tables", offset, size), which, era)


def progress_name(words: str, letters: str) -> Text:
    """The owner's text for a Progress card goes on to the condition, after the card's name."""
    for mark in ":;,.(":
        words = words.split(mark)[0]
    return plain(words.strip() or letters)


def with_known_case(table: Table[State], events: Sequence[Event]) -> Sequence[Event]:
    """The Competition's turn, and what the owner's Site table is known to pay for it."""
    outcomes = [event[1] for event in events if event[0] == "act"]
    if not outcomes or outcomes[-1] not in ("placing", "building", "consulting"):
        return events
    rows = sheet(table, SITE_ACTIONS)
    if not (rows.size and any(rows.whens())):
        return events
    return list(events) + known_case_events(table.trial(*events)[0], rows)
