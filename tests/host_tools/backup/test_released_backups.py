"""Backups as releases 1.0 and 1.1 wrote them, less their copy of the flash."""

from pathlib import Path

import pytest

from orrery.records import parse_record, read_record, standings
from support.commands import succeeds
from support.used_saves import held

SAMPLES = Path(__file__).parents[2] / "data" / "backups"


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda sample: sample.name)
def test_every_game_is_restored_with_each_of_its_events_and_is_in_the_season(sample, tmp_path):
    def told(record):
        return [[line.event for line in step] for step in record.steps], standings(record)

    files = sorted(sample.glob("*.txt"))
    succeeds("restore", sample, "--data", tmp_path / "box")
    games = sorted(held(tmp_path / "box").games, key=lambda game: (game.name, game.running))
    assert [told(parse_record(game.text)) for game in games] == [told(read_record(file)) for file in files]
    assert f"{len(files)} games" in succeeds("report", sample, "--out", tmp_path / "season.html")
