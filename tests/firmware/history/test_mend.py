"""Any mend of a random game gives what its record gives when it is played from the start."""

import random
import tracemalloc
from itertools import islice

import pytest

from orrery.bench.long_games import endless_game
from orrery.games import RULES, host_game
from orrery.records import parse_record, record_text, replay
from orrery.records.record import record_module
from orrery.saves import NVM_NAME, SAVE_NAME
from orrery.sim.flash import Flash
from orrery_box.history.mend import Mend, Replay
from orrery_box.storage.mending import Draft, NewVersion
from orrery_rules.core import Refusal
from support.grammar_games import drawn_event
from support.power_cuts import cuts
from support.sample_saves import SAMPLES, read_sample

for_each_game = pytest.mark.parametrize("rules", RULES.values(), ids=list(RULES))


def carry_out(store, rules, mend):
    journal = store.running(rules)
    again = Replay(rules, journal, mend)
    conflicts = [conflict.event for conflict in again.try_out() if conflict]
    foreseen = again.state.cells()
    draft = Draft(store, journal, mend.kept, again.length)
    for _ in again.write(draft):
        pass
    version = NewVersion(store, journal, *draft.finish())
    assert (version.losses(), version.commit()) == (0, True)
    assert (journal.cells, journal.length) == (foreseen, again.length)
    return conflicts


def events_of(journal):
    return [[event for event, _ in step] for step in journal.forward()]


def snapshot(store, rules):
    journal = store.running(rules)
    return list(journal.cells), list(journal.forward())


def played_from_the_start(rules, journal, steps):
    """The steps that are left when refused events are dropped, those events, and the state."""
    state, kept, refused = rules.State(None, journal.attachment), [], []
    for events in steps:
        kept.append([])
        for event in events:
            try:
                rules.apply(state, event)
                kept[-1].append(event)
            except Refusal:
                refused.append(event)
    return [events for events in kept if events], refused, state


def random_mend(chance, rules, journal):
    steps, host = events_of(journal), host_game(rules.NAME)
    if chance.random() < 0.15:
        return Mend(0, 1, [host.typical_start(chance)[0]])
    kept = chance.randint(1, len(steps) - 1)
    state = played_from_the_start(rules, journal, steps[:kept])[2]
    grammar = record_module(rules).GRAMMAR
    return chance.choice(
        [
            Mend(kept, 1, []),
            Mend(kept, 0, steps[kept : kept + 12]),  # Entered twice, which later steps may not allow.
            Mend(kept, 1, [[drawn_event(chance, grammar, event[0]) for event in steps[kept]]]),
            Mend(kept, 0, [[drawn_event(chance, grammar)]]),
            Mend(kept, chance.randint(0, 1), [host.typical_step(chance, state)]),
        ]
    )


@for_each_game
def test_a_mended_game_is_its_changed_record_and_undo_gives_back_the_one_before(rules):
    done = with_conflicts = 0
    for seed in range(16):
        chance, flash = random.Random(seed), Flash()
        store = flash.store()
        game = endless_game(store, rules, seed=seed)
        list(islice(game, chance.choice((8, 60, 220))))
        journal, before = store.running(rules), []
        for _ in range(6):
            mend, steps, was = random_mend(chance, rules, journal), events_of(journal), snapshot(store, rules)
            try:
                conflicts = carry_out(store, rules, mend)
            except Refusal:
                assert snapshot(flash.store(), rules) == was
                continue
            steps[mend.kept : mend.kept + mend.removed] = mend.steps
            left, refused, state = played_from_the_start(rules, journal, steps)
            assert (events_of(journal), conflicts, journal.cells) == (left, refused, state.cells())
            assert replay(parse_record(record_text(rules, journal))).cells() == journal.cells
            assert snapshot(flash.store(), rules) == snapshot(store, rules)
            before.append(was)
            done, with_conflicts = done + 1, with_conflicts + bool(conflicts)
        last = snapshot(store, rules)
        for was in reversed(before):
            journal.undo()
            assert snapshot(flash.store(), rules) == was
        for _ in before:
            journal.redo()
        assert snapshot(store, rules) == last
        while journal.can_undo:
            journal.undo()
        assert journal.cells == played_from_the_start(rules, journal, events_of(journal))[2].cells()
    assert done > 30 and with_conflicts > 1


@for_each_game
def test_a_released_game_is_mended_and_a_cut_at_any_write_loses_nothing(rules):
    folder = SAMPLES / "v1-in-play"
    flash = Flash.from_images(read_sample(folder, SAVE_NAME), read_sample(folder, NVM_NAME))

    def everything(flash):
        store = flash.store()
        games = [[*store.past(each), store.running(each)] for each in RULES.values() if store.running(each)]
        values = [store.get(name) for name in store.names()]
        return [[list(game.forward()) for game in kind] for kind in games], store.running(rules).cells, values

    store = Flash.from_images(*flash.images()).store()
    steps = events_of(store.running(rules))
    kept = next(at for at, (event, *_) in enumerate(steps) if at > 40 and event[0] in ("points", "profit"))
    word, who, amount, *_ = steps[kept][0]
    mend = Mend(kept, 1, [[(word, who, amount + 7)]])
    before = everything(Flash.from_images(*flash.images()))
    mended = Flash.from_images(*flash.images())
    assert carry_out(mended.store(), rules, mend) == []
    after, journal = everything(mended), mended.store().running(rules)
    summary = record_module(rules).summary
    assert summary(rules.State(journal.cells, journal.attachment)) == summary(
        replay(parse_record(record_text(rules, journal)))
    )
    outcomes = []
    for survivor in cuts(flash, 3, lambda copy: carry_out(copy.store(), rules, mend), seed=0):
        assert survivor.drive_intact
        outcomes.append([before, after].index(everything(survivor)))
    assert outcomes == sorted(outcomes) and outcomes.count(0) > 10 and 1 in outcomes


def test_memory_does_not_grow_with_the_game():
    rules = next(iter(RULES.values()))

    def peak(length):
        store = Flash().store()
        list(islice(endless_game(store, rules), length))
        store.make_room()
        journal = store.running(rules)
        again = Replay(rules, journal, Mend(1, 0, []))
        tracemalloc.start()
        for _ in again.try_out():
            pass
        draft = Draft(store, journal, 1, again.length)
        for _ in again.write(draft):
            pass
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(2400) < 1.25 * peak(600)
