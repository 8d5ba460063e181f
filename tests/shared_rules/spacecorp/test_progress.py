import pytest

from orrery_rules.core import Refusal
from orrery_rules.spacecorp import competition_events
from orrery_rules.spacecorp.competition_turn.instructions import open_question
from orrery_rules.spacecorp.deck.piles import acting_card
from orrery_rules.spacecorp.record import summary
from support.spacecorp import flip, follow, say, stacked, tell

PROGRESS, CONTRACT = "Av/PS & All Offers", "Discovery & Contract 2"


def question(state):
    note = open_question(state, acting_card(state))
    return note and note[0]


@pytest.mark.parametrize(("rewards", "paid"), [(lambda name: 1, 1), (lambda name: 2, 2)])
def test_a_progress_card_pays_one_reward(rewards, paid):
    state = stacked(*["Av/PS & Offers 1&2"] * 3, lines="start planeteers")
    assert flip(state, rewards) == [("do_rewarded", "Av/PS", paid), ("do_offers", 1, 2)]
    assert [flip(state, rewards)[0][0] for _ in range(2)] == ["do_removing", "do_gone"]
    assert state.profit == [0, paid]


def test_an_asterisk_waits_until_the_condition_is_met_and_then_stays_met():
    state = stacked(*["A/SC* & All Offers"] * 3)
    assert flip(state)[0][0] == flip(state)[0][0] == "do_unmet"
    assert say(state, "condition_met")[0][0] == "do_unpriced"
    assert tell(state, 1)[0][0] == "do_rewarded"
    assert flip(state)[0][0] == "do_removing"
    assert state.profit == [0, 1]


@pytest.mark.parametrize("reward", [1, 2])
def test_an_unknown_reward_is_asked_for_and_paid_only_then(reward):
    state = stacked(PROGRESS, PROGRESS)
    flip(state)
    assert (question(state), state.profit) == ("do_unpriced", [0, 0])
    tell(state, reward)
    assert (question(state), state.profit) == (None, [0, reward])
    assert (flip(state)[0][0], state.profit) == ("do_removing", [0, reward])


def test_a_first_copy_with_no_known_reward_is_refused():
    with pytest.raises(Refusal, match="reward_unknown"):
        stacked(PROGRESS, lines="take 1 player")


def test_counting_the_copies_does_not_meet_the_condition():
    state = stacked("Io", "A/SC* & All Offers", lines="start planeteers; flip; reward 1 2")
    flip(state)
    assert question(state) == "do_count_copies"
    say(state, "found_two")
    assert (question(state), state.profit) == ("do_unmet", [0, 0])


def test_the_reward_goes_to_whoever_turns_out_to_have_been_first():
    events = competition_events(stacked(PROGRESS), lambda name: 2)
    state = stacked(PROGRESS, lines="take 1 player 2")
    assert follow(state, events)[0][0] == "do_removing"
    assert (state.profit, summary(state)["progress"]) == ([2, 0], {"Av/PS": 0})


def test_the_second_copy_pays_once_the_first_turns_out_not_to_have_been_taken():
    events = competition_events(stacked(PROGRESS, lines="take 1 player 2"))
    state = stacked(PROGRESS)
    follow(state, events)
    assert state.profit == [0, 2]
