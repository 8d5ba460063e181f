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
