import pytest

from orrery_rules.api import new_game
from support.anomalia import THREE, events, game, play


def test_eight_rounds_pay_four_points_to_each_alignment():
    state = game()
    seen = []
    for _ in range(8):
        play(state, "round")
        seen.append((state.round, state.player("blue").points, state.player("purple").points))
    assert seen == [(2, 1, 0), (3, 2, 0), (4, 2, 1), (5, 2, 2), (6, 2, 3), (7, 2, 4), (8, 3, 4), (8, 4, 4)]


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


@pytest.mark.parametrize(("later", "tokens"), [("", [0, 2, 2]), ("points purple 9", [1, 1, 2])])
def test_each_alignments_leader_takes_a_token_after_an_era(later, tokens):
    state = game(f"goal leadership; points red 5; setround 2; round; setround 6; {later}; round")
    assert [player.tokens for player in state.players] == tokens
