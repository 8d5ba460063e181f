import pytest

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.deck.piles import acting_card
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.site_names import SiteFinder
from orrery_rules.spacecorp.sites import occupant
from orrery_rules.spacecorp.spelling import KINDS, MOST_SPELLED, spelling_of
from support.spacecorp import game, play, stacked


@pytest.mark.parametrize(
    ("set_up", "there"), [("way table; table mariners", "empty"), ("way table", "unknown")]
)
def test_a_game_of_an_earlier_release_knows_no_site_when_it_is_first_told_a_card(set_up, there):
    assert occupant(game(f"{set_up}; shows site 103"), 103) == there


@pytest.mark.parametrize(
    "card",
    [
        "site 1",
        "site 99",
        "site 100",
        "site 103 103",
        "offers 31",
        "offers 5",
        "discovery 9",
        "progress 1 12",
    ],
)
def test_a_card_that_cannot_be_is_refused(card):
    with pytest.raises(Refusal, match="no_such_card"):
        game(f"way table; shows {card}")


def test_spelled_cards_keep_their_letters_up_to_the_limit():
    names = [f"{kind}/{initials}" for kind in KINDS for initials in ("A", "ET", "ZZZ")]
    state = game(";".join("spell {} {}".format(*spelling_of(name)) for name in names))
    assert (DeckIndex(state).progress_names, len(names)) == (names, MOST_SPELLED)
    play(state, "shows progress 14 13 1")
    assert acting_card(state) == {"text": "", "progress": "Av/ET", "offers": [1, 3], "starred": True}
    with pytest.raises(Refusal, match="too_many_spelled"):
        play(state, "spell 0 2")


def test_what_a_copy_of_the_state_spells_stays_with_that_copy():
    state = game("spell {} {}".format(*spelling_of("A/SC")))
    copies = {name: state.copy() for name in ("B/ET", "Av/PS")}
    for name, copy in copies.items():
        play(copy, "spell {} {}".format(*spelling_of(name)))
    for name, copy in copies.items():
        assert DeckIndex(copy).progress_names == ["A/SC", name]
        assert DeckIndex(state).progress_names == ["A/SC"]


def test_a_site_has_one_number_however_it_is_named():
    finder = SiteFinder(stacked("4 Luna", "4 Luna"))
    assert [finder.find(name) for name in ("4", "luna", "4 Luna", "5", "4 Other")] == [1, 1, 1, 105, 104]
