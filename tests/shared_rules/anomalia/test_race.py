import pytest

from orrery_rules.anomalia.race import Race, turning_point
from support.anomalia import FIVE, FOUR, game


@pytest.mark.parametrize(
    ("scores", "totals", "leader", "needed"),
    [
        ((82, 47, 52, 64), (97, 99), "team", 3),
        ((84, 47, 52, 64), (99, 99), "team", 1),
        ((85, 47, 52, 64), (100, 99), "anomaly", 1),
        ((0, -1, 5, 9), (15, 8), "anomaly", 7),
    ],
)
def test_the_race(scores, totals, leader, needed):
    lines = "points purple {}; points red {}; points blue {}; points green {}".format(*scores)
    race = Race(game(lines, FOUR))
    assert ((race.anomaly_total, race.team_total), race.leader, race.needed) == (totals, leader, needed)
    assert (race.lowest.colour, race.highest.colour) == ("red", "green")


@pytest.mark.parametrize(
    ("lines", "colours", "lead"),
    [
        ("points green 19; markers yellow 3", ["red"], 4),
        ("points green 19; markers red 3", ["yellow"], 4),
        ("points green 15", ["red"], 0),
        ("points green 14", ["red", "yellow"], 14),
        ("points purple 1", [], -31),
        ("points green 44; capture green", ["green"], 1),
        ("points green 45; spirituality blue 5", [], -15),
        ("points green 19; setround 8; reveal", [], -11),
        ("points green 19; setround 8; reveal; spirituality yellow 4", ["yellow"], 4),
        ("estimate green 20 0 0", ["red"], 0),
    ],
)
def test_what_would_turn_the_game(lines, colours, lead):
    state = game(lines, FIVE)
    players, margin = turning_point(state, Race(state, estimated=True))
    assert ([player.colour for player in players], margin) == (colours, lead)
