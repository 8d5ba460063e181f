import pytest

from orrery_box.games.spacecorp.sides import COMPETITION, PLAYER, lights, sweep
from support.spacecorp import game


def frame(lead, count):
    return list(lights(game(f"profit player {lead}"), count))


def test_the_lead_grows_from_the_middle_towards_the_leaders_end():
    assert frame(3, 16) == [0] * 5 + [PLAYER] * 3 + [0] * 8
    assert frame(-10, 16) == [0] * 8 + [COMPETITION] * 8


@pytest.mark.parametrize("count", [2, 3, 12, 16, 60])
def test_the_five_verdicts_look_different_on_any_strip(count):
    verdicts = [(11, 40), (1, 10), (0,), (-1, -10), (-11, -40)]
    looks = [{tuple(frame(lead, count)) for lead in leads} for leads in verdicts]
    assert len(set().union(*looks)) == sum(map(len, looks))


@pytest.mark.parametrize("count", [1, 2, 15, 60])
def test_every_frame_fills_the_strip_and_shows_something(count):
    frames = [frame(lead, count) for lead in range(-12, 13)] + list(sweep(count))
    assert all(len(each) == count and any(each) for each in frames)
