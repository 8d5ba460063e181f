import pytest
from hypothesis import given
from hypothesis import strategies as st

from orrery_rules import spacecorp
from orrery_rules.core import Refusal
from orrery_rules.spacecorp.contracts import why_era_ends
from orrery_rules.spacecorp.deck.piles import cards_where, deck_of
from orrery_rules.spacecorp.state import NO_CARD
from support.spacecorp import EVENTS, game, numbered_deck, offers, play, site


def flips(state):
    order = []
    while state.cards_left:
        play(state, "flip")
        order.append(state.face_up)
    return order


def test_each_era_flips_every_card_once_in_its_own_order():
    state = game(cards=numbered_deck(99))
    mariners = flips(state)
    assert why_era_ends(state) == "deck_empty"
    play(state, "era 0")
    planeteers = flips(state)
    assert sorted(mariners) == sorted(planeteers) == list(range(99))
    assert mariners != planeteers


def test_the_last_card_says_so_and_there_is_no_reshuffle():
    state = game(cards=numbered_deck(2))
    assert play(state, "flip") == [("flipped", 1)]
    assert play(state, "flip") == [("flipped", 0), ("last_card",)]
    with pytest.raises(Refusal, match="deck_empty"):
        play(state, "flip")


def test_only_a_flip_starts_a_turn():
    state = game("flip; again", numbered_deck(9))
    acting = state.face_up
    play(state, "draw; ontop; aside 2")
    assert (state.turn, state.acting_card, state.cards_left) == (1, acting, 5)
    play(state, "done; draw")
    assert (state.turn, state.acting_card) == (1, NO_CARD)


def test_cards_set_aside_come_off_the_top_and_stay_unseen():
    order = flips(game(cards=numbered_deck(9)))
    state = game("aside 3", numbered_deck(9))
    assert cards_where(state, discarded=False) == list(range(9))
    assert flips(state) == order[3:]
    play(state, "putback")
    assert sorted(flips(state)) == sorted(order[:3])


def test_a_card_put_on_top_comes_next():
    order = flips(game(cards=numbered_deck(9)))
    assert flips(game("flip; draw; ontop", numbered_deck(9))) == order[1:]


def test_a_discard_can_be_shuffled_back_in():
    state = game("flip", numbered_deck(9))
    play(state, f"putback {state.face_up + 1}")
    assert sorted(flips(state)) == list(range(9))


def test_the_odds_count_cards_that_discard_each_slot():
    cards = {"mariners": [offers(1, 3), offers(2, 3), offers(2, 3), offers(1, 2, 3, 4), site("Luna")]}
    deck = deck_of(game(cards=cards))
    assert deck.offer_counts([0, 1, 2, 3, 4]) == [2, 3, 4, 1]
    assert deck.offer_counts([1, 4]) == [0, 1, 1, 0]


def test_a_copy_that_plays_on_and_shuffles_leaves_the_state_and_its_order_alone():
    state = game("flip", numbered_deck(9))
    cells, copy = state.cells(), state.copy()
    assert copy.cells() == cells
    play(copy, f"putback {copy.face_up + 1}; flip; profit player 3 other; era 0; flip")
    assert state.cells() == cells
    assert flips(state) == flips(game(cards=numbered_deck(9)))[1:]


@pytest.mark.parametrize(
    ("before", "event", "code"),
    [
        ("", "aside 4", "too_few_cards"),
        ("", "aside 0", "number_outside"),
        ("", "ontop", "no_card_up"),
        ("", "putback", "nothing_aside"),
        ("", "putback 1", "not_discarded"),
        ("flip", "seed 2", "deck_in_use"),
        ("way table", "flip", "no_deck"),
    ],
)
def test_refusals(before, event, code):
    with pytest.raises(Refusal, match=code):
        play(game(before, numbered_deck(3)), event)


@pytest.mark.parametrize("lines", ["way deck", "table mariners; way deck"])
def test_a_record_without_cards_cannot_flip(lines):
    with pytest.raises(Refusal, match="no_deck"):
        game(lines)


@given(st.lists(EVENTS, min_size=20, max_size=60))
def test_any_events_keep_the_state_whole(events):
    state = game(cards=numbered_deck(17))
    for event in events:
        before = state.cells()
        state = spacecorp.State(before, state.attachment)
        try:
            spacecorp.apply(state, event)
        except Refusal:
            assert state.cells() == before
        cells = state.cells()
        assert len(cells) == len(before)
        assert all(-32768 <= cell <= 32767 for cell in cells)
        words = event[:-1] if event[0] == "name" else event
        assert all(word in spacecorp.WORDS for word in words if isinstance(word, str))
        if state.way and not state.table_eras >> state.era & 1:
            assert state.cards_left + state.cards_aside + len(cards_where(state, discarded=True)) == 17
