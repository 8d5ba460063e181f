"""A cut at every write and erase, and again during recovery: no game lost, none wrong."""

import random
from collections import Counter

import pytest

from orrery.saves import blank_save
from orrery.sim.flash import DIRECTORY_SECTOR, Flash, PowerCut
from orrery_box.storage import SaveUnusable, erase_save, pool, shadow
from orrery_box.storage.blocks import BLOCK, POOL, REACH
from support.storage_model import (
    LARGE,
    SMALL,
    Model,
    perform,
    random_history,
    random_step,
    ring_size,
    view_of,
)


def small_flash(alignment):
    """With the smallest pool, a short history fills the ring and writes up to the file's end."""
    flash = Flash(save=b"\xff" * (POOL + 64 + REACH) * BLOCK, alignment=alignment)
    erase_save(flash.open(), flash.nvm)
    return flash


def cuts(flash, alignment, prepare, seed):
    """For each flash operation of the action that `prepare` returns: a copy that lost its power there."""
    for finished in range(10_000):
        copy = Flash.from_images(*flash.images(), alignment, seed=seed + finished)
        copy.cut_after(finished)
        try:
            prepare(copy)
        except PowerCut:
            copy.power_cycle()
            yield copy
        else:
            return


def check_recovery(flash, alignment, models, least_ring, seed):
    """The save holds one of the models, also after a cut at each step of opening it."""
    recoveries = list(cuts(flash, alignment, Flash.store, seed))
    views = []
    for survivor in (flash, *recoveries):
        assert survivor.drive_intact
        store = survivor.store()
        views.append(view_of(store))
        assert not store.damaged
        assert views[-1] == views[0]
        # Whatever the cut left behind must not spoil the next write.
        store.put("settings", b"next")
        assert survivor.store().get("settings") == b"next"
    assert ring_size(views[0]) >= least_ring
    assert views[0] in [model.view(ring_size(views[0])) for model in models]
    return len(recoveries)


def cut_everywhere(operations, alignment):
    flash, model, seen = small_flash(alignment), Model(), Counter()
    store = flash.store()
    for number, operation in enumerate(operations):
        start = Flash.from_images(*flash.images(), alignment)
        before, model = model, model.after(*operation)
        ring_before, erases = sum(len(store.past(rules)) for rules in (SMALL, LARGE)), flash.erases
        perform(store, *operation)
        ring = sum(len(store.past(rules)) for rules in (SMALL, LARGE))
        retired = operation[0] == "retire"
        seen["ring made way"] += ring < ring_before + retired
        seen["room made by force"] += flash.erases > erases and operation[0] in ("append", "amend", "undo")
        for cut in cuts(start, alignment, lambda copy, op=operation: perform(copy.store(), *op), number):
            seen[operation[0]] += 1
            seen["recovery"] += check_recovery(cut, alignment, (before, model), ring - retired, number)
    assert flash.wear[DIRECTORY_SECTOR] == 0
    return seen


def history(seed):
    """A random history, after a start that fills the small pool and then nvm."""
    chance = random.Random(seed)
    opening = []
    for _ in range(4):
        opening += [("start", "small", [], chance.randbytes(6000)), ("retire", "small")]
    opening.append(("start", "large", [], b""))
    opening += [("append", "large", random_step(chance, LARGE, 40)) for _ in range(8)]
    opening += [("undo", "large"), ("redo", "large"), ("amend", "large", []), ("make_room",)]
    return opening + random_history(seed, 80, largest=2100)


@pytest.mark.parametrize("alignment", [0, 1, 7])
def test_a_cut_anywhere_in_two_games_loses_at_most_the_action_in_hand(alignment):
    seen = cut_everywhere(history(alignment), alignment)
    verbs = {"append", "amend", "undo", "redo", "put", "start", "retire", "make_room"}
    assert set(+seen) == verbs | {"recovery", "ring made way", "room made by force"}


@pytest.mark.parametrize("alignment", range(8))
def test_a_cut_at_any_alignment_spares_the_files_around_the_save(alignment):
    chance = random.Random(alignment)
    # The first value is as long as the pool allows, so its blocks reach the file's far end.
    filling = [("put", "a", chance.randbytes(size)) for size in (32 * 508, 27 * 508, 32 * 508)]
    assert cut_everywhere(filling, alignment)["recovery"]


def test_the_same_test_fails_on_a_store_that_overwrites_in_place(monkeypatch):
    monkeypatch.setattr(pool, "write_window", lambda blocks, new, *_: shadow._write(blocks, new))
    with pytest.raises((AssertionError, SaveUnusable)):
        cut_everywhere(history(1), alignment=1)


def test_the_same_test_fails_on_a_store_that_flushes_its_file(monkeypatch):
    def write_and_flush(blocks, *window):
        shadow.write_window(blocks, *window)
        blocks.file.flush()

    monkeypatch.setattr(pool, "write_window", write_and_flush)
    with pytest.raises(AssertionError, match="drive_intact"):
        cut_everywhere(history(1), alignment=1)


def test_a_cut_during_the_first_start_keeps_the_built_in_values():
    values = {"deck": bytes(range(256)) * 8, "settings": b"{}"}
    flash = Flash.from_images(blank_save(values), b"left by another program".ljust(4096))
    survivors = list(cuts(flash, 3, Flash.store, seed=0))
    assert len(survivors) > 5
    for survivor in survivors:
        check_recovery(survivor, 3, [Model(values=values)], 0, seed=0)


def test_an_exception_in_a_write_leaves_the_store_usable(monkeypatch):
    model = Model()
    flash = small_flash(3)
    store = flash.store()
    for operation in random_history(5, 40):
        perform(store, *operation)
        model = model.after(*operation)
    program, failures = Flash.program, 0
    while True:
        count = [failures]

        def failing(flash, start, data, count=count):
            program(flash, start, data)
            count[0] -= 1
            if count[0] == -1:
                raise MemoryError

        copy = Flash.from_images(*flash.images())
        store = copy.store()
        with monkeypatch.context() as patch:
            patch.setattr(Flash, "program", failing)
            try:
                store.make_room()
                break
            except MemoryError:
                failures += 1
        store.put("crash", b"MemoryError")
        expected = model.after("put", "crash", b"MemoryError").view()
        assert view_of(store) == view_of(copy.store()) == expected
    assert failures > 3
