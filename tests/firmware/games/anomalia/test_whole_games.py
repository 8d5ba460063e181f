import json

import pytest

from orrery.records import moments, read_record
from orrery.records.record import record_module
from orrery.script import run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player
from support.boxes import SCRIPTS

EVENING = SCRIPTS.parent / "data" / "records" / "evening-anomalia.txt"
RULEBOOK = (97, 99, "team")


def played(script, board, language=None):
    player, printed = Player(SimulatedBox(board, language=language)), []
    run_script(SCRIPTS / f"{script}.keys", player, show=printed.append)
    return player.box, printed


@pytest.mark.parametrize(
    ("script", "board", "result"),
    [
        ("anomalia", "waveshare-lcd13", RULEBOOK),
        ("anomalia", "pimoroni-display2", RULEBOOK),
        ("anomalia", "macropad", RULEBOOK),
        ("anomalia-three", "breadboard-oled", (49, 49, "team")),
    ],
)
def test_a_whole_game(script, board, result):
    state = played(script, board)[0].state()
    assert state["finished"]
    assert (state["anomaly_total"], state["team_total"], state["leader"]) == result


@pytest.mark.parametrize("board", ["waveshare-lcd13", "pimoroni-display2"])
def test_an_evening_takes_few_presses_and_equals_its_record_after_each_round(board):
    record = read_record(EVENING)
    summary = record_module(record.rules).summary
    true = [
        summary(moment.after)["players"] for moment in moments(record) if moment.event[0] in ("round", "end")
    ]
    box, printed = played("evening-anomalia", board)
    states = [json.loads(line) for line in printed if line.startswith("{")]
    before_final, in_all = [int(line.split()[1]) for line in printed if line.startswith("presses")]
    assert [state["players"] for state in states] == true
    assert (states[-1]["anomaly_total"], states[-1]["team_total"], states[-1]["goal"]) == (121, 139, "power")
    assert in_all <= 390
    assert in_all - before_final <= 60
    words = {event[0] for step in box.table.journal.forward() for event, _ in step}
    assert words & {"markers", "alignment", "setround", "rereveal", "reopen"} == set()


@pytest.mark.parametrize(("board", "language"), [("waveshare-lcd13", "de"), ("breadboard-oled", "fr")])
def test_the_tour_ends_at_the_same_table_with_another_anomaly(board, language):
    state = played("anomalia-tour", board, language)[0].state()
    assert (state["round"], state["anomaly"], state["story"], state["goal"]) == (
        1,
        "orange",
        "wars",
        "leadership",
    )
    assert [
        (colour, seat["alignment"], seat["spirituality"]) for colour, seat in state["players"].items()
    ] == [
        ("purple", "sto", 2),
        ("blue", "sto", 1),
        ("orange", "sts", 1),
        ("red", "sto", 3),
        ("green", "sts", 1),
    ]
