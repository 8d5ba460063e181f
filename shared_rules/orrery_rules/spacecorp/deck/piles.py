"""Looks at the Competition's cards as they lie."""

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.cards import Card, Deck
from orrery_rules.spacecorp.deck.told_card import told_card
from orrery_rules.spacecorp.state import CELL_BITS, NO_CARD, TABLE, TOLD_CARD, State


def deck_of(state: State) -> Deck:
    if state.way == TABLE:
        raise Refusal("no_deck")
    return Deck(state.attachment, state.era)


def box_has_cards(state: State) -> bool:
    """False with table cards, and in an era for which the owner's deck has none."""
    return bool(state.cards_left or state.cards_aside or any(state.discards))


def card_at(state: State, number: int) -> Card:
    return (
        told_card(state, state.told)
        if number == TOLD_CARD
        else Deck(state.attachment, state.era).card(number)
    )


def face_up(state: State) -> Card | None:
    return None if state.face_up == NO_CARD else card_at(state, state.face_up)


def acting_card(state: State) -> Card | None:
    return None if state.acting_card == NO_CARD else card_at(state, state.acting_card)


def contract_row(state: State) -> int | None:
    """The row of the contract that the acting card may still fulfil: 0 if it names none."""
    card = acting_card(state)
    if card and "contract" in card and "progress" not in card and state.outcome != "fulfilling":
        return card.get("row", 0)
    return None


def cards_where(state: State, discarded: bool) -> list[int]:
    """The discards, or all others: a card that was set aside unseen may be any of those."""
    pile = state.discards
    return [n for n in range(deck_of(state).size) if pile[n // CELL_BITS] >> n % CELL_BITS & 1 == discarded]
