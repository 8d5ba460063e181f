import pytest

from support.boxes import start_game
from support.monkey import Monkey


@pytest.mark.parametrize("game", ["anomalia", "spacecorp"])
@pytest.mark.parametrize(("board", "language"), [("waveshare-lcd13", "de"), ("breadboard-oled", "fr")])
def test_random_keys_and_cuts_crash_nothing_and_lose_nothing(game, board, language):
    monkey = Monkey(board, language, seed=len(board))
    start_game(monkey.player, game)
    monkey.run(900)
    assert monkey.cuts > 5
    assert len(monkey.screens) > 15


@pytest.mark.parametrize("game", ["anomalia", "spacecorp"])
def test_random_keys_in_the_past_change_nothing_before_a_preview_is_confirmed(game):
    monkey = Monkey("waveshare-lcd13", "en", seed=3)
    start_game(monkey.player, game)
    monkey.run(60)
    for _ in range(40):
        monkey.visit_the_past()
    assert monkey.previews > 5
    assert (game, "mend_insert") in monkey.screens
