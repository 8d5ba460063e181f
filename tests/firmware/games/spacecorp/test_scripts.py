from pathlib import Path

import pytest

from orrery.boards import REFERENCE_BOARD
from orrery.script import run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player

SCRIPTS = Path(__file__).parents[3] / "scripts"


@pytest.mark.parametrize(
    ("script", "board", "verdict"),
    [
        ("spacecorp", REFERENCE_BOARD, "dominant"),
        ("spacecorp", "pimoroni-display2", "dominant"),
        ("spacecorp", "macropad", "dominant"),
        ("spacecorp", "breadboard-oled", "dominant"),
        ("spacecorp-table", REFERENCE_BOARD, "bought-out"),
        ("spacecorp-deck", "breadboard-oled", "narrow-win"),
    ],
)
def test_three_eras_end_in_their_verdict(script, board, verdict):
    box = SimulatedBox(board)
    run_script(SCRIPTS / f"{script}.keys", Player(box), show=lambda _: None)
    assert (box.state()["finished"], box.state()["verdict"]) == (True, verdict)
