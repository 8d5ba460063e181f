"""Domination cards, goals, estimates, and what would turn the game."""

import pytest

from orrery_rules.anomalia import State, goals
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.turning import turning_point
from orrery_rules.api import new_game
from support.anomalia import FIVE, THREE, events, game


def summary(lines):
    played = new_game("anomalia")
    for event in events(f"{THREE}; {lines}"):
        played.play(*event)
    return played.summary()


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        ("dominate red exploratory", 13),
        ("goal personal-growth; dominate red density; domination red 3", 20),
        ("reveal purple blue; dominate red alignment", 13),
        ("dominate red alignment; reveal purple blue", 13),
        ("dominate red alignment; reveal purple blue; rereveal blue", 11),
        ("dominate red alignment; round; reveal blue", 9),
        ("reveal blue; domination red 9; bonus red; bonus red", 11),
        ("reveal blue; bonus red; dominate red alignment", 11),
        ("goal personal-growth; reveal blue; dominate red alignment", 22),
    ],
)
def test_domination_cards(lines, points):
    assert game(lines).player("red").points == points


def test_an_estimate_moves_no_sp_and_gives_way_to_the_count_and_the_end():
    lines = "goal power; estimate purple 30 2 8; estimate red 20 1 0; estimate blue 40 2 16"
    result = summary(lines)
    assert (result["goal"], result["anomaly_total"], result["team_total"]) == ("power", 15, 0)
    assert result["estimates"]["blue"] == {"population": 40, "sectors": 2, "goal": 16}
    assert result["with_estimates"] == {"anomaly_total": 61, "team_total": 82, "leader": "team"}
    assert summary(f"{lines}; final blue 30 0 0")["with_estimates"]["team_total"] == 48
    assert summary(f"{lines}; end")["with_estimates"]["leader"] == "anomaly"
    assert summary("estimate red 20 0 0; estimate blue 40 0 0")["with_estimates"]["anomaly_total"] == 30 + 15
    assert "red" not in summary(f"{lines}; estimate red 0 0 0")["estimates"]


@pytest.mark.parametrize(
    ("lines", "counts"),
    [
        ("goal power", (None, 0, 0)),
        ("goal discovery; estimate blue 24 3 10", (None, 0, 0)),
        ("goal power; final red 0 2 0", (None, 2, 0)),
        ("goal introductory", (None, 0, 0)),
        ("goal power; estimate red 24 3 16", (24, 3, 2)),
        ("goal power; estimate red 24 3 16; final red 25 2 8", (25, 2, 1)),
        ("goal power; estimate red 24 3 16; goal control", (24, 3, 0)),
        ("final red 25 2 13", (25, 2, 13)),
        (
            "goal leadership; points red 5; setround 2; round; setround 6; points purple 9; round",
            (None, 0, None),
        ),
        ("goal leadership; points red 5; setround 2; round; setround 6; round", (None, 0, None)),
    ],
)
def test_final_scoring_starts_from_what_is_known(lines, counts):
    state = game(lines)
    assert goals.last_counts(state, state.player("red")) == counts


@pytest.mark.parametrize(("later", "tokens"), [("", [0, 2, 2]), ("points purple 9", [1, 1, 2])])
def test_each_alignments_leader_takes_a_token_after_an_era(later, tokens):
    state = game(f"goal leadership; points red 5; setround 2; round; setround 6; {later}; round")
    assert [player.tokens for player in state.players] == tokens


def test_the_population_track():
    track = goals.population_track()
    assert (track[0], track[25:]) == (6, [31, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 57, 60])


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


def test_sp_by_source_and_alignment_points_follow_a_seat_through_its_corrections():
    result = summary(
        "points red 2 building; points red 3; round; dominate red central; recolour red blue; reseat blue 3;"
        "setround 3; round; final blue 20 2 8; final blue 20 1 0; points red 1 luck"
    )
    assert list(result["players"]) == ["purple", "red", "blue"]
    assert result["sources"] == {
        "purple": {"alignment": 1},
        "red": {"alignment": 1, "luck": 1},
        "blue": {"building": 2, "other": 3, "domination": 12, "alignment": 1, "population": 20, "sectors": 4},
    }
    assert result["alignment_points"] == [
        {"round": 1, "players": ["red"]},
        {"round": 3, "players": ["purple", "blue"]},
    ]


def test_the_first_releases_cells_are_the_same_game():
    state = game("story wars; markers red 2; points blue 7; round", FIVE)
    state.switches_before = -1  # That release did not count them.
    assert State(state.cells()[:95]).cells() == state.cells()
