"""What a contract is worth, claiming it, and correcting its value or holder.

`faces` are the printed values that the caller knows, in the order of a state's, with UNKNOWN for the rest.
"""

from orrery_rules.core import Event, Note, Refusal
from orrery_rules.events import Rule, number, word
from orrery_rules.spacecorp.contracts import holder, place, rows
from orrery_rules.spacecorp.deck.piles import acting_card, contract_row
from orrery_rules.spacecorp.profit import pay
from orrery_rules.spacecorp.state import ERAS, HOLDERS, MOST_ROWS, ROWS, SIDES, UNKNOWN, State


def open_rows(state: State) -> list[int]:
    return [row for row in rows(state) if holder(state, state.era, row) == "none"]


def paying_eras(state: State, era: int, row: int) -> range:
    """The contract's own era, and those of the unclaimed contracts directly before it that were played."""
    first = era
    while first > state.first_era and not state.holders[place(first - 1, row)]:
        first -= 1
    return range(first, era + 1)


def worth(faces: list[int], state: State, era: int, row: int) -> int:
    """What a contract pays with these printed values, or UNKNOWN if one that it needs is missing."""
    values = [faces[place(paying, row)] for paying in paying_eras(state, era, row)]
    return UNKNOWN if UNKNOWN in values else sum(values)


def row_profit(faces: list[int], state: State, row: int, side: str) -> int:
    """What a side's contracts in a row pay together; a correction moves the difference."""
    return sum([worth(faces, state, era, row) for era in range(len(ERAS)) if holder(state, era, row) == side])


def add_ventures(state: State) -> list[Note]:
    state.ventures = True
    return [("ventures_added",)]


def set_face(state: State, era: str, row: int, value: int) -> list[Note]:
    state.faces[place(ERAS.index(era), row)] = value
    state.ventures = state.ventures or row > ROWS
    return [("face_set", era, row, value)]


def set_holder(state: State, era: str, row: int, side: str) -> list[Note]:
    if ERAS.index(era) > state.era:
        raise Refusal("era_not_begun", era)
    state.holders[place(ERAS.index(era), row)] = HOLDERS.index(side)
    state.ventures = state.ventures or row > ROWS
    return [("holder_set", era, row, side)]


def claim(state: State, row: int, side: str, paid: int = 0) -> list[Note]:
    own = place(state.era, row)
    if state.holders[own]:
        raise Refusal("claimed_already", row, HOLDERS[state.holders[own]])
    for era in paying_eras(state, state.era, row):
        if state.faces[place(era, row)] == UNKNOWN:
            raise Refusal("face_unknown", ERAS[era], row)
    value = worth(state.faces, state, state.era, row)
    carried = value - state.faces[own]
    note = ("claimed_with_carry", side, row, value, carried) if carried else ("claimed", side, row, value)
    notes = pay(state, side, value - paid, note)
    state.holders[own] = HOLDERS.index(side)
    return notes


def entered_for(state: State, row: int) -> int:
    """What this era's cards for that contract have paid. Row 0 stands for those that name none."""
    is_acting = state.card_gain > 0 and contract_row(state) == row
    return state.entered[row] + (state.card_gain if is_acting else 0)


def fulfil(state: State, row: int) -> list[Note]:
    """The Competition claims a contract that was entered as a card's gain, and gets only what is missing."""
    card_row = row if entered_for(state, row) else 0
    paid = min(entered_for(state, card_row), max(worth(state.faces, state, state.era, row), 0))
    notes = claim(state, row, "competition", paid)
    of_acting_card = min(paid, entered_for(state, card_row) - state.entered[card_row])
    state.card_gain -= of_acting_card
    state.case_gain = min(state.case_gain, state.card_gain)
    state.entered[card_row] -= paid - of_acting_card
    return notes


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


class _RuleOfRow(Rule):
    """Lets `place` refuse a row by its number, which a declared refusal cannot hold."""

    def apply(self, state: State, event: Event) -> list[Note]:  # type: ignore[override]
        place(0, event[1 + self.values.index(_ROW)])
        return Rule.apply(self, state, event)


_ERA, _ROW = word("era", ERAS), number("row", 1, MOST_ROWS, label="mend_row")
EVENTS = {
    "face": _RuleOfRow(set_face, _ERA, _ROW, number("value", label="mend_value")),
    "holder": _RuleOfRow(set_holder, _ERA, _ROW, word("side", HOLDERS, label="mend_who")),
    "contract": _RuleOfRow(claim, _ROW, word("side", SIDES)),
    "fulfil": _RuleOfRow(fulfil, _ROW),
    "ventures": Rule(add_ventures),
}
