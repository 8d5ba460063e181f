"""Claiming a contract, or correcting its value or holder, as the events that say so.

`faces` are the printed values that the caller knows, in the order of a state's, with UNKNOWN for the rest.
"""

from orrery_rules.core import Event
from orrery_rules.spacecorp.contracts import entered_for, holder, paying_eras, place, row_profit
from orrery_rules.spacecorp.deck.piles import acting_card
from orrery_rules.spacecorp.state import ERAS, MOST_ROWS, SIDES, UNKNOWN, State


def known_faces(state: State, faces: list[int]) -> list[int]:
    """A value that the game has copied in comes before any other."""
    return [other if own == UNKNOWN else own for own, other in zip(state.faces, faces)]


def copied_faces(state: State, faces: list[int], eras: list[int] | range, row: int) -> list[Event]:
    """A game copies in each value that it uses."""
    missing = [era for era in eras if state.faces[place(era, row)] == UNKNOWN]
    return [("face", ERAS[era], row, faces[place(era, row)]) for era in missing]


def is_own_contract(state: State, row: int, side: str) -> bool:
    """Whether this is the contract of the Competition's acting card."""
    card = acting_card(state) if side == "competition" else None
    return bool(card and "contract" in card and card.get("row", row) == row and "progress" not in card)


def already_entered(state: State, row: int, side: str) -> int:
    """What the player entered as a card's gain, and can have meant for this contract."""
    return (entered_for(state, row) or entered_for(state, 0)) if side == "competition" else 0


def rows_in_doubt(state: State) -> list[int]:
    """The unclaimed contracts whose cards have paid, with 0 for cards that name none."""
    free = [row for row in range(1, MOST_ROWS + 1) if holder(state, state.era, row) == "none"]
    return [row for row in free + [0] if entered_for(state, row)]


def claim_events(state: State, faces: list[int], row: int, side: str, entered: bool = True) -> list[Event]:
    """A contract that may have been entered is not paid again, unless the player says that it was not."""
    events = copied_faces(state, faces, paying_eras(state, state.era, row), row)
    is_paid = entered and already_entered(state, row, side)
    events.append(("fulfil", row) if is_paid else ("contract", row, side))
    if state.outcome != "none" and is_own_contract(state, row, side):
        events.append(("act", "fulfilling"))
    return events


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
        paid, due = [row_profit(known_faces(state, faces), state, row, side) for state in (before, after)]
        if due != paid:
            events.append(("profit", side, due - paid, "contract"))
    return events
