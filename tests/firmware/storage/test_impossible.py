"""Saves whose checksums are right but whose content cannot be: the last good state, or "unreadable"."""

import random
from struct import pack

import pytest

from orrery.sim.flash import Flash
from orrery_box.storage import SaveUnusable
from orrery_box.storage.checkpoints import spread
from orrery_box.storage.file.blocks import BLOCK, CATALOG, POOL, SHADOW, sealed
from orrery_box.storage.file.catalog import EARLIER, FINISHED, HEAD_END, Catalog
from orrery_box.storage.file.writing import write_catalog
from orrery_rules import anomalia
from support.long_games import play
from support.storage_model import SMALL, mend, points, view_of


@pytest.fixture(scope="module")
def images():
    flash = Flash()
    store = flash.store()
    store.put("deck", bytes(3000))
    for length in (5, 200):
        if length > 5:
            store.retire(SMALL)
        journal = store.start(SMALL, [0] * 12, points(), b"deck")
        for _ in range(length):
            journal.append(points())
    mend(store, journal, 150, [points(2)] * 30)
    journal.append(points(3))
    return flash.images()


def advance(slot=0, distance=0, steps=0, cells=(), step=b""):
    sets = b"".join(pack("<Bh", *cell) for cell in cells)
    return pack("<BhbB", slot, distance, steps, len(cells)) + sets + step


PACKETS = {
    "a game that is not there": advance(slot=1),
    "a cell that is not there": advance(cells=[(0, 99), (12, 1)]),
    "a cursor past the end": advance(distance=1),
    "a cursor before the start": advance(distance=-5000),
    "a step after a gap": advance(distance=9, steps=1, step=b"\0"),
    "no steps left": advance(steps=-128),
    "fewer cells than it says": advance(cells=[(0, 1)])[:-1],
    "too short": b"\0\0",
    "empty": b"",
    "a name longer than the packet": b"\xfe\x09ab",
    "a name that is no text": b"\xfe\x01\xff",
}


@pytest.mark.parametrize("packet", PACKETS.values(), ids=PACKETS)
def test_an_impossible_packet_ends_the_log(images, packet):
    flash = Flash.from_images(*images)
    store = flash.store()
    if packet == PACKETS["no steps left"]:
        store.log(packet, grows=False)
    good = view_of(store)
    store._log.add(packet)
    store._log.add(advance(cells=[(0, 77)]))
    forged = flash.images()
    store = flash.store()
    assert (view_of(store), store.damaged, flash.images()) == (good, True, forged)
    store.running(SMALL).append(points())
    assert not flash.store().damaged


def setting(position, field, value):
    return lambda items: setattr(items[position], field, value)


# The items are the running game, the deck, the earlier version and the finished game.
CATALOGS = {
    "an unknown kind": setting(2, "kind", 9),
    "a cursor past the steps": setting(0, "cursor", 10**6),
    "no cursor": setting(3, "cursor", 0),
    "no length": setting(0, "length", 0),
    "half a cell": setting(0, "cells", b"abc"),
    "a block of the catalog": setting(1, "chain", pack("<IH", 9, CATALOG)),
    "a block past the file": setting(3, "attachment", pack("<IH", 9, 5000)),
    "too few blocks": setting(0, "checkpoints", pack("<IH", 900, POOL)),
    "no chain": setting(1, "chain", b""),
    "a version of no game": setting(2, "name", "other"),
    "a game twice": lambda items: items.insert(0, items[0]),
    "the wrong order": list.reverse,
}


def with_items(flash, edit):
    blocks = flash.store().blocks
    catalog = Catalog(blocks)
    items = list(catalog.items())
    edit(items)
    write_catalog(blocks, catalog.file_id, catalog.generation, items)
    return flash.images()


@pytest.mark.parametrize("edit", CATALOGS.values(), ids=CATALOGS)
def test_an_impossible_catalog_is_unreadable(images, edit):
    flash = Flash.from_images(*images)
    assert [item.kind for item in Catalog(flash.store().blocks).items()][2:] == [EARLIER, FINISHED]
    forged = with_items(flash, edit)
    with pytest.raises(SaveUnusable, match="unreadable"):
        flash.store()
    assert flash.images() == forged


def test_cells_that_are_no_state_are_unreadable():
    flash = Flash()
    store = flash.store()
    play(store, anomalia, 5)
    store.make_room()
    forged = with_items(flash, setting(0, "cells", pack("<h", 99) * 95))
    with pytest.raises(SaveUnusable, match="unreadable"):
        flash.store().running(anomalia)
    assert flash.images() == forged


def test_any_sealed_block_opens_or_says_why_not(images):
    chance, outcomes = random.Random(0), set()
    blocks = Flash.from_images(*images).store().blocks
    in_use = [block for block in range(POOL, blocks.pool_end) if blocks.read(block) != b"\xff" * BLOCK]
    for _ in range(400):
        save = bytearray(images[0])
        save[SHADOW * BLOCK] = 0
        block = chance.choice((CATALOG, chance.choice(in_use)))
        start = block * BLOCK
        at = chance.randrange(HEAD_END - 4, 200) if block == CATALOG else chance.randrange(BLOCK - 4)
        save[start + at] = chance.choice((0, 1, 127, 255, chance.randrange(256)))
        save[start : start + BLOCK] = sealed(bytes(save[start : start + BLOCK - 4]))
        flash = Flash.from_images(bytes(save), images[1])
        try:
            store = flash.store()
            view_of(store)
            if journal := store.running(SMALL):
                list(journal.backward()), list(spread(journal)), journal.can_undo
            outcomes.add("damaged" if store.damaged else "opened")
        except SaveUnusable as error:
            outcomes.add(error.args[0])
            assert flash.images()[0] == save
    assert outcomes >= {"opened", "damaged", "unreadable"}
