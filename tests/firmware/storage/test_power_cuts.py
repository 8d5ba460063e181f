"""A cut at every write and erase, and again during recovery: no game lost, none wrong."""

import random
import sys

import pytest

from orrery.saves import blank_save
from orrery.sim.flash import Flash
from orrery_box.storage import SaveUnusable, log
from orrery_box.storage.file import writing
from orrery_box.storage.file.blocks import BLOCK, Blocks
from support.power_cuts import check_recovery, cut_everywhere, cuts, small_flash
from support.storage_model import (
    LARGE,
    Model,
    perform,
    random_history,
    random_step,
    view_of,
)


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
    monkeypatch.setattr(writing, "write_window", lambda blocks, new, *_: writing._write(blocks, new))
    with pytest.raises((AssertionError, SaveUnusable)):
        cut_everywhere(history(1), alignment=1)


def test_the_same_test_fails_on_a_store_that_flushes_its_file(monkeypatch):
    write_window = writing.write_window

    def write_and_flush(blocks, *window):
        write_window(blocks, *window)
        blocks.file.flush()

    monkeypatch.setattr(writing, "write_window", write_and_flush)
    with pytest.raises(AssertionError, match="the drive"):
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


def test_a_heap_in_pieces_wipes_the_log_piece_by_piece_and_as_safely(monkeypatch):
    class Scarce(bytearray):
        def __mul__(self, count):
            if count > BLOCK:
                raise MemoryError
            return super().__mul__(count)

    monkeypatch.setattr(log, "bytearray", Scarce, raising=False)
    chance = random.Random(0)
    steps = [("append", "large", random_step(chance, LARGE, 40)) for _ in range(4)]
    seen = cut_everywhere([("start", "large", [], b""), *steps, ("make_room",), steps[0]], alignment=3)
    assert seen["make_room"] > 20


def test_a_heap_in_pieces_copies_to_the_shadow_in_smaller_batches(monkeypatch):
    read, failures = Blocks.read, []

    def scarce(blocks, block):
        caller = sys._getframe(1)
        if caller.f_code.co_name == "write_window" and len(caller.f_locals["batch"]) > 1:
            failures.append(block)
            raise MemoryError
        return read(blocks, block)

    monkeypatch.setattr(Blocks, "read", scarce)
    assert cut_everywhere([("put", "a", bytes(3000)), ("put", "b", bytes(2500))], alignment=3)["recovery"]
    assert failures
