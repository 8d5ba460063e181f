"""The table cards that were told in this era, counted from the journal."""

from __future__ import annotations

from orrery_box.table import Table
from orrery_rules.core import Event
from orrery_rules.spacecorp.state import State

_NOTE = "cards_seen_so_far"


def seen_cards(table: Table[State]) -> dict[Event, int]:
    """The count is kept from one card to the next, and made anew after an undo or a power cut."""
    state = table.state
    kept: tuple[object, dict[Event, int]] = table.notes.get(_NOTE) or (None, {})  # type: ignore[assignment]
    moment, seen = kept
    if moment != (state.era, state.turn):
        seen, missing = {}, state.turn
        for step in table.journal.backward() if missing else ():
            table.store.keep_alive()
            for event, _ in step:
                if event[0] == "shows":
                    seen[event], missing = seen.get(event, 0) + 1, missing - 1
            if missing <= 0:
                break
        keep_count(table, seen)
    return seen


def keep_count(table: Table[State], seen: dict[Event, int]) -> None:
    table.notes[_NOTE] = (table.state.era, table.state.turn), seen
