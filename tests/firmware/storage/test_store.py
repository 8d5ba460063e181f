"""The store against a plain model, and what each kind of change costs in flash."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orrery.saves import blank_save
from orrery.sim.flash import Flash
from orrery_box.storage import GameFull
from orrery_box.storage.journal import decode_step, encode_step
from support.storage_model import (
    GAMES,
    LARGE,
    SMALL,
    Model,
    perform,
    points,
    random_history,
    ring_size,
    toy_rules,
    view_of,
)

tokens = (
    st.integers(-(2**32), 2**32) | st.integers(-2, 40) | st.sampled_from(LARGE.WORDS) | st.text(max_size=9)
)
changes = st.tuples(st.integers(0, 249), st.integers(-2, 40) | st.integers(-65535, 65535))
moves = st.tuples(st.lists(tokens, max_size=10).map(tuple), st.lists(changes, max_size=30))


def begin(store, rules=SMALL, attachment=b""):
    return store.start(rules, rules.State().cells(), [(("round",), [])], attachment)


@given(st.lists(moves, max_size=4))
def test_any_step_reads_back_and_holds_no_zero_but_its_last(step):
    data = encode_step(step, LARGE.WORDS)
    assert data.index(0) == len(data) - 1
    assert decode_step(data, LARGE.WORDS) == step


def test_a_score_change_takes_six_bytes():
    assert len(encode_step(points(7, cell=5), SMALL.WORDS)) == 6


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.integers(0, 7), st.sets(st.integers(0, 299), max_size=12))
def test_the_store_agrees_with_the_model_across_restarts(seed, alignment, restarts):
    flash, model = Flash(alignment=alignment), Model()
    store = flash.store()
    for number, operation in enumerate(random_history(seed, 300, mends=3)):
        writes = store.writes
        result = perform(store, *operation)
        assert store.writes > writes
        before, model = model, model.after(*operation)
        game = before.running.get(operation[1]) if operation[1:] else None
        if operation[0] == "undo":
            assert result == ([] if game.undoes_mend else game.steps[-1])
        if operation[0] == "redo":
            assert result == (game.undone[0] if game.undone else [])
        if number in restarts | {299}:
            assert view_of(store) == model.view()
            flash.power_cycle()
            store = flash.store()
            assert view_of(store) == model.view()
            assert not store.damaged
        for name, game in model.running.items():
            journal = store.running(GAMES[name])
            assert (journal.cells, journal.can_undo) == (game.cells, model.allows("undo", name))
    for name, game in model.running.items():
        assert list(store.running(GAMES[name]).backward()) == game.steps[::-1]
    assert ring_size(view_of(store)) == len(model.ring)


def test_undo_reaches_set_up_and_redo_the_end_across_cuts():
    flash = Flash()
    journal = begin(flash.store())
    for amount in range(700):
        journal.append(points(amount % 40))
    final = journal.cells
    for verb, expected in (("undo", [0] * 12), ("redo", final)):
        for number in range(700):
            if number % 90 == 0:
                flash.power_cycle()
                journal = flash.store().running(SMALL)
            getattr(journal, verb)()
        assert journal.cells == expected
        assert not getattr(journal, f"can_{verb}")
        with pytest.raises(ValueError, match="no"):
            getattr(journal, verb)()


@pytest.mark.parametrize(
    "operation",
    [
        ("append", "small", points()),
        ("amend", "small", points(2)),
        ("undo", "small"),
        ("redo", "small"),
        ("put", "settings", b"x" * 1000),
    ],
    ids=lambda operation: operation[0],
)
def test_a_press_is_one_write_and_no_erase(operation):
    flash = Flash()
    store = flash.store()
    journal = begin(store)
    journal.append(points())
    journal.append(points())
    journal.undo()
    store.make_room()
    erases, programs = flash.erases, flash.programs
    perform(store, *operation)
    assert (flash.erases, flash.programs) == (erases, programs + 1)


def test_opening_and_undoing_read_no_more_in_a_long_game(monkeypatch):
    def bytes_read(length):
        flash = Flash()
        store = flash.store()
        journal = begin(store)
        for _ in range(length):
            journal.append(points())
        store.make_room()
        sizes, read, written = [], flash.read, flash.programs
        monkeypatch.setattr(flash, "read", lambda start, end: sizes.append(end - start) or read(start, end))
        flash.store().running(SMALL).undo()
        assert flash.programs == written + 1
        return sum(sizes)

    assert bytes_read(6000) <= bytes_read(60) + 512


def test_room_is_wanted_fifty_presses_before_it_must_be_made():
    flash = Flash()
    store = flash.store()
    journal = begin(store)
    while not store.wants_room:
        journal.append(points())
    assert journal.length > 100
    erases = flash.erases
    for _ in range(50):
        journal.amend(points(2))
    assert flash.erases == erases
    store.make_room()
    assert not store.wants_room


def test_a_third_game_runs_beside_the_others():
    games = {name: toy_rules(name, fresh=[0] * 250) for name in "abc"}
    flash = Flash()
    store = flash.store()
    journals = [begin(store, rules) for rules in games.values()]
    for amount, journal in enumerate(journals):
        journal.append(points(amount))
    assert [flash.store().running(rules).cells[0] for rules in games.values()] == [0, 1, 2]


def test_a_game_that_is_over_takes_no_more_steps():
    store = Flash().store()
    dropped = begin(store)
    retired = begin(store)
    store.retire(SMALL)
    begin(store)
    for journal in (dropped, retired):
        with pytest.raises(ValueError, match="no longer running"):
            journal.append(points())
    assert (store.running(SMALL).length, len(store.past(SMALL))) == (1, 1)


def test_set_up_cannot_be_amended():
    with pytest.raises(ValueError, match="no step"):
        begin(Flash().store()).amend(points())


def test_cells_taken_before_a_change_keep_their_values():
    journal = begin(Flash().store())
    before = journal.cells
    journal.append(points(5))
    assert (before[0], journal.cells[0]) == (0, 5)


def test_a_game_keeps_its_deck_when_the_stored_one_changes():
    flash = Flash()
    store = flash.store()
    deck = bytes(range(250)) * 8
    store.put("deck", deck)
    begin(store, attachment=deck)
    for filler in b"abc":
        store.put("deck", bytes([filler]) * 2000)
    journal = flash.store().running(SMALL)
    assert journal.attachment(500, 600) == deck[500:1100]
    assert journal.attachment(1990, 600) == deck[1990:]


def test_the_log_of_another_file_is_ignored():
    used = Flash()
    begin(used.store()).append(points())
    used.store().put("settings", b"old")
    store = Flash.from_images(blank_save({"deck": b"cards"}), used.images()[1]).store()
    assert view_of(store) == Model(values={"deck": b"cards"}).view()
    assert not store.damaged


def test_a_backup_of_the_file_alone_opens_as_it_was():
    flash = Flash()
    store = flash.store()
    journal = begin(store)
    backup = flash.images()[0]
    store.make_room()
    journal.append(points())
    assert Flash.from_images(backup, flash.images()[1]).store().running(SMALL).length == 1


def test_too_many_kinds_of_game_are_refused():
    store = Flash().store()
    with pytest.raises(GameFull):
        for name in "abcdefghi":
            begin(store, toy_rules(name, fresh=[0] * 250))
    assert store.running(toy_rules("c", fresh=[0] * 250)).length == 1


def test_finished_games_of_all_kinds_have_one_order_that_can_be_restored():
    store = Flash().store()
    for rules in (SMALL, LARGE, SMALL):
        begin(store, rules)
        store.retire(rules)

    def ages():
        return [[(game.age, game.attachment(0, 9)) for game in store.past(rules)] for rules in (SMALL, LARGE)]

    assert ages() == [[(0, b""), (2, b"")], [(1, b"")]]
    (game,) = store.past(LARGE)
    steps = game.read(0, game.kept)
    store.add(game.item, steps, b"oldest", age=3)
    store.add(store.past(LARGE)[0].item, steps, b"edited", age=1, replace=True)
    assert ages() == [[(0, b""), (2, b"")], [(1, b"edited"), (3, b"oldest")]]
