"""Seven or eight rows of contracts by three eras. An unclaimed contract adds to the next one in its row."""

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.deck.piles import box_has_cards
from orrery_rules.spacecorp.state import ERAS, HOLDERS, MOST_ROWS, ROWS, State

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
