import pytest

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.player_turn import move_distance
from orrery_rules.spacecorp.record import summary
from support.spacecorp import game, play

STARFARERS = "era 0; era 0; "


@pytest.mark.parametrize(
    ("lead", "verdict"),
    [
        (11, "dominant"),
        (10, "narrow-win"),
        (1, "narrow-win"),
        (0, "tie"),
        (-1, "second"),
        (-10, "second"),
        (-11, "bought-out"),
    ],
)
def test_the_verdict_counts_the_colony_adjustment(lead, verdict):
    state = game("profit player 30; profit competition 30;" + STARFARERS)
    assert play(state, f"end {lead}")[-1] == ("game_ended", verdict)
    assert summary(state) == {
        "game": "spacecorp",
        "era": "starfarers",
        "finished": True,
        "profit": {"player": 30 + lead, "competition": 30},
        "verdict": verdict,
    }


@pytest.mark.parametrize(
    ("lines", "profit"),
    [
        ("produce 1 1", [2, 0]),
        ("produce 4", [4, 0]),
        ("offers 3", [0, 3]),
        ("outbuild player", [0, 2]),
        ("outbuild competition", [2, 0]),
        ("era 3; era 4", [0, 7]),
        ("era 0; topup 4 7", [-3, 0]),
        ("era 0; topup 2 3", [-1, 0]),
        ("era 0; radiation; era 0; radiation", [-5, 0]),
        (STARFARERS + "orion player; orion player; orion competition", [7, 2]),
        (STARFARERS + "end -4; reopen; end 6", [6, 0]),
        ("profit player 3 lottery", [3, 0]),
    ],
)
def test_what_moves_profit(lines, profit):
    assert game(lines).profit == profit


@pytest.mark.parametrize(
    ("before", "event", "code"),
    [
        ("", "radiation", "no_radiation_yet"),
        ("", "topup 4 5", "no_buying_yet"),
        ("era 0", "topup 5 5", "nothing_missing"),
        ("era 0", "topup 9 13", "too_much_missing"),
        ("era 0", "topup 3 6", "too_little_gathered"),
        ("era 0", "topup 1 2", "too_little_gathered"),
        ("era 0", "orion player", "only_in_starfarers"),
        ("era 0", "offers 1", "only_in_mariners"),
        ("", "offers 5", "number_outside"),
        ("", "era -1", "number_outside"),
        ("era 0", "end 0", "ends_in_starfarers"),
        (STARFARERS, "era 0", "last_era"),
        (STARFARERS, "reopen", "not_over"),
        (STARFARERS + "end 0", "profit player 1", "game_is_over"),
        (STARFARERS + "profit player 9999", "orion player", "score_limit"),
    ],
)
def test_refusals_name_their_reason(before, event, code):
    with pytest.raises(Refusal) as refused:
        play(game(before), event)
    assert refused.value.args[0] == code


def test_profit_falls_below_zero_with_a_warning():
    state = game("profit player 1; era 0")
    assert play(state, "radiation") == [("radiation_paid", 2), ("below_zero", "player", -1)]


def test_take_off_and_landing_are_free_in_starfarers():
    assert [move_distance(era, gravity=3, borders=2) for era in range(3)] == [7, 7, 5]
