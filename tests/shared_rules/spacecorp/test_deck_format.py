from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.deck_format import (
    copies_of,
    is_complete,
    open_deck,
    pack_deck,
    removing,
    unpack_deck,
    with_card,
)
from orrery_rules.spacecorp.state import ERAS
from support.spacecorp import numbered_deck, offers, site

VERSION_1 = Path(__file__).parents[2] / "data" / "spacecorp" / "deck-v1.hex"
NAMES = st.text(min_size=1, max_size=40)
ACTIONS = {
    "offers": st.sets(st.integers(1, 4), min_size=1).map(sorted),
    "progress": NAMES,
    "starred": st.just(True),
    "discovery": st.just(True),
    "contract": st.just(True),
    "row": st.integers(1, 7),
}
CARDS = st.one_of(
    st.fixed_dictionaries({"text": NAMES, "sites": st.lists(NAMES, min_size=1, max_size=2)}),
    st.fixed_dictionaries({"text": NAMES}, optional=ACTIONS),
    st.sampled_from([site("Luna"), site("Ariel/Titania")]),
)


@given(st.fixed_dictionaries({era: st.lists(CARDS, max_size=5) for era in ERAS}), st.booleans())
def test_a_deck_unpacks_as_it_was_packed(cards, complete):
    packed = pack_deck(cards, complete)
    assert unpack_deck(packed) == cards
    assert is_complete(packed) == complete


def test_version_1_stays_readable():
    cards = {
        "mariners": [offers(1, 3), site("Luna"), site("Luna")],
        "planeteers": [site("7 Rhéa/12"), {"text": "Contract 6", "contract": True, "row": 6}],
        "starfarers": [{"text": "A/SC* & Offer 1", "progress": "A/SC", "starred": True, "offers": [1]}],
    }
    assert unpack_deck(bytes.fromhex(VERSION_1.read_text())) == cards
    assert pack_deck(cards) == bytes.fromhex(VERSION_1.read_text())


def test_a_newer_version_is_refused():
    with pytest.raises(Refusal, match="deck_version"):
        unpack_deck(b"\x02" + pack_deck({})[1:])


def test_lists_are_sorted_by_kind_with_copies_together():
    french = {"text": "Offres 1 et 3", "offers": [1, 3]}
    cards = [site("Luna"), site("12"), offers(2, 3), french, site("7"), site("luna"), offers(1, 3)]
    deck = open_deck(pack_deck({"mariners": cards}), 0)
    assert deck.sorted_copies(list(range(7))) == [[3, 6], [2], [4], [1], [0, 5]]
    assert deck.sorted_copies([5, 6]) == [[6], [5]]


@given(
    st.lists(st.sampled_from([site("Luna"), site("Lun"), site("7"), offers(1), offers(2)]), min_size=1),
    st.data(),
)
def test_cards_are_taken_out_and_added_without_disturbing_the_others(cards, data):
    others = numbered_deck(2)
    number = data.draw(st.integers(0, len(cards) - 1))
    whole = pack_deck({**others, "planeteers": cards})
    parts = removing(whole, 1, number)
    packed = b"".join(part if isinstance(part, bytes) else whole[slice(*part)] for part in parts)
    card = cards.pop(number)
    assert copies_of(packed, 1, card) == [index for index, other in enumerate(cards) if other == card]
    packed, cards = with_card(packed, 1, card), [*cards, card]
    assert unpack_deck(packed) == {**others, "planeteers": cards}
    everything = list(range(len(cards)))
    afresh = pack_deck({"planeteers": cards})
    assert open_deck(packed, 1).sorted_copies(everything) == open_deck(afresh, 1).sorted_copies(everything)


@pytest.mark.parametrize(
    ("cards", "code"),
    [(numbered_deck(100), "too_many_cards"), ({"mariners": [site("x" * 41)]}, "card_too_long")],
)
def test_limits(cards, code):
    with pytest.raises(Refusal, match=code):
        pack_deck(cards)
