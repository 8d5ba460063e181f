"""Looks things up in the owner's tables."""

from __future__ import annotations

from orrery_box.table import Table
from orrery_rules.spacecorp.state import State
from orrery_rules.spacecorp.tables import Sheet


def sheet(table: Table[State], which: int, era: int | None = None) -> Sheet:
    """One of the owner's tables, as a rule for the era in play. It is empty if they have not typed it."""
    era = table.state.era if era is None else era
    return Sheet(lambda offset, size: table.store.read("tables", offset, size), which, era)
