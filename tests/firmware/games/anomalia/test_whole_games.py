from pathlib import Path

import pytest

from orrery.script import run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player

SCRIPTS = Path(__file__).parents[3] / "scripts"
RULEBOOK = (97, 99, "team")


def played(script, board, language=None):
    player = Player(SimulatedBox(board, language=language))
    run_script(SCRIPTS / f"{script}.keys", player, show=len)
    return player.box.state()


@pytest.mark.parametrize(
    ("script", "board", "seats", "result"),
    [
        ("anomalia", "waveshare-lcd13", 4, RULEBOOK),
        ("anomalia", "pimoroni-display2", 4, RULEBOOK),
        ("anomalia", "macropad", 4, RULEBOOK),
        ("anomalia", "breadboard-oled", 4, RULEBOOK),
        ("anomalia-three", "waveshare-lcd13", 3, (42, 42, "team")),
        ("anomalia-five", "breadboard-oled", 5, (66, 47, "anomaly")),
    ],
)
def test_a_whole_game(script, board, seats, result):
    state = played(script, board)
    assert (state["finished"], state["round"], len(state["players"])) == (True, 8, seats)
    assert (state["anomaly_total"], state["team_total"], state["leader"]) == result


@pytest.mark.parametrize(("board", "language"), [("waveshare-lcd13", "de"), ("breadboard-oled", "fr")])
def test_the_tour_fits_every_screen_and_ends_at_the_same_table_again(board, language):
    state = played("anomalia-tour", board, language)
    assert (state["round"], state["finished"], state["story"]) == (1, False, "wars")
    assert [
        (colour, seat["alignment"], seat["spirituality"]) for colour, seat in state["players"].items()
    ] == [
        ("purple", "sts", 1),
        ("orange", "sts", 1),
        ("red", "sto", 3),
        ("green", "sts", 1),
        ("blue", "sto", 1),
    ]
