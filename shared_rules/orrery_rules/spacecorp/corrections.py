"""What a corrected value or holder changes about the profit that its row of contracts has paid."""

from __future__ import annotations

from orrery_rules.core import Event
from orrery_rules.spacecorp.books import holder
from orrery_rules.spacecorp.contracts import paying_eras, row_profit
from orrery_rules.spacecorp.state import ERAS, SIDES, UNKNOWN, State


def eras_that_paid(before: State, after: State, row: int) -> list[int]:
    """Those whose values a correction of the row needs."""
    eras: set[int] = set()
    for state in (before, after):
        for era in range(len(ERAS)):
            if holder(state, era, row) != "none":
                eras.update(paying_eras(state, era, row))
    return sorted(eras)


def differences(before: State, after: State, faces: list[int], row: int) -> list[Event]:
    """The profit that a correction of the row moves, also through later eras."""
    events: list[Event] = []
    for side in SIDES:
        paid, due = [row_profit(_known_faces(state, faces), state, row, side) for state in (before, after)]
        if due != paid:
            events.append(("profit", side, due - paid, "contract"))
    return events


def _known_faces(state: State, faces: list[int]) -> list[int]:
    """A value that the game has copied in comes before any other."""
    return [other if own == UNKNOWN else own for own, other in zip(state.faces, faces)]
