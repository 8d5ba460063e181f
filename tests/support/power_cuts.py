"""Cutting the power at every flash operation, and checking what is left against the model."""

from collections import Counter

from orrery.sim.flash import DIRECTORY_SECTOR, Flash, PowerCut
from orrery_box.storage import erase_save
from orrery_box.storage.file.blocks import BLOCK, POOL, REACH
from support.storage_model import LARGE, SMALL, Model, perform, ring_size, view_of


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
        assert survivor.drive_intact, "the drive was harmed"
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
