"""Choosing the deck, and moving its cards: flipping, drawing, setting aside and putting back.

The order is not stored. It follows from the seed, and the top card is the first in it that lies in no pile.
"""

from orrery_rules.core import Note, Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.cards import Deck
from orrery_rules.spacecorp.deck.piles import cards_where, contract_row, deck_of, lies_in, toggle
from orrery_rules.spacecorp.profit import within_limit
from orrery_rules.spacecorp.shuffle import SEED_LIMIT, shuffled
from orrery_rules.spacecorp.state import (
    ERAS,
    MARINERS,
    NO_CARD,
    OUTCOMES,
    SKIPS,
    TABLE,
    WAYS,
    State,
)

_MOST_COUNTED = 9999


def new_deck(state: State, size: int) -> None:
    state.cards_left = size
    state.cards_aside = state.shuffles = state.turn = state.card_gain = 0
    state.face_up = NO_CARD
    _begin_acting(state, "none")
    state.entered = [0] * len(state.entered)
    state.discards, state.aside = [0] * len(state.discards), [0] * len(state.aside)


def _check_untouched(state: State) -> None:
    if any(state.discards) or state.cards_aside:
        raise Refusal("deck_in_use")


def deck_size(state: State, way: int, era: int) -> int:
    return 0 if way == TABLE else Deck(state.attachment, era).size


def choose_way(state: State, way: str) -> list[Note]:
    _check_untouched(state)
    new_deck(state, deck_size(state, WAYS.index(way), state.era))
    state.way = WAYS.index(way)
    return [("way_chosen", way)]


def set_seed(state: State, seed: int) -> list[Note]:
    _check_untouched(state)
    state.seed = seed
    return []


def count_noted_card(state: State) -> list[Note]:
    """The player has added a table card to their deck. It is a step of the game, so that undo reaches it."""
    state.cards_noted = min(state.cards_noted + 1, _MOST_COUNTED)
    return []


def _take(state: State, count: int, pile: list[int]) -> int:
    """Move cards from the top of the deck to a pile, and return the last."""
    size = deck_of(state).size
    if count > state.cards_left:
        raise Refusal("too_few_cards", state.cards_left) if state.cards_left else Refusal("deck_empty")
    state.cards_left -= count
    out = [discards | aside for discards, aside in zip(state.discards, state.aside)]
    for card in shuffled(size, state.seed, state.shuffles * len(ERAS) + state.era):
        if not lies_in(out, card):
            toggle(pile, card)
            count -= 1
            if not count:
                break
    return card


def _turn_up(state: State, code: str) -> list[Note]:
    state.face_up = _take(state, 1, state.discards)
    return [(code, state.cards_left)] if state.cards_left else [(code, 0), ("last_card",)]


def _begin_acting(state: State, skipped: str) -> None:
    """What the last card has paid is kept, if it can turn out to have been its contract."""
    row = contract_row(state) if state.card_gain > 0 else None
    if row is not None:
        state.entered[row] = within_limit(state.entered[row] + state.card_gain)
    state.acting_card, state.skipped = state.face_up, skipped
    state.outcome, state.acting_site, state.card_gain, state.case_gain = "none", 0, 0, 0
    state.other_gain = state.answered = 0


def notice_missed_turn(state: State) -> None:
    """The last card may have done anything, if the box has not noted what."""
    if state.turn and state.outcome == "none":
        state.sites_unknown = True
        state.progress_unknown = state.progress_unknown or state.era != MARINERS


def flip(state: State) -> list[Note]:
    """A new turn of the Competition, whether or not the last one was seen through."""
    notes = _turn_up(state, "flipped")
    notice_missed_turn(state)
    state.turn = min(state.turn + 1, _MOST_COUNTED)
    _begin_acting(state, "none")
    return notes


def flip_again(state: State, why: str = "none") -> list[Note]:
    """A card that can do nothing is discarded, and the same turn takes another."""
    notes = _turn_up(state, "flipped_again")
    _begin_acting(state, why)
    return notes


def act(state: State, outcome: str, site: int = 1) -> list[Note]:
    """What the acting card does, and at which of its sites. Other events move pieces and profit."""
    state.outcome, state.acting_site = outcome, site - 1
    return []


def end_turn(state: State) -> list[Note]:
    state.acting_card = NO_CARD
    return [("your_turn",)]


def draw(state: State) -> list[Note]:
    """A card for a set-up or an Edge: it is shown and discarded, and starts no turn."""
    return _turn_up(state, "drawn")


def set_aside(state: State, count: int = 1) -> list[Note]:
    _take(state, count, state.aside)
    state.cards_aside += count
    return [("cards_set_aside", count, state.cards_left)]


def _take_back(state: State, discard: int) -> None:
    toggle(state.discards, discard)
    if discard == state.acting_card:
        state.acting_card = NO_CARD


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
        state.aside, state.cards_aside = [0] * len(state.aside), 0
    else:
        count = 1
        if card - 1 not in cards_where(state, True):
            raise Refusal("not_discarded", card)
        _take_back(state, card - 1)
    state.cards_left += count
    state.shuffles = (state.shuffles + 1) % _MOST_COUNTED
    # In the new order, the card that lay face up has no place on top to go back to.
    state.face_up = NO_CARD
    return [("shuffled_in", count, state.cards_left)]


EVENTS = {
    "way": Rule(choose_way, word("way", WAYS)),
    "seed": Rule(set_seed, number("seed", 0, SEED_LIMIT)),
    "noted": Rule(count_noted_card),
    "flip": Rule(flip),
    "again": Rule(flip_again, word("reason", SKIPS[1:], OPTIONAL)),
    "act": Rule(act, word("outcome", OUTCOMES[1:]), number("site", 1, 2, OPTIONAL)),
    "done": Rule(end_turn),
    "draw": Rule(draw),
    "aside": Rule(set_aside, number("cards", 1, count=OPTIONAL)),
    "ontop": Rule(put_on_top),
    "putback": Rule(shuffle_in, number("card", count=OPTIONAL)),
}
