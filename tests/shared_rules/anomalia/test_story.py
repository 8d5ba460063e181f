import pytest

from orrery_rules.anomalia import story
from orrery_rules.anomalia.points import SOURCES
from support.anomalia import game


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
