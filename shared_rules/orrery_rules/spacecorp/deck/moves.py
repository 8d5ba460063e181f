"""The deck outside a flip: choosing it, drawing, setting aside and putting back."""

from orrery_rules.core import Note, Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.cards import Deck
from orrery_rules.spacecorp.deck.flip import MOST_COUNTED, begin_acting, take, toggle, turn_up
from orrery_rules.spacecorp.deck.piles import cards_where
from orrery_rules.spacecorp.shuffle import SEED_LIMIT
from orrery_rules.spacecorp.state import NO_CARD, TABLE, WAYS, State


def new_deck(state: State, size: int) -> None:
    state.cards_left = size
    state.cards_aside = state.shuffles = state.turn = state.card_gain = 0
    state.face_up = NO_CARD
    begin_acting(state, "none")
    state.entered = [0] * len(state.entered)
    state.discards, state.aside = [0] * len(state.discards), [0] * len(state.aside)


def _check_untouched(state: State) -> None:
    if any(state.discards) or state.cards_aside:
        raise Refusal("deck_in_use")


def deck_size(state: State, way: int, era: int) -> int:
    return 0 if way == TABLE or state.table_eras >> era & 1 else Deck(state.attachment, era).size


def choose_way(state: State, way: str) -> list[Note]:
    _check_untouched(state)
    if way != "table":
        Deck(state.attachment, state.era)  # Refuses a game without cards, though this era needs none.
    new_deck(state, deck_size(state, WAYS.index(way), state.era))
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


def _take_back(state: State, discard: int) -> None:
    toggle(state.discards, discard)
    if discard == state.acting_card:
        state.acting_card = NO_CARD


def put_on_top(state: State) -> list[Note]:
    if state.face_up == NO_CARD or not any(state.discards):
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
        state.aside, state.cards_aside = [0] * len(state.aside), 0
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
    "noted": Rule(count_noted_card),
    "done": Rule(end_turn),
    "draw": Rule(draw),
    "aside": Rule(set_aside, number("cards", 1, count=OPTIONAL)),
    "ontop": Rule(put_on_top),
    "putback": Rule(shuffle_in, number("card", count=OPTIONAL)),
}
