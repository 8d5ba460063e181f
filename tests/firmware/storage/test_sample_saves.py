"""Saves of every released format open whole. If this fails, mend the code and leave the samples."""

import json

import pytest

from orrery.saves import NVM_NAME, SAVE_NAME
from orrery.sim.flash import Flash
from orrery_box.storage.file.blocks import VERSION
from support import sample_saves
from support.sample_saves import CONTENTS_NAME, GAMES, SAMPLES, contents, read_sample


def test_the_present_format_has_samples():
    assert list(SAMPLES.glob(f"v{VERSION}-*"))


def test_samples_are_written_once_and_never_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(sample_saves, "SAMPLES", tmp_path)
    sample_saves.write_samples()
    kept = tmp_path / f"v{VERSION}-in-play" / f"{SAVE_NAME}.gz"
    assert kept.exists()
    kept.write_bytes(b"as released")
    with pytest.raises(SystemExit, match="Raise VERSION first"):
        sample_saves.write_samples()
    assert kept.read_bytes() == b"as released"


@pytest.mark.parametrize("folder", sorted(SAMPLES.iterdir()), ids=lambda folder: folder.name)
def test_a_sample_opens_whole(folder):
    store = Flash.from_images(read_sample(folder, SAVE_NAME), read_sample(folder, NVM_NAME)).store()
    then, now = json.loads(read_sample(folder, CONTENTS_NAME)), contents(store)
    assert not store.damaged
    assert now["values"] == then["values"]
    for rules, _ in GAMES:
        old, new = then[rules.NAME], now[rules.NAME]
        # A later release may append words and cells, and add to the summary.
        assert new["words"][: len(old["words"])] == old["words"]
        for old_game, game in zip(old["games"], new["games"], strict=True):
            game["cells"] = game["cells"][: len(old_game["cells"])]
            game["summary"] = {key: game["summary"][key] for key in old_game["summary"]}
            assert game == old_game
