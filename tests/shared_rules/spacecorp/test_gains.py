"""No untold value is paid, and an amount stays with its cause when the past changes."""

import pytest

from orrery_rules import spacecorp
from orrery_rules.spacecorp.competition_turn.instructions import open_question
from orrery_rules.spacecorp.competition_turn.objections import object_to, taken_back
from orrery_rules.spacecorp.deck.piles import acting_card
from orrery_rules.spacecorp.record import summary
from support.spacecorp import flip, follow, play, say, stacked

PROGRESS, CONTRACT = "Av/PS & All Offers", "Discovery & Contract 2"


def question(state):
    note = open_question(state, acting_card(state))
    return note and note[0]


@pytest.mark.parametrize(
    ("card", "asked", "answer"),
    [
        (CONTRACT, "do_contract", "no_contract"),
        ("Discovery & Contract", "do_any_contract", "no_contract"),
        ("A/SC* & All Offers", "do_unmet", "condition_not_met"),
    ],
)
def test_no_closes_a_question_and_leaves_what_was_entered(card, asked, answer):
    state = stacked(card, card)
    flip(state)
    play(state, "profit competition 2 " + ("offers" if "Offers" in card else "discovery"))
    assert question(state) == asked
    say(state, answer)
    assert (question(state), state.profit) == (None, [0, 2])
    flip(state)
    assert question(state) == asked


@pytest.mark.parametrize("amount", [2, 1])
def test_an_objection_takes_back_what_the_case_pays_by_then(amount):
    def building(paid):
        state = stacked("Io", lines="site 1 team")
        flip(state)
        play(state, f"pays {paid} site")
        return state

    state = building(amount)
    assert state.profit == [0, amount]
    follow(state, object_to(building(2), "found_yours").events)
    assert state.profit == [0, 0]


@pytest.mark.parametrize("source", ["site", "explore"])
def test_an_objection_takes_back_what_was_entered_for_the_card_and_says_so(source):
    state = stacked("Io", lines="profit competition 5 site")
    flip(state)
    play(state, f"profit competition 3 {source}; profit competition 1 edge")
    turn = object_to(state, "found_yours")
    assert (turn.state.profit, turn.notes) == ([0, 6], [("taken_back", 3)])


def test_a_card_that_goes_back_on_top_takes_its_reward_and_its_offers_along():
    state = stacked(PROGRESS)
    flip(state, lambda name: 2)
    play(state, "profit competition 3 offers")
    after = taken_back(state, offers_too=True).state
    assert (after.profit, summary(after).get("progress")) == ([0, 0], None)


def test_the_events_of_release_1_1_keep_their_totals():
    state = stacked("Io", PROGRESS, CONTRACT, lines="start planeteers 10 0")
    steps = {
        "flip; site 1 team; act placing 1": [10, 0],
        "site 1 empty; site 1 base; outbuild competition; act outbuilding 1": [12, 0],
        "profit competition 2 site; case 2": [12, 2],
        "profit competition -2 site; case 0; site 1 empty; profit player -2 outbuild; act consulting 1": [
            10,
            0,
        ],
        "flip; copies 1 1 competition; profit competition 1 progress; act rewarded": [10, 1],
        "copies 1 2; profit competition -1 progress; reward 1 2; copies 1 1 competition": [10, 0],
        "profit competition 2 progress; act rewarded; profit player 1 progress; copies 1 0": [11, 2],
        "flip; act plain; profit competition 3 discovery": [11, 5],
        "face planeteers 2 3; contract 2 competition; profit competition -3 discovery; act fulfilling": [
            11,
            5,
        ],
        "outbuild player; buy 1; era 2": [10, 9],
    }
    for lines, profit in steps.items():
        play(state, lines)
        assert spacecorp.State(state.cells()).profit == profit, lines
