"""A named evening and the oldest past game. `orrery emulate` fails at a restart, or any other difference."""

import json

import pytest

from support.commands import succeeds
from support.emulator import UF2, needs_uf2
from support.named_seasons import AT_THE_TABLE, written

simulated_and_on_the_chip = pytest.mark.parametrize(
    "command",
    [
        pytest.param(("sim",), id="simulator"),
        pytest.param(("emulate", "--uf2", UF2), id="chip", marks=needs_uf2),
    ],
)


@simulated_and_on_the_chip
def test_five_named_players_play_a_whole_evening(command, tmp_path):
    lines = succeeds(*command, *written("evening", tmp_path)).splitlines()
    result = json.loads([line for line in lines if line.startswith("{")][-1])
    assert (result["finished"], result["team_total"], result["anomaly_total"]) == (True, 139, 121)
    assert tuple(player["name"] for player in result["players"].values()) == AT_THE_TABLE


@simulated_and_on_the_chip
def test_the_oldest_of_24_games_opens_and_looking_changes_nothing(command, tmp_path):
    options = written("oldest", tmp_path)
    before = {file: file.read_bytes() for file in (tmp_path / "oldest").iterdir()}
    succeeds(*command, *options)
    assert {file: file.read_bytes() for file in before} == before
