import pytest

from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player
from support.boxes import start_game
from support.deep_monkey import DeepMonkey, on_the_chip
from support.emulator import needs_uf2
from support.monkey import Monkey


@pytest.mark.parametrize("game", ["anomalia", "spacecorp"])
@pytest.mark.parametrize(("board", "language"), [("waveshare-lcd13", "de"), ("breadboard-oled", "fr")])
def test_random_keys_and_cuts_crash_nothing_and_lose_nothing(game, board, language):
    monkey = Monkey(board, language, seed=len(board))
    start_game(monkey.player, game)
    monkey.run(900)
    assert monkey.cuts >= 5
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


@pytest.mark.parametrize("game", ["anomalia", "spacecorp"])
def test_going_deep_needs_no_code_to_stay_loaded(game):
    monkey = DeepMonkey(Player(SimulatedBox(language="en", seed=2)), game, seed=2).run(1200)
    assert monkey.inserts_over_a_question > 3


@needs_uf2
@pytest.mark.parametrize("less_kb", [0, 12])
@pytest.mark.parametrize(
    ("game", "board"),
    [("anomalia", "waveshare-lcd13"), ("spacecorp", "pimoroni-display2"), ("spacecorp", "breadboard-oled")],
)
def test_going_deep_on_the_chip_ends_in_no_restart(game, board, less_kb):
    monkey, presses = on_the_chip(game, board, 500, seed=1 + less_kb, less_kb=less_kb)
    assert monkey.inserts_over_a_question > 0
    assert min(press.heap.at_marks for press in presses) > 15 * 1024
