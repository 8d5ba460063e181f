"""Rules that have gained words and cells take over a save, and nothing in it is lost."""

import itertools

import pytest

from orrery.backup.contents import read_contents
from orrery.backup.images import Images
from orrery.sim.flash import Flash, PowerCut
from orrery_box.storage.file.catalog import Catalog
from orrery_box.storage.file.writing import Pool
from orrery_rules import anomalia, spacecorp
from support.sample_saves import SAMPLES, read_sample
from support.storage_model import SMALL, mend, points, toy_rules, view_of

GROWN = toy_rules("small", (*SMALL.WORDS, "new"), (0,) * 12 + (5, 6))
GROWN_AGAIN = toy_rules("small", GROWN.WORDS, (0,) * 12 + (5, 6, 7))


def images_in(folder):
    return Images(read_sample(folder, "orrery.sav"), read_sample(folder, "nvm.bin"))


def test_a_full_catalog_of_release_1_1_keeps_every_game_on_the_box_and_in_a_backup():
    images = images_in(SAMPLES.parent / "spacecorp" / "release-1.1-full")
    assert len(read_contents(images).past("spacecorp")) == 9
    store = Flash.from_images(*images).store()
    assert store.running(anomalia) and store.running(spacecorp)
    store.put("names", bytes(300))
    store.make_room()
    assert len(store.past(spacecorp)) == 9


@pytest.mark.parametrize("length", [150, 200], ids=["no checkpoints", "checkpoints to drop"])
def test_with_no_block_free_no_game_goes_before_the_next_action(length):
    flash = Flash()
    store = flash.store()
    store.start(SMALL, [0] * 12, [])
    store.retire(SMALL)
    journal = store.start(SMALL, [0] * 12, [])
    for _ in range(length):
        journal.append(points())
    store.make_room()
    free = Pool(store.blocks, Catalog(store.blocks).items()).free
    store.add(store.past(SMALL)[0].item, store.past(SMALL)[0].read(0, 999), bytes(508 * (free - 1)), age=1)
    for _ in range(60):
        journal.append(points() * 2)
    store = flash.store()
    assert store.running(GROWN).cells == [length + 120, *[0] * 11, 5, 6]
    if store.wants_room:
        store.make_room()
    assert len(store.past(GROWN)) == 2 and not store.wants_room


def mended_twice_and_undone_once():
    flash = Flash()
    store = flash.store()
    journal = store.start(SMALL, [0] * 12, [])
    journal.append(points(1))
    for amount in (2, 3):
        mend(store, journal, 1, [points(amount)])
    journal.append(points(10))
    journal.undo()
    journal.undo()
    return flash


def test_mends_can_still_be_undone_and_redone_after_two_updates():
    flash = mended_twice_and_undone_once()
    flash.store().running(GROWN)
    journal, seen = flash.store().running(GROWN_AGAIN), []
    for verb in ("undo", "redo", "redo", "redo"):
        getattr(journal, verb)()
        seen.append(flash.store().running(GROWN_AGAIN).cells)
    assert seen == [[total, *[0] * 11, 5, 6, 7] for total in (1, 2, 3, 13)]


@pytest.mark.parametrize(("rules", "verb"), [(anomalia, "undo"), (spacecorp, "redo")])
def test_so_can_those_of_release_1_1(rules, verb):
    store = Flash.from_images(*images_in(SAMPLES / "v2-in-play")).store()
    journal = store.running(rules)
    while getattr(journal, verb)():
        pass
    cells = rules.State().cells()
    for cell, amount in (change for step in journal.forward() for _, changes in step for change in changes):
        cells[cell] += amount
    assert (journal.length, journal.cells) == (300 if verb == "undo" else 299, cells)


def test_a_cut_at_any_write_loses_nothing():
    images = mended_twice_and_undone_once().images()
    whole = view_of(Flash.from_images(*images).store(), {"small": GROWN})
    for operations in itertools.count():
        flash = Flash.from_images(*images, seed=operations)
        store = flash.store()
        flash.cut_after(operations)
        try:
            store.running(GROWN)
            break
        except PowerCut:
            assert view_of(Flash.from_images(*flash.images()).store(), {"small": GROWN}) == whole
    assert operations > 2
