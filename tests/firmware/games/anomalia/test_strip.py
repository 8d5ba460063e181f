from itertools import pairwise, product

import pytest

from orrery_box.games.anomalia import lights
from orrery_box.games.anomalia.reveal import reveal_show
from orrery_box.games.anomalia.strip import SHADES, WHITE, race_frame
from orrery_box.games.anomalia.the_race import verdict_show
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.state import COLOURS
from support.anomalia import FIVE, FOUR, THREE, game

RED, _ = SHADES["red"]
PURPLE, FAINT_PURPLE = SHADES["purple"]


def luminance(colour):
    return (0.21 * (colour >> 16) + 0.72 * (colour >> 8 & 255) + 0.07 * (colour & 255)) / 255


def test_each_team_player_has_four_lights_in_seat_order():
    frame = lights(game("markers red 2; markers blue 4; markers yellow 3", FIVE), 16)
    yellow, _ = SHADES["yellow"]
    assert frame[:4] == [RED, RED, 0, 0]
    assert frame[4:12] == [SHADES["blue"][0]] * 4 + [SHADES["green"][1]] * 4
    assert frame[12:] == [yellow, yellow, WHITE, 0]


@pytest.mark.parametrize("colour", COLOURS)
def test_marker_place_and_lock_differ_in_brightness_alone(colour):
    marker, place = map(luminance, SHADES[colour])
    assert 0 < 6 * place < marker < 0.6 * luminance(WHITE)


def in_grey(light):
    """Dark, faint, bright or white, by luminance alone."""
    return sum(luminance(light) > step for step in (0, 0.1, 0.7))


@pytest.mark.parametrize("count", [16, 12])
@pytest.mark.parametrize("colour", COLOURS)
@pytest.mark.parametrize("others", [1, 2, 3])
def test_each_count_alignment_and_lock_has_its_own_lights_without_colour(count, colour, others):
    anomaly, *team = [other for other in COLOURS if other != colour][: others + 1]
    seats = f"seat {anomaly} anomaly; " + "; ".join(f"seat {seat} sto" for seat in [colour, *team])
    seen = set()
    for alignment in ("sto", "sts"):
        groups = [
            tuple(
                map(
                    in_grey,
                    lights(game(f"alignment {colour} {alignment}; markers {colour} {n}", seats), count),
                )
            )[: count // 4]
            for n in range(5)
        ]
        seen.update(groups)
        assert any(groups[0])
        for fewer, more in pairwise(groups):
            assert sum(map(bool, fewer)) <= sum(map(bool, more))
            assert sum(fewer) < sum(more)
    assert len(seen) == 10


@pytest.mark.parametrize("seats", [THREE, FOUR, FIVE])
def test_on_twelve_lights_each_player_has_a_row_of_three(seats):
    state = game("", seats)
    frame = lights(state, 12)
    rows = [set(frame[start : start + 3]) - {0} for start in range(0, 12, 3)]
    assert [row for row in rows if row] == [{SHADES[player.colour][1]} for player in state.team]


def test_every_frame_suits_a_strip_of_any_length():
    for seats, count in product((THREE, FOUR, FIVE), range(1, 61)):
        before, after = game("markers red 3", seats), game("markers red 3; reveal purple blue", seats)
        frames = [
            lights(after, count),
            lights(game("end", seats), count),
            *reveal_show(lights(before, count), after, [True] * 4),
        ]
        frames += [race_frame(after, Race(after), count), *verdict_show(after, Race(after), count)]
        assert {len(frame) for frame in frames} == {count}


def test_a_reveal_sweeps_hostility_along_and_arrives_at_the_result():
    before, after = game("", FIVE), game("reveal purple", FIVE)
    frames = list(reveal_show(lights(before, 16), after, [True, False, False, True]))
    assert [PURPLE] * 16 in frames
    assert frames[-1] == lights(after, 16) != lights(before, 16)


@pytest.mark.parametrize(
    ("points", "anomalys_share", "its_shade"),
    [(-15, 8, FAINT_PURPLE), (-14, 9, PURPLE), (0, 11, PURPLE), (200, 15, PURPLE), (-25, 6, FAINT_PURPLE)],
)
def test_the_race_is_a_tug_of_war_with_the_leader_bright(points, anomalys_share, its_shade):
    state = game(f"points purple {points}")
    frame = race_frame(state, Race(state), 16)
    assert frame.count(its_shade) == anomalys_share
    assert (frame[0], frame[-1] == WHITE) == (its_shade, its_shade == FAINT_PURPLE)


def test_the_winners_take_the_whole_strip():
    assert lights(game("end"), 16) == [PURPLE] * 16
    assert lights(game("points red 20; end"), 16) == [RED] * 8 + [SHADES["blue"][0]] * 8
