import pytest

from orrery.games.spacecorp.decks import parse_card
from orrery_rules import spacecorp
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.record import summary
from support.spacecorp import flip, game, play, say, stacked, tell


@pytest.mark.parametrize(
    ("texts", "count"),
    [
        (["7 Rhea", "Rhea", "7", "07/rhea"], 1),
        (["Rhea", "7 Rhea", "7"], 1),
        (["61 Cygni", "61 Virginis", "Ross 780", "Ross 128"], 4),
    ],
)
def test_a_site_is_known_by_its_name_or_its_number(texts, count):
    assert DeckIndex(game(cards={"mariners": [parse_card(text) for text in texts]})).site_count == count


def test_sixty_four_sites_are_kept_apart_and_further_ones_are_unknown():
    state = game(cards={"mariners": [parse_card(str(number)) for number in range(1, 67)]})
    for _ in range(66):
        outcome = flip(state)[0][0]
        assert (outcome == "do_unsure") == (state.acting_card >= 64)
        say(state, "found_yours")
    assert summary(state)["sites"] == {str(number): "yours" for number in range(1, 65)}


def test_a_new_era_clears_the_sites_and_keeps_the_progress_cards():
    state = stacked("Io", "Av/PS & All Offers", lines="start planeteers")
    flip(state), flip(state), tell(state, 1)
    play(state, "era 0")
    assert [flip(state)[0][0] for _ in range(2)] == ["do_placing", "do_removing"]


def test_after_turns_that_were_not_followed_sites_and_progress_cards_are_unknown():
    state = stacked("Io", "Io", "Io", "Av/PS & All Offers", lines="era 0; flip")
    state = spacecorp.State(state.cells()[:71], state.attachment)
    assert flip(state) == [("do_unsure", "Io")]
    assert say(state, "found_team") == [("do_building", "Io")]
    assert flip(state) == [("do_consulting", "Io")]
    assert flip(state)[0][0] == "do_count_copies"
    assert state.profit == [0, 0]
    play(state, "era 0")
    assert flip(state) == [("do_placing", "Io")]


def test_building_on_its_claim_puts_the_players_base_in_place_of_its_team():
    state = stacked("Titan", "Titan")
    flip(state)
    play(state, "outbuild player 1")
    assert (state.profit, summary(state)["sites"]) == ([0, 2], {"Titan": "yours"})
    assert flip(state) == [("do_consulting", "Titan")]
