"""Flipping the Competition's cards.

The order is not stored. It follows from the seed, and the top card is the first in it that lies in no pile.
"""

from __future__ import annotations

from orrery_rules.core import Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.beliefs import notice_missed_turn
from orrery_rules.spacecorp.books import within_limit
from orrery_rules.spacecorp.in_play import contract_row, deck_of
from orrery_rules.spacecorp.shuffle import shuffled
from orrery_rules.spacecorp.state import CELL_BITS, ERAS, OUTCOMES, SKIPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.core import Note
    from orrery_rules.spacecorp.state import State

MOST_COUNTED = 9999


def begin_acting(state: State, skipped: str) -> None:
    state.acting_card, state.skipped = state.face_up, skipped
    state.outcome, state.acting_site, state.card_gain, state.case_gain = "none", 0, 0, 0
    state.other_gain = state.answered = 0


def _keep_what_was_entered(state: State) -> None:
    """What a contract's card has paid can turn out to have been the contract."""
    row = contract_row(state) if state.card_gain > 0 else None
    if row is not None:
        state.entered[row] = within_limit(state.entered[row] + state.card_gain)


def toggle(pile: list[int], number: int) -> None:
    pile[number // CELL_BITS] ^= 1 << number % CELL_BITS


def take(state: State, count: int, pile: list[int]) -> int:
    """Move cards from the top of the deck to a pile, and return the last."""
    size = deck_of(state).size
    if count > state.cards_left:
        raise Refusal("too_few_cards", state.cards_left) if state.cards_left else Refusal("deck_empty")
    state.cards_left -= count
    out = [discards | aside for discards, aside in zip(state.discards, state.aside)]
    for card in shuffled(size, state.seed, state.shuffles * len(ERAS) + state.era):
        if not out[card // CELL_BITS] >> card % CELL_BITS & 1:
            toggle(pile, card)
            count -= 1
            if not count:
                break
    return card


def turn_up(state: State, code: str) -> list[Note]:
    state.face_up = take(state, 1, state.discards)
    return [(code, state.cards_left)] if state.cards_left else [(code, 0), ("last_card",)]


def flip(state: State) -> list[Note]:
    """A new turn of the Competition, whether or not the last one was seen through."""
    notes = turn_up(state, "flipped")
    notice_missed_turn(state)
    _keep_what_was_entered(state)
    state.turn = min(state.turn + 1, MOST_COUNTED)
    begin_acting(state, "none")
    return notes


def flip_again(state: State, why: str = "none") -> list[Note]:
    """A card that can do nothing is discarded, and the same turn takes another."""
    notes = turn_up(state, "flipped_again")
    _keep_what_was_entered(state)
    begin_acting(state, why)
    return notes


def act(state: State, outcome: str, site: int = 1) -> list[Note]:
    """What the acting card does, and at which of its sites. Other events move pieces and profit."""
    state.outcome, state.acting_site = outcome, site - 1
    return []


def note_case(state: State, amount: int) -> list[Note]:
    """Of earlier releases, whose records pay the case by another event. See `gains.pay_case`."""
    state.case_gain = amount
    return []


EVENTS = {
    "flip": Rule(flip),
    "again": Rule(flip_again, word("reason", SKIPS[1:], OPTIONAL)),
    "act": Rule(act, word("outcome", OUTCOMES[1:]), number("site", 1, 2, OPTIONAL)),
    "case": Rule(note_case, number("amount", -MOST_COUNTED)),
}
