import pytest

from orrery_rules.anomalia import scoring
from orrery_rules.api import new_game
from support.anomalia import THREE, events, game, play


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
            (None, 0, 0),
        ),
        ("goal leadership; points red 5; setround 2; round; setround 6; round", (None, 0, 0)),
        ("goal leadership; points red 5; setround 8; round", (None, 0, 1)),
        ("goal leadership; points purple 5; setround 8; round", (None, 0, 0)),
        ("goal power; estimate red 24 3 16; count red population 30", (30, 3, 2)),
    ],
)
def test_final_scoring_starts_from_what_is_known(lines, counts):
    state = game(lines)
    assert scoring.last_counts(state, state.player("red")) == counts


def test_the_population_track():
    track = scoring.population_track()
    assert (track[0], track[25:]) == (6, [31, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 57, 60])


@pytest.mark.parametrize(("goal", "last"), [("power", "count red goal 16"), ("introductory", "")])
def test_counting_by_category_comes_to_the_same_as_all_at_once(goal, last):
    state = game(f"goal {goal}; count red population 30; count red population 24")
    assert not state.player("red").has_final
    play(state, f"count red sectors 3; {last}")
    assert state.cells() == game(f"goal {goal}; final red 24 3 {16 if last else 0}").cells()


def test_a_recount_replaces_final_scoring():
    state = game("points red 10; final red 20 2 8; end; reopen")
    assert state.player("red").points == 46
    assert play(state, "final red 20 1 8") == [("recounted", "red", 32, 42)]


def summary(lines):
    played = new_game("anomalia")
    for event in events(f"{THREE}; {lines}"):
        played.play(*event)
    return played.summary()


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
