import pytest

from orrery_rules.anomalia import actions
from support.anomalia import game


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("", "reveal end_round estimates lookahead end_game race corrections"),
        ("reveal", "end_round reveal_again estimates lookahead end_game race corrections"),
        ("setround 8; reveal", "end_round reveal_again estimates end_game race corrections"),
        ("setround 8; round", "final_scoring race corrections"),
        ("end", "verdict recount"),
    ],
)
def test_what_the_table_can_do_begins_with_the_next_step(lines, names):
    assert [action.name for action in actions(game(lines))] == names.split()
