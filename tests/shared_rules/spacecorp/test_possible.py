"""What each side can do now, as a program sees it."""

import pytest

from orrery_rules import spacecorp
from orrery_rules.api import new_game
from orrery_rules.spacecorp.deck_format import pack_deck
from orrery_rules.spacecorp.state import SIDES
from support.spacecorp import flip, game, site, stacked


def names(state, side):
    return [action.name for action in spacecorp.actions(state, side)]


def test_a_program_plays_the_competitions_whole_turn():
    played = new_game("spacecorp", pack_deck({"mariners": [site("Luna")]}))
    played.play("way", "deck")
    for event in spacecorp.competition_events(played.state):
        played.play(*event)
    assert played.summary()["sites"] == {"Luna": "team"}


@pytest.mark.parametrize(
    ("lines", "present", "absent"),
    [
        ("", {"first_beyond", "end_era"}, {"radiation", "buy_value", "progress", "orion_arm", "end_game"}),
        ("era 0", {"radiation", "buy_value", "progress", "first_beyond"}, {"orion_arm", "end_game"}),
        ("era 0; era 0", {"radiation", "orion_arm", "end_game"}, {"first_beyond", "end_era"}),
    ],
)
def test_the_players_actions_follow_the_era(lines, present, absent):
    possible = names(game(lines), "player")
    assert possible[0] == "produce"
    assert present <= set(possible) and not absent & set(possible)


def test_a_finished_game_can_only_be_reopened():
    state = game("era 0; era 0; end 4")
    assert [names(state, side) for side in SIDES] == [["reopen"], []]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("lines", ["produce 3 1", "era 0; aside", "era 0; era 0; orion player"])
def test_an_actions_events_are_allowed_and_add_its_amount(lines, side):
    state = stacked("Luna", "Ceres", "Titan", lines=lines)
    flip(state)
    ready = [action for action in spacecorp.actions(state, side) if action.events]
    assert ready
    for action in ready:
        after, position = state.copy(), SIDES.index(side)
        for event in action.events:
            spacecorp.apply(after, event)
        assert after.profit[position] - state.profit[position] == action.amount, action.name
