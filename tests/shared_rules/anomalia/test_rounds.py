import pytest

from orrery_rules.anomalia import actions
from orrery_rules.anomalia.rounds import phase
from support.anomalia import game


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("", "reveal end_round estimates lookahead end_game race corrections"),
        ("reveal", "end_round reveal_again estimates lookahead end_game race corrections"),
        ("setround 8; reveal", "end_round reveal_again estimates end_game race corrections"),
        ("setround 8; round", "final_scoring end_game race corrections"),
        ("research red", "end_round reveal estimates lookahead end_game race corrections"),
        ("end", "verdict recount"),
    ],
)
def test_what_the_table_can_do_begins_with_the_next_step(lines, names):
    assert [action.name for action in actions(game(lines))] == names.split()


@pytest.mark.parametrize(
    ("lines", "believed"),
    [
        ("capture red; points red 1 contact", "combat"),
        ("buy red", "reveal"),
        ("buy red; reveal", "growth"),
        ("research blue", "growth"),
        ("reveal; points red 1 contact", "scoring"),
        ("reveal; round", "combat"),
        ("setround 8; round", "final"),
    ],
)
def test_the_phase_follows_from_the_rounds_entries(lines, believed):
    assert phase(game(f"story journeys; {lines}")) == believed
