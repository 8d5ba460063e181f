"""Table cards: the player flips the real card, and tells the box which it is."""

from orrery_rules.core import Note, Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.cards import Deck
from orrery_rules.spacecorp.deck.flip import MOST_COUNTED, begin_acting, notice_missed_turn
from orrery_rules.spacecorp.deck.piles import box_has_cards
from orrery_rules.spacecorp.deck.told_card import FORMS, as_digits, slots_in
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.profit import lose_track
from orrery_rules.spacecorp.site_names import name_of_site
from orrery_rules.spacecorp.spelling import KINDS, LAST_INITIALS, add_spelled
from orrery_rules.spacecorp.state import ERAS, LAST_SITE, MOST_PROGRESS_CARDS, MOST_ROWS, TOLD_CARD, State

_ALL_SLOTS = 1234


def play_with_table_cards(state: State, era: str) -> list[Note]:
    """The box follows that era from its first card, and deals none in it."""
    place = ERAS.index(era)
    if place < state.first_era:
        return []
    if place < state.era or (place == state.era and (state.turn or any(state.discards) or state.cards_aside)):
        raise Refusal("deck_in_use")
    state.table_eras |= 1 << place
    if place == state.era:
        state.cards_left = 0
    return []


def _are_slots(digits: int) -> bool:
    return digits > 0 and as_digits(slots_in(digits)) == digits


def _is_a_card(state: State, form: str, first: int, second: int, third: int) -> bool:
    if form == "progress":
        return 0 < first <= len(DeckIndex(state).progress_names) and _are_slots(second)
    if form == "site":
        sites = (first, second) if second else (first,)
        is_named = all([site <= LAST_SITE and name_of_site(state, site) for site in sites])
        return is_named and first != second and not third
    if second or third:
        return False
    if form == "deck":
        return 0 < first <= Deck(state.attachment, state.era).size
    return _are_slots(first) if form == "offers" else first <= MOST_ROWS


def show(state: State, form: str, first: int, second: int = 0, third: int = 0) -> list[Note]:
    """A new turn of the Competition, with the card that `told_card` makes of these values."""
    if box_has_cards(state):
        raise Refusal("box_deals_cards")
    if not _is_a_card(state, form, first, second, third):
        raise Refusal("no_such_card")
    notice_missed_turn(state)
    if not state.table_eras >> state.era & 1:  # The game was begun without telling its cards.
        lose_track(state)
        state.table_eras |= 1 << state.era
    state.turn = min(state.turn + 1, MOST_COUNTED)
    state.face_up = first - 1 if form == "deck" else TOLD_CARD
    begin_acting(state, "none")
    state.told = [FORMS.index(form), first, second, third]
    return []


def spell(state: State, kind: int, initials: int) -> list[Note]:
    if len(DeckIndex(state).progress_names) == MOST_PROGRESS_CARDS:
        raise Refusal("too_many_spelled", MOST_PROGRESS_CARDS)
    add_spelled(state, kind, initials)
    return []


def mark_whole(state: State) -> list[Note]:
    """The cards that were told in this era are all that its deck has."""
    if box_has_cards(state) or not state.turn:
        raise Refusal("no_card_told")
    state.whole_eras |= 1 << state.era
    return []


EVENTS = {
    "table": Rule(play_with_table_cards, word("era", ERAS)),
    "shows": Rule(
        show,
        word("form", FORMS),
        number("first", 0, _ALL_SLOTS),
        number("second", 0, _ALL_SLOTS, OPTIONAL),
        number("asterisk", 0, 1, OPTIONAL),
    ),
    "spell": Rule(spell, number("kind", 0, len(KINDS) - 1), number("initials", 1, LAST_INITIALS)),
    "whole": Rule(mark_whole),
}
