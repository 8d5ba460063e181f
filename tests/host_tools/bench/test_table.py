import json

from rich.console import Console

from orrery.bench.figures import Run, Sample
from orrery.bench.table import as_table, summarise, worst_places

RESULTS = {
    Run("speed", "anomalia", 600): [Sample("score", 10), Sample("score", 30, "left"), Sample("score", 14)],
    Run("speed", "anomalia", 6000): [Sample("score", 20), Sample("screen", 100.4)],
    Run("speed", "spacecorp", 600): [Sample("score", 25)],
    Run("heap", "anomalia", 6000): [Sample("heap_lowest", 70 - at, f"place {at % 3}") for at in range(6)],
    Run("heap", "anomalia", 6000, "de"): [Sample("heap_lowest", 59.5, "painting: Verlauf")],
    Run("baseline", "anomalia"): [Sample("score", 120), Sample("score", 150)],
    Run("baseline", "spacecorp"): [Sample("score", 70)],
}


def table_rows():
    console = Console(width=200)
    with console.capture() as printed:
        console.print(as_table(summarise(RESULTS)))
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in printed.get().strip().splitlines()]


def test_the_table_holds_the_worst_of_each_figure_against_its_goals():
    header, _, score, screen, heap = table_rows()
    assert header[1:4] == ["anomalia 600", "anomalia 6,000", "spacecorp 600"]
    # Each game is held against its own baseline, and the smaller lead counts.
    assert score[1:] == [
        "30.0",
        "20.0",
        "25.0",
        "150.0 / 70.0",
        "2.8x",
        "median 20.0, at most 28: holds; 4.5x: MISSED",
    ]
    assert screen[1:] == ["", "100.4", "", "", "", "at most 300: holds"]
    assert heap[1:] == ["", "59.5", "", "", "", "at least 28: holds"]


def test_json_has_the_spread_and_leaves_out_what_was_not_run():
    summary = json.loads(json.dumps(summarise(RESULTS)))
    assert (summary["version"], list(summary["rows"])) == (1, ["score", "screen", "heap_lowest"])
    assert summary["rows"]["score"]["box"][0] == {
        "game": "anomalia",
        "actions": 600,
        "worst": 30,
        "median": 14,
        "samples": 3,
    }


def test_the_worst_places_are_named_once_each():
    assert [" ".join(line.split()) for line in worst_places(summarise(RESULTS))] == [
        "Free heap at its lowest is worst at:",
        "59.5 KB anomalia: painting: Verlauf",
        "65.0 KB anomalia: place 2",
        "66.0 KB anomalia: place 1",
    ]


def test_a_figure_of_zero_stands_beside_the_baselines():
    results = {
        Run("speed", "anomalia", 600): [Sample("score_erases", 0)],
        Run("baseline", "anomalia"): [Sample("score_erases", 5)],
    }
    row = summarise(results)["rows"]["score_erases"]
    assert (row["box"][0]["worst"], row["baseline"][0]["worst"], row["times_faster"]) == (0, 5, None)
