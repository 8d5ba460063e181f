"""Seven or eight rows of contracts by three eras. An unclaimed contract adds to the next one in its row."""

from orrery_rules.core import Event, Note, Refusal
from orrery_rules.events import Rule, number, word
from orrery_rules.spacecorp.deck.piles import box_has_cards, contract_row
from orrery_rules.spacecorp.profit import pay
from orrery_rules.spacecorp.state import ERAS, HOLDERS, MOST_ROWS, ROWS, SIDES, UNKNOWN, State

CONTRACTS_THAT_END_AN_ERA = 6


def place(era: int, row: int) -> int:
    """A contract's position in a state's faces and holders: the eighth row follows all others."""
    if not 1 <= row <= MOST_ROWS:
        raise Refusal("no_such_row", row, MOST_ROWS)
    return era * ROWS + row - 1 if row <= ROWS else len(ERAS) * ROWS + era


def holder(state: State, era: int, row: int) -> str:
    return HOLDERS[state.holders[place(era, row)]]


def held_by(state: State, side: str) -> int:
    """How many of this era's contracts, the eighth included."""
    start = place(state.era, 1)
    holders = state.holders[start : start + ROWS] + [state.holders[place(state.era, MOST_ROWS)]]
    return holders.count(HOLDERS.index(side))


def fulfilled(state: State) -> int:
    return MOST_ROWS - held_by(state, "none")


def why_era_ends(state: State) -> str | None:
    """The box cannot see the era's own deck run out, nor knows the exact moment: the player confirms."""
    if fulfilled(state) >= CONTRACTS_THAT_END_AN_ERA:
        return "six_contracts"
    if not state.cards_left and box_has_cards(state):
        return "deck_empty"
    return None


def rows(state: State) -> range:
    return range(1, (MOST_ROWS if state.ventures else ROWS) + 1)


def open_rows(state: State) -> list[int]:
    return [row for row in rows(state) if holder(state, state.era, row) == "none"]


def add_ventures(state: State) -> list[Note]:
    state.ventures = True
    return [("ventures_added",)]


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
