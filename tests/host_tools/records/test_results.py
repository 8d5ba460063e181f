"""Whole records through `orrery replay`."""

import json

import pytest

from orrery.cli import main

THREE = "anomalia; seat purple anomaly; seat red sts; seat blue sto"
ALL_STO = "anomalia; seat purple anomaly; seat red sto; seat blue sto"

RESULTS = {
    "the rulebook's scores": (
        f"{THREE}; seat green sto; points purple 82; points red 47; points blue 52; points green 64; end",
        {"anomaly_total": 97, "team_total": 99, "leader": "team", "finished": True},
    ),
    "equal totals go to the team": (
        f"{ALL_STO}; points purple 105; points red 60; points blue 60",
        {"anomaly_total": 105, "team_total": 105, "leader": "team"},
    ),
    "a marker bought this round counts for the lock": (
        f"{THREE}; capture red; capture red; buy red; reveal red",
        {"players.red.alignment": "sts", "players.red.markers": 3},
    ),
    "in Light, hostility stops a switch and turns nobody": (
        f"{THREE}; capture blue; reveal purple red",
        {
            "players.red.alignment": "sts",
            "players.red.markers": 1,
            "players.blue.alignment": "sto",
            "players.blue.markers": 1,
        },
    ),
    "in Darkness, only Spirituality 5 saves a marked player": (
        f"{ALL_STO}; capture red; capture blue; spirituality blue 5; round; round; reveal purple",
        {
            "round": 3,
            "era": "darkness",
            "players.red.alignment": "sts",
            "players.red.markers": 2,
            "players.red.points": 2,
            "players.blue.alignment": "sto",
            "players.blue.markers": 1,
        },
    ),
    "researching the fifth level frees a locked player": (
        f"{THREE}; markers red 4; spirituality red 4; research red",
        {
            "anomaly_total": 0,
            "players.red.alignment": "sto",
            "players.red.markers": 3,
            "players.red.spirituality": 5,
        },
    ),
    "only an open contract adds to the next era's": (
        "spacecorp; face mariners 1 2; face mariners 2 3; contract 1 player; era 1; "
        "face planeteers 1 4; face planeteers 2 4; contract 1 player; contract 2 competition",
        {"era": "planeteers", "profit.player": 6, "profit.competition": 8},
    ),
    "nothing carries past a claim": (
        "spacecorp; face mariners 1 2; face planeteers 1 3; face starfarers 1 5; "
        "era 0; contract 1 player; era 0; contract 1 player",
        {"profit.player": 10, "profit.competition": 0},
    ),
    "a corrected holder ends the carry without being paid": (
        "spacecorp; face mariners 1 2; face planeteers 1 3; era 0; "
        "holder mariners 1 competition; contract 1 player",
        {"profit.player": 3, "profit.competition": 0},
    ),
    "radiation by era, and the first and second in the Orion Arm": (
        "spacecorp; profit player 10; era 0; radiation; era 0; radiation; orion competition; orion player",
        {"profit.player": 7, "profit.competition": 5, "verdict": "narrow-win"},
    ),
    "colonies lift the lead to eleven": (
        "spacecorp; profit player 38; profit competition 30; era 0; era 0; end 3",
        {"finished": True, "verdict": "dominant"},
    ),
}


@pytest.fixture
def replay(tmp_path, capsys):
    def run(lines, *options):
        (tmp_path / "game.txt").write_text(lines.replace("; ", "\n"))
        with pytest.raises(SystemExit) as stop:
            main(["replay", str(tmp_path / "game.txt"), *options])
        return stop.value.code, capsys.readouterr().out

    return run


@pytest.mark.parametrize(("lines", "expected"), RESULTS.values(), ids=RESULTS)
def test_result(replay, lines, expected):
    code, output = replay(lines, "--json")
    assert code == 0
    for path, value in expected.items():
        found = json.loads(output)
        for key in path.split("."):
            found = found[key]
        assert found == value, path


@pytest.mark.parametrize(
    ("lines", "line", "reason"),
    [
        (f"{THREE}; buy red; buy red", 6, "Red has bought an action"),
        (f"{THREE}; spirituality purple 4; research purple", 6, "never passes Spirituality 4"),
        ("spacecorp; profit player 10; era 0; topup 4 7; topup 3 6", 5, "at least 4"),
        ("anomalia; seat purple anomaly; seat red sts", 3, "at least 3 seats"),
        ("anomalia", 1, "at least 3 seats"),
        (f"{THREE}; points red 10000", 5, "9999"),
        ("spacecorp; way deck", 2, "no cards"),
    ],
)
def test_a_refusal_names_the_line_in_the_game_s_words(replay, lines, line, reason):
    message, output = replay(lines)
    assert f"game.txt, line {line}: " in message
    assert reason in message
    assert output == ""


def test_the_standings_are_readable_without_json(replay):
    assert "anomaly total  15\n" in replay(THREE)[1]
    assert "red      sts        0        1             0\n" in replay(THREE)[1]
    assert "competition  4\n" in replay("spacecorp; profit competition 4")[1]
