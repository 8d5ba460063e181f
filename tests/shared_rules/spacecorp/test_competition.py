"""The Competition's procedure, with no screen."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orrery.games.spacecorp.decks import parse_card
from orrery_rules import spacecorp
from orrery_rules.core import Refusal
from orrery_rules.spacecorp import claims
from orrery_rules.spacecorp.competition import take_turn
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.objections import object_to
from orrery_rules.spacecorp.other_cases import other_cases
from orrery_rules.spacecorp.record import summary
from support.spacecorp import flip, follow, game, play, say, stacked, tell


def test_a_site_gets_a_team_then_a_base_then_the_table():
    state = stacked("Luna", "luna", "Luna")
    assert [flip(state)[0][0] for _ in range(3)] == ["do_placing", "do_building", "do_consulting"]


def test_working_a_turn_out_changes_nothing():
    state = stacked("Luna")
    before = state.cells()
    assert take_turn(state).events == [("flip",), ("site", 1, "team"), ("act", "placing", 1)]
    assert state.cells() == before


def test_of_two_sites_it_takes_its_teams_then_the_one_without_a_base_then_flips_again():
    state = stacked("Rhea", *["Io/Rhea"] * 4, "Offers 1&2")
    flip(state)
    assert [flip(state) for _ in range(3)] == [
        [("do_building", "Rhea")],
        [("do_placing", "Io")],
        [("do_building", "Io")],
    ]
    assert flip(state) == [("do_upgrades", 1, 2)]
    assert (state.turn, state.skipped, state.profit) == (5, "bases", [0, 0])


def test_the_last_card_cannot_be_replaced():
    state = stacked("Io/Rhea", lines="site 1 base; site 2 yours")
    assert flip(state)[0][0] == "do_blocked"


def test_the_players_base_is_learnt_once():
    state = stacked("Luna", "Luna")
    flip(state)
    assert other_cases(state)[0] == "found_yours"
    assert say(state, "found_yours") == flip(state) == [("do_consulting", "Luna")]
    assert summary(state)["sites"] == {"Luna": "yours"}


def test_an_objection_takes_the_team_back_and_goes_on_to_the_other_site_or_card():
    state = stacked("Io/Rhea", "Titan")
    flip(state)
    assert say(state, "other_site") == [("do_placing", "Rhea")]
    assert summary(state)["sites"] == {"Rhea": "team"}
    assert say(state, "found_yours") == [("do_placing", "Io")]
    assert say(state, "found_base") == [("do_placing", "Titan")]


def test_building_on_the_players_claim_pays_once_and_can_be_taken_back():
    state = stacked("Io")
    flip(state)
    say(state, "on_your_claim")
    assert (state.profit, summary(state)["sites"]) == ([2, 0], {"Io": "base"})
    say(state, "found_team")
    assert state.profit == [0, 0]


def test_with_all_twelve_teams_out_none_is_placed_and_no_card_is_flipped():
    state = stacked(*[f"Site {letter}" for letter in "ABCDEFGHIJKLM"], lines="holder mariners 1 competition")
    assert [flip(state)[0][0] for _ in range(12)] == ["do_placing"] * 11 + ["do_teamless"]
    assert state.cards_left == 1
    assert say(state, "team_is_left") == [("do_placing", "Site L")]


@pytest.mark.parametrize(
    ("texts", "count"),
    [
        (["7 Rhea", "Rhea", "7", "07/rhea"], 1),
        (["Rhea", "7 Rhea", "7"], 1),
        (["61 Cygni", "61 Virginis", "Ross 780", "Ross 128"], 4),
    ],
)
def test_a_site_is_known_by_its_name_or_its_number(texts, count):
    assert DeckIndex.of(game(cards={"mariners": [parse_card(text) for text in texts]})).site_count == count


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


@pytest.mark.parametrize(("rewards", "paid"), [(lambda name: 1, 1), (lambda name: 2, 2)])
def test_a_progress_card_pays_one_reward(rewards, paid):
    state = stacked(*["Av/PS & Offers 1&2"] * 3, lines="start planeteers")
    assert flip(state, rewards) == [("do_rewarded", "Av/PS", paid), ("do_offers", 1, 2)]
    assert [flip(state, rewards)[0][0] for _ in range(2)] == ["do_removing", "do_gone"]
    assert state.profit == [0, paid]


@pytest.mark.parametrize(
    ("case", "paid", "left"), [("other_reward", 2, 1), ("found_one", 0, 0), ("found_none", 0, 0)]
)
def test_an_objection_replaces_the_reward_and_keeps_what_the_offers_paid(case, paid, left):
    state = stacked("Av/PS & All Offers")
    flip(state, lambda name: 1)
    play(state, "profit competition 3 offers")
    say(state, case)
    assert (state.profit[1], summary(state)["progress"]) == (3 + paid, {"Av/PS": left})


def test_an_asterisk_waits_until_the_condition_is_met_and_then_stays_met():
    state = stacked(*["A/SC* & All Offers"] * 3)
    assert flip(state)[0][0] == flip(state)[0][0] == "do_unmet"
    assert say(state, "condition_met")[0][0] == "do_unpriced"
    assert tell(state, 1)[0][0] == "do_rewarded"
    assert flip(state)[0][0] == "do_removing"
    assert state.profit == [0, 1]


def test_a_card_knows_that_its_contract_is_taken():
    state = stacked("Discovery & Contract 2", "Discovery & Contract 2", "Io", lines="face mariners 2 3")
    assert flip(state) == [("do_contract", 2)]
    assert other_cases(state) == ["own_contract", "no_contract", "neither_possible"]
    assert follow(state, claims.claim(state, state.faces, 2, "competition")) == [("do_fulfilling",)]
    assert flip(state) == [("do_contract_taken", 2)]
    assert say(state, "neither_possible") == [("do_placing", "Io")]
    assert (state.skipped, state.profit) == ("neither", [0, 3])


@pytest.mark.parametrize(("gain", "row", "total"), [(3, 2, 3), (5, 2, 5), (2, 2, 3), (3, 1, 6)])
def test_the_cards_contract_is_not_paid_again_if_it_was_entered_as_its_gain(gain, row, total):
    state = stacked("Discovery & Contract 2", lines="face mariners 1 3; face mariners 2 3")
    flip(state)
    play(state, f"profit competition {gain} discovery")
    follow(state, claims.claim(state, state.faces, row, "competition"))
    assert state.profit == [0, total]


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


def test_a_case_that_is_not_on_offer_is_refused():
    state = stacked("All Offers")
    flip(state)
    with pytest.raises(Refusal, match="no_such_case"):
        object_to(state, "found_yours")


CARDS = [
    "Io",
    "Rhea",
    "Io/Rhea",
    "Titan/Io",
    "Av/PS & Offers 1",
    "A/SC* & All Offers",
    "Discovery & Contract 3",
    "Odd & new",
]


@given(st.lists(st.sampled_from(CARDS), min_size=1, max_size=12), st.randoms(use_true_random=True))
def test_any_objections_leave_at_most_one_reward_for_each_flip(texts, random):
    state = stacked(*texts)
    while state.cards_left:
        before = state.profit[1]
        assert flip(state, lambda name: 1)
        while (
            cases := [case for case in other_cases(state) if case != "own_contract"]
        ) and random.random() < 0.6:
            assert say(state, random.choice(cases))
        assert state.profit[1] - before == (state.card_gain if state.outcome == "rewarded" else 0)
