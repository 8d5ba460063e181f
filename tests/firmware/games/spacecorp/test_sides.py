import pytest

from orrery_box.games.spacecorp.competition_turn.flip import sweep
from orrery_box.games.spacecorp.sides import COMPETITION, PLAYER, lights
from support.spacecorp import game
from support.spacecorp_box import playing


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


def test_lights_under_keys_all_glow_alike_and_brighter_with_the_lead():
    player = playing(board="macropad")
    player.press("right")
    narrow = player.box.lights()
    player.press(*["right"] * 9)
    assert narrow == narrow[:1] * 12
    assert narrow[0] < player.box.lights()[0]


def test_a_small_screen_names_the_side_that_is_paid_and_shows_the_players_steps():
    player = playing(["Luna"] * 2, board="breadboard-oled")
    player.press("ok", "right")
    player.expect("± Competition 1")
    player.press("up")
    player.expect("± You")
    player.expect("Your turn: action")
