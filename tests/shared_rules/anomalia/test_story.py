import pytest

from orrery_rules.anomalia import story
from orrery_rules.anomalia.points import SOURCES
from support.anomalia import game, play


@pytest.mark.parametrize(
    ("name", "number", "worth_of_two"),
    [
        ("journeys", 2, {"contact": 2}),
        ("journeys", 3, {"war": 2, "star": 4, "battle": 4}),
        ("journeys", 7, {"spirituality": 5, "propulsion": 5}),
        ("migrations", 1, {"growth": 6}),
        ("migrations", 6, {"war": 2, "removal": 2, "battle": 2}),
        ("migrations", 8, {"solitary": 8}),
        ("rivalry", 1, {"expansion": 2}),
        ("rivalry", 4, {"war": 2, "blockade": 2, "retreat": -4}),
        ("rivalry", 7, {"lead": 6}),
        ("wars", 2, {"building": 4}),
        ("wars", 5, {"war": 4, "star": 2, "ship": 2}),
        ("wars", 8, {"military": 5, "robotics": 5}),
    ],
)
def test_each_story_pays_by_era(name, number, worth_of_two):
    rewards = story.rewards(game(f"story {name}; setround {number}"))
    assert {reward[0]: story.awards(reward, [2, 0])[0] for reward in rewards} == worth_of_two
    assert all(story.awards(reward, [0, 0]) == [0, 0] and reward[0] in SOURCES for reward in rewards)


def test_only_the_highest_researchers_are_paid_by_level():
    military = story.rewards(game("story wars; setround 7"))[0]
    assert story.awards(military, [4, 0, 3, 4]) == [3, 0, 0, 3]


def test_eight_rounds_pay_four_points_to_each_alignment():
    state = game()
    seen = []
    for _ in range(8):
        play(state, "round")
        seen.append((state.round, state.player("blue").points, state.player("purple").points))
    assert seen == [(2, 1, 0), (3, 2, 0), (4, 2, 1), (5, 2, 2), (6, 2, 3), (7, 2, 4), (8, 3, 4), (8, 4, 4)]


@pytest.mark.parametrize(("later", "tokens"), [("", [0, 2, 2]), ("points purple 9", [1, 1, 2])])
def test_each_alignments_leader_takes_a_token_after_an_era(later, tokens):
    state = game(f"goal leadership; points red 5; setround 2; round; setround 6; {later}; round")
    assert [player.tokens for player in state.players] == tokens
