"""The Competition's deck outside a flip: choosing it, drawing, setting aside and putting back."""

from __future__ import annotations

from orrery_rules.core import Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.books import box_has_cards as box_has_cards
from orrery_rules.spacecorp.cards import Deck
from orrery_rules.spacecorp.flips import MOST_COUNTED, begin_acting, take, toggle, turn_up
from orrery_rules.spacecorp.flips import flip as flip
from orrery_rules.spacecorp.flips import flip_again as flip_again
from orrery_rules.spacecorp.in_play import cards_where as cards_where
from orrery_rules.spacecorp.in_play import deck_of as deck_of
from orrery_rules.spacecorp.shuffle import SEED_LIMIT
from orrery_rules.spacecorp.state import NO_CARD, PILE_CELLS, TABLE, WAYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.core import Note
    from orrery_rules.spacecorp.state import State


def new_deck(state: State, size: int) -> None:
    state.cards_left = size
    state.cards_aside = state.shuffles = state.turn = 0
    state.face_up = NO_CARD
    begin_acting(state, "none")
    state.entered = [0] * len(state.entered)
    state.discards = [0] * PILE_CELLS
    state.aside = [0] * PILE_CELLS


def _take_back(state: State, discard: int) -> None:
    toggle(state.discards, discard)
    if discard == state.acting_card:
        state.acting_card = NO_CARD


def _check_untouched(state: State) -> None:
    if any(state.discards) or state.cards_aside:
        raise Refusal("deck_in_use")


def choose_way(state: State, way: str) -> list[Note]:
    _check_untouched(state)
    new_deck(state, 0 if way == WAYS[TABLE] else Deck(state.attachment, state.era).size)
    state.way = WAYS.index(way)
    return [("way_chosen", way)]


def set_seed(state: State, seed: int) -> list[Note]:
    _check_untouched(state)
    state.seed = seed
    return []


def count_noted_card(state: State) -> list[Note]:
    """The player has added a table card to their deck. It is a step of the game, so that undo reaches it."""
    state.cards_noted = min(state.cards_noted + 1, MOST_COUNTED)
    return []


def end_turn(state: State) -> list[Note]:
    state.acting_card = NO_CARD
    return [("your_turn",)]


def draw(state: State) -> list[Note]:
    """A card for a set-up or an Edge: it is shown and discarded, and starts no turn."""
    return turn_up(state, "drawn")


def set_aside(state: State, count: int = 1) -> list[Note]:
    take(state, count, state.aside)
    state.cards_aside += count
    return [("cards_set_aside", count, state.cards_left)]


def put_on_top(state: State) -> list[Note]:
    if state.face_up == NO_CARD:
        raise Refusal("no_card_up")
    _take_back(state, state.face_up)
    state.cards_left += 1
    state.face_up = NO_CARD
    return [("put_on_top",)]


def shuffle_in(state: State, card: int | None = None) -> list[Note]:
    """Shuffle one discard, counted from 1 in the order of the deck's file, or else all cards set aside."""
    if card is None:
        count = state.cards_aside
        if not count:
            raise Refusal("nothing_aside")
        state.aside = [0] * PILE_CELLS
        state.cards_aside = 0
    else:
        count = 1
        if card - 1 not in cards_where(state, True):
            raise Refusal("not_discarded", card)
        _take_back(state, card - 1)
    state.cards_left += count
    state.shuffles = (state.shuffles + 1) % MOST_COUNTED
    # In the new order, the card that lay face up has no place on top to go back to.
    state.face_up = NO_CARD
    return [("shuffled_in", count, state.cards_left)]


EVENTS = {
    "way": Rule(choose_way, word("way", WAYS)),
    "seed": Rule(set_seed, number("seed", 0, SEED_LIMIT)),
    "done": Rule(end_turn),
    "draw": Rule(draw),
    "aside": Rule(set_aside, number("cards", 1, count=OPTIONAL)),
    "ontop": Rule(put_on_top),
    "putback": Rule(shuffle_in, number("card", count=OPTIONAL)),
    "noted": Rule(count_noted_card),
}
