"""The sample saves in tests/data/saves, which every release must open whole.

After raising the format's version, `PYTHONPATH=tests python -m support.sample_saves` adds its samples.
"""

import gzip
import itertools
import json
from pathlib import Path

from orrery.saves import NVM_NAME, SAVE_NAME
from orrery.sim.flash import Flash, PowerCut
from orrery_box.storage.file.blocks import VERSION
from orrery_rules import anomalia, spacecorp
from orrery_rules.anomalia import record as anomalia_record
from orrery_rules.spacecorp import record as spacecorp_record
from support.long_games import made_up_deck, play
from support.storage_model import mend

SAMPLES = Path(__file__).parents[1] / "data" / "saves"
CONTENTS_NAME = "contents.json"
GAMES = ((anomalia, anomalia_record), (spacecorp, spacecorp_record))


def read_sample(folder, name):
    return gzip.decompress((folder / f"{name}.gz").read_bytes())


def contents(store):
    """Everything that a store holds, as JSON data."""
    found = {"values": {name: store.get(name).hex() for name in store.names()}}
    for rules, record in GAMES:
        found[rules.NAME] = {
            "words": rules.WORDS,
            "games": [
                {
                    "steps": list(game.forward()),
                    "can_redo": game.can_redo,
                    "attachment": game.attachment(0, game.attachment_size).hex(),
                    "cells": game.cells,
                    "summary": record.summary(rules.State(game.cells, game.attachment)),
                }
                for game in (store.running(rules), *store.past(rules))
            ],
        }
    return json.loads(json.dumps(found))


def _well_used_flash():
    flash, deck = Flash(), made_up_deck()
    store = flash.store()
    store.put("deck", deck)
    for seed, length in enumerate((40, 300)):
        for rules, attachment in ((anomalia, b""), (spacecorp, deck)):
            if seed:
                store.retire(rules)
            play(store, rules, length, attachment, seed)
    store.make_room()
    # Both kinds of version: each game loses its last step, and the second gets it back.
    for rules in (anomalia, spacecorp):
        journal = store.running(rules)
        mend(store, journal, journal.length - 1, [])
    journal.undo()
    # The log gets a packet of every kind.
    store.put("settings", b'{"version": 1, "language": "de"}')
    journal = store.running(anomalia)
    journal.append([(("points", "red", 0), [])])
    journal.amend([(("points", "red", 0, "Würfel"), [])])
    journal = store.running(spacecorp)
    journal.undo()
    journal.undo()
    journal.redo()
    return flash


def _cut_while_writing(flash):
    """A copy that lost its power at the first moment from which only the shadow can save it."""
    for finished in itertools.count():
        copy = Flash.from_images(*flash.images())
        copy.cut_after(finished)
        try:
            copy.store().make_room()
        except PowerCut:
            recovering = Flash.from_images(*copy.images())
            recovering.store()
            if recovering.erases:
                return copy
        else:
            raise AssertionError("no cut needed the shadow")


def write_samples():
    if any(SAMPLES.glob(f"v{VERSION}-*")):
        raise SystemExit(f"Version {VERSION} has samples, and they must stay. Raise VERSION first.")
    flash = _well_used_flash()
    expected = json.dumps(contents(flash.store())).encode()
    for name, sample in (("in-play", flash), ("cut-while-making-room", _cut_while_writing(flash))):
        folder = SAMPLES / f"v{VERSION}-{name}"
        folder.mkdir(parents=True)
        for file, data in zip(
            (SAVE_NAME, NVM_NAME, CONTENTS_NAME), (*sample.images(), expected), strict=True
        ):
            (folder / f"{file}.gz").write_bytes(gzip.compress(data, mtime=0))


if __name__ == "__main__":
    write_samples()
