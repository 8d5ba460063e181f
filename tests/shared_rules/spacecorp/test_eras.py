import pytest

from orrery_rules.core import Refusal
from support.spacecorp import game, play


@pytest.mark.parametrize("before", ["era 0", "profit player 1", "start planeteers"])
def test_a_game_that_has_begun_cannot_start_in_another_era(before):
    with pytest.raises(Refusal, match="already_begun"):
        game(before + "; start starfarers")


def test_first_beyond_is_recalled_in_the_next_era_only():
    state = game("beyond competition; era 0")
    assert (state.head_start, state.beyond) == (2, 0)
    play(state, "era 0")
    assert state.head_start == 0
