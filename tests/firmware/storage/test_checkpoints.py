"""The states for the chart: right, evenly spread, and found with little reading."""

import random
from itertools import pairwise

import pytest

from orrery.saves import NVM_NAME, SAVE_NAME
from orrery.sim.flash import Flash
from orrery_box.storage import journal as journal_module
from orrery_box.storage.checkpoints import spread
from orrery_rules import anomalia, spacecorp
from support.sample_saves import SAMPLES, read_sample
from support.storage_model import SMALL, mend, points

# What the log can hold, with some to spare.
FEW_STEPS = 200


@pytest.fixture
def check(monkeypatch):
    """Compares the spread with a walk through the whole game, and returns the steps that it decoded."""

    def checked(journal):
        states, cells = {}, list(journal.cells)
        for age, step in enumerate(journal.backward()):
            states[journal.length - age] = list(cells)
            for _, changes in step:
                for cell, amount in changes:
                    cells[cell] -= amount
        decoded, decode = [], journal_module.decode_step
        with monkeypatch.context() as patch:
            patch.setattr(journal_module, "decode_step", lambda *given: decoded.append(1) or decode(*given))
            found = [(point[0], list(point[1])) for point in spread(journal) if point]
        lengths = [length for length, _ in found]
        assert found == [(length, states[length]) for length in lengths]
        assert (lengths[0], lengths[-1]) == (journal.length, 1)
        assert lengths == sorted(set(lengths), reverse=True)
        assert min(10, journal.length) <= len(lengths) <= 40
        assert all(later - earlier <= 1 + journal.length // 6 for later, earlier in pairwise(lengths))
        return len(decoded)

    return checked


def play(store, journal, count, chance):
    for _ in range(count):
        journal.append(points(chance.randint(-9, 9), chance.randrange(12)))
        if store.wants_room:
            store.make_room()


def test_a_long_game_is_spread_from_a_few_steps_whatever_was_done_last(check):
    flash, chance = Flash(), random.Random(1)
    store = flash.store()
    journal = store.start(SMALL, [0] * 12, points())
    for count in (0, 1, 38, 1, 120, 140, 20, 900, 3780):
        play(store, journal, count, chance)
        assert check(journal) <= 160 + FEW_STEPS
    store.make_room()
    for _ in range(30):  # Back across the length at which the stride doubled.
        journal.undo()
    assert check(journal) <= FEW_STEPS
    play(store, journal, 1000, chance)
    for kept in (5800, 2500, 0):
        mend(store, journal, kept, [points(1 - 2 * (n % 2), n % 12) for n in range(6000 - kept)])
        assert check(journal) <= FEW_STEPS
        journal.undo()
        assert check(flash.store().running(SMALL)) <= FEW_STEPS


@pytest.mark.parametrize("seed", range(3))
def test_checkpoints_of_steps_that_were_replaced_are_never_used(check, seed):
    chance, store = random.Random(seed), Flash().store()
    journal = store.start(SMALL, [0] * 12, points())
    for _ in range(12):
        play(store, journal, chance.randint(0, 150), chance)
        if chance.random() < 0.5:
            store.make_room()
        for _ in range(min(chance.randint(0, 60), journal.length - 1)):
            journal.undo()
        play(store, journal, chance.randint(0, 40), chance)
        check(journal)
        if chance.random() < 0.3:
            mend(store, journal, chance.randint(1, journal.length), [points(3)] * chance.randint(0, 200))
            check(journal)


@pytest.mark.parametrize("rules", [anomalia, spacecorp], ids=lambda rules: rules.NAME)
def test_a_released_game_has_a_spread_at_once_and_checkpoints_after_a_quiet_moment(check, rules):
    folder = SAMPLES / "v1-in-play"
    store = Flash.from_images(read_sample(folder, SAVE_NAME), read_sample(folder, NVM_NAME)).store()
    journal, calls = store.running(rules), []
    store.keep_alive = lambda: calls.append(1)
    assert check(journal) > 250
    assert store.wants_room
    store.make_room()
    assert not store.wants_room and len(calls) > 30
    assert check(journal) == 0
