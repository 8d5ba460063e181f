"""A game written again from some step on: one undo step, safe from cuts, open about the room it takes."""

import random

import pytest

from orrery.sim.flash import Flash
from orrery_box.storage import GameFull
from orrery_box.storage.mending import MENDS_KEPT, NewVersion
from support.power_cuts import cut_everywhere, small_flash
from support.storage_model import LARGE, SMALL, draft_of, mend, points, random_step, toy_rules, view_of


def long_game(store, length, step=None):
    journal = store.start(SMALL, [0] * 12, [])
    for _ in range(length - 1):
        journal.append(step or points())
    return journal


def fill_ring(store, games, size):
    for number in range(games):
        store.start(SMALL, [number] * 12, [], bytes([number]) * size)
        store.retire(SMALL)


@pytest.mark.parametrize("alignment", [0, 5])
def test_a_cut_at_any_write_leaves_the_game_before_the_mend_or_after_it(alignment):
    chance = random.Random(alignment)
    operations = []
    for _ in range(4):
        operations += [("start", "small", [], chance.randbytes(6000)), ("retire", "small")]
    steps = [random_step(chance, SMALL, 4) for _ in range(170)]
    operations += [("start", "small", [], b"deck"), ("mend", "small", 1, steps)]
    operations += [
        ("append", "small", points()),
        ("put", "settings", b"{}"),
        ("mend", "small", 90, steps[:95]),
    ]
    operations += [("undo", "small"), ("redo", "small"), ("mend", "small", 0, steps)]
    operations += [("undo", "small"), ("append", "small", points()), ("make_room",)]
    seen = cut_everywhere(operations, alignment)
    assert seen["mend"] > 50 and seen["undo"] > 5 and seen["redo"] > 5 and seen["ring made way"]


def test_a_draft_that_is_given_up_changes_nothing():
    flash = Flash()
    store = flash.store()
    journal = long_game(store, 400)
    before = view_of(store)
    assert draft_of(store, journal, 1, [points(2)] * 2000).finish()[0].length == 2001
    assert view_of(store) == view_of(flash.store()) == before


def test_a_draft_is_refused_once_the_store_was_written_to():
    store = Flash().store()
    journal = long_game(store, 9)
    draft = draft_of(store, journal, 1, [points(2)])
    journal.append(points())
    with pytest.raises(RuntimeError):
        draft.finish()


@pytest.mark.parametrize("length", [10, 700, 1300, 2200])
def test_the_games_that_would_go_are_counted_before_any_does(length):
    flash = small_flash(3)
    store = flash.store()
    fill_ring(store, 9, 2000)
    journal = long_game(store, 5)
    before = view_of(store)
    losses = NewVersion(store, journal, *draft_of(store, journal, 1, [points(2)] * length).finish()).losses()
    assert view_of(flash.store()) == before
    assert mend(store, journal, 1, [points(2)] * length) == losses == 9 - len(store.past(SMALL))
    assert bool(losses) == (length > 1000)
    journal.undo()
    assert view_of(store)["running"]["small"][:4] == before["running"]["small"][:4]


def test_a_game_pushed_out_of_a_full_catalog_is_counted_too():
    store = Flash().store()
    for number in range(16):
        store.put(f"{number:32}", b"")
    for name in "ab":
        store.start(toy_rules(name, fresh=[0] * 250), [0] * 250, [])
    for _ in range(40):
        store.start(SMALL, [0] * 12, [])
        store.retire(SMALL)
    journal = store.start(LARGE, LARGE.State().cells(), [])
    count = len(store.past(SMALL))
    losses = sum(mend(store, journal, 1, [[]] * 300) for _ in range(2))
    assert 0 < count - len(store.past(SMALL)) <= losses


def test_a_mend_that_cannot_fit_is_refused_and_costs_no_game():
    store = small_flash(3).store()
    fill_ring(store, 3, 2000)
    journal = long_game(store, 5)
    before = view_of(store)
    with pytest.raises(GameFull):
        mend(store, journal, 1, [points(2) * 3] * 2500)
    assert view_of(store) == before


def test_older_mends_give_way_before_finished_games_do():
    store = small_flash(3).store()
    fill_ring(store, 3, 2000)
    journal = long_game(store, 5)
    for amount in range(2, 9):
        assert mend(store, journal, 1, [points(amount) * 4] * 150) == 0
    assert len(store.past(SMALL)) == 3
    journal.undo()
    assert journal.cells[0] == 7 * 600


def test_undo_passes_the_oldest_mends_step_by_step():
    store = Flash().store()
    journal = long_game(store, 3)
    for amount in range(MENDS_KEPT + 3):
        mend(store, journal, 2, [points(10 + amount)])
    totals = []
    while journal.can_undo:
        journal.undo()
        totals.append(journal.cells[0])
    assert totals == [*range(12 + MENDS_KEPT, 12, -1), 1, 0]
