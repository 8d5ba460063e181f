"""What the Competition's card does, by what the box believes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orrery_rules.core import Refusal
from orrery_rules.spacecorp import competition_events
from orrery_rules.spacecorp.competition_turn.objections import object_to, other_cases
from orrery_rules.spacecorp.record import summary
from support.spacecorp import flip, play, say, stacked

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


def test_a_site_gets_a_team_then_a_base_then_the_table():
    state = stacked("Luna", "luna", "Luna")
    assert [flip(state)[0][0] for _ in range(3)] == ["do_placing", "do_building", "do_consulting"]


def test_working_a_turn_out_changes_nothing():
    state = stacked("Luna")
    before = state.cells()
    assert competition_events(state) == [("flip",), ("site", 1, "team"), ("act", "placing", 1)]
    assert state.cells() == before


def test_of_two_sites_it_takes_its_teams_then_the_one_without_a_base_then_flips_again():
    state = stacked("Rhea", *["Io/Rhea"] * 4, "Offers 1&2", lines="deny build")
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
    sites = [f"Site {letter}" for letter in "ABCDEFGHIJKLM"]
    state = stacked(*sites, lines="holder mariners 1 competition; deny build")
    assert [flip(state)[0][0] for _ in range(12)] == ["do_placing"] * 11 + ["do_teamless"]
    assert state.cards_left == 1
    assert say(state, "team_is_left") == [("do_placing", "Site L")]


@pytest.mark.parametrize(
    ("case", "paid", "left"), [("other_reward", 2, 1), ("found_one", 0, 0), ("found_none", 0, 0)]
)
def test_an_objection_replaces_the_reward_and_keeps_what_the_offers_paid(case, paid, left):
    state = stacked("Av/PS & All Offers")
    flip(state, lambda name: 1)
    play(state, "profit competition 3 offers")
    say(state, case)
    assert (state.profit[1], summary(state)["progress"]) == (3 + paid, {"Av/PS": left})


def test_a_case_that_is_not_on_offer_is_refused():
    state = stacked("All Offers")
    flip(state)
    with pytest.raises(Refusal, match="no_such_case"):
        object_to(state, "found_yours")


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
