"""Flipping the top card, which then is the acting card.

The order is not stored. It follows from the seed, and the top card is the first in it that lies in no pile.
"""

from orrery_rules.core import Note, Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.deck.piles import contract_row, deck_of
from orrery_rules.spacecorp.profit import lose_track, within_limit
from orrery_rules.spacecorp.shuffle import shuffled
from orrery_rules.spacecorp.state import CELL_BITS, ERAS, OUTCOMES, SKIPS, State

MOST_COUNTED = 9999


def toggle(pile: list[int], card: int) -> None:
    pile[card // CELL_BITS] ^= 1 << card % CELL_BITS


def _order(state: State, size: int) -> bytes:
    """From the top card down. It is kept from one flip to the next."""
    shuffle = size, state.seed, state.shuffles * len(ERAS) + state.era
    kept: tuple[object, bytes] = state.deck_notes.get("order", (None, b""))
    if kept[0] != shuffle:
        kept = state.deck_notes["order"] = shuffle, bytes(shuffled(*shuffle))
    return kept[1]


def take(state: State, count: int, pile: list[int]) -> int:
    """Move cards from the top of the deck to a pile, and return the last."""
    size = deck_of(state).size
    if count > state.cards_left:
        raise Refusal("too_few_cards", state.cards_left) if state.cards_left else Refusal("deck_empty")
    state.cards_left -= count
    out = [discards | aside for discards, aside in zip(state.discards, state.aside)]
    for card in _order(state, size):
        if not out[card // CELL_BITS] >> card % CELL_BITS & 1:
            toggle(pile, card)
            count -= 1
            if not count:
                break
    return card


def turn_up(state: State, code: str) -> list[Note]:
    state.face_up = take(state, 1, state.discards)
    return [(code, state.cards_left)] if state.cards_left else [(code, 0), ("last_card",)]


def begin_acting(state: State, skipped: str) -> None:
    """What the last card has paid is kept, if it can turn out to have been its contract."""
    row = contract_row(state) if state.card_gain > 0 else None
    if row is not None:
        state.entered[row] = within_limit(state.entered[row] + state.card_gain)
    state.acting_card, state.skipped = state.face_up, skipped
    state.outcome, state.acting_site, state.card_gain, state.case_gain = "none", 0, 0, 0
    state.other_gain = state.answered = state.your_case_gain = 0
    state.team_case_gains = [0, 0]


def notice_missed_turn(state: State) -> None:
    """The last card may have done anything, if the box has not noted what."""
    if state.turn and state.outcome == "none":
        lose_track(state)


def flip(state: State) -> list[Note]:
    """A new turn of the Competition, whether or not the last one was seen through."""
    notes = turn_up(state, "flipped")
    notice_missed_turn(state)
    state.turn = min(state.turn + 1, MOST_COUNTED)
    begin_acting(state, "none")
    return notes


def flip_again(state: State, why: str = "none") -> list[Note]:
    """A card that can do nothing is discarded, and the same turn takes another."""
    notes = turn_up(state, "flipped_again")
    begin_acting(state, why)
    return notes


def act(state: State, outcome: str, site: int = 1) -> list[Note]:
    """What the acting card does, and at which of its sites. Other events move pieces and profit."""
    state.outcome, state.acting_site = outcome, site - 1
    return []


EVENTS = {
    "flip": Rule(flip),
    "again": Rule(flip_again, word("reason", SKIPS[1:], OPTIONAL)),
    "act": Rule(act, word("outcome", OUTCOMES[1:]), number("site", 1, 2, OPTIONAL)),
}
