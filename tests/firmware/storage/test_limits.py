"""How much the save holds, under the real rules, and what happens past that."""

import random

import pytest

from orrery.saves import blank_save
from orrery.sim.flash import Flash
from orrery_box.storage import STEP_LIMIT, GameFull
from orrery_box.storage.file.catalog import VALUE_LIMIT
from orrery_box.storage.next_catalog import RING_LIMIT
from orrery_rules import anomalia, spacecorp
from support.long_games import made_up_deck, play
from support.storage_model import LARGE, SMALL, points, toy_rules

DECK = made_up_deck()
LARGEST_DECK = made_up_deck(99, "x" * 37)


def furnished_store(flash, deck):
    store = flash.store()
    values = {"deck": deck, "deck_pass": deck[::-1], "crash": bytes(2000), "settings": b"{}", "printed": b"1"}
    for name, value in values.items():
        store.put(name, value)
    return store


def test_both_games_reach_the_limit_beside_the_largest_decks_and_are_kept_there():
    flash = Flash()
    store = furnished_store(flash, LARGEST_DECK + b"changed since")
    played = {
        anomalia: play(store, anomalia, STEP_LIMIT),
        spacecorp: play(store, spacecorp, STEP_LIMIT, LARGEST_DECK),
    }
    for rules, steps in played.items():
        with pytest.raises(GameFull):
            store.running(rules).append(steps[-1])
        assert list(flash.store().running(rules).forward()) == steps
        journal = store.running(rules)
        journal.append(journal.undo())
        store.retire(rules)
    assert list(store.past(spacecorp)[0].forward()) == played[spacecorp]


def test_the_ring_keeps_eighteen_usual_games_beside_two_running_ones():
    flash = Flash()
    store = furnished_store(flash, DECK)
    played = {anomalia: [], spacecorp: []}
    for number in range(32):
        rules = (anomalia, spacecorp)[number % 2]
        # A deck of its own for each game, which is the worst case.
        deck = DECK + bytes([number]) if rules is spacecorp else b""
        played[rules].insert(0, play(store, rules, 600, deck, seed=number))
        if number < 30:
            store.retire(rules)
    store = flash.store()
    kept = {rules: [list(game.forward()) for game in store.past(rules)] for rules in played}
    assert 18 <= len(kept[anomalia]) + len(kept[spacecorp]) < 30
    for rules, games in kept.items():
        assert games == played[rules][1 : 1 + len(games)]


def test_games_with_the_same_deck_store_it_once_and_the_ring_has_a_limit():
    store = Flash().store()
    for number in range(RING_LIMIT + 2):
        store.start(SMALL, [number] + [0] * 11, points(number), DECK * 3)
        store.retire(SMALL)
    games = store.past(SMALL)
    assert [game.cells[0] for game in games] == list(range(RING_LIMIT + 1, 1, -1))
    assert games[-1].attachment(0, 9999) == DECK * 3


def test_a_full_file_refuses_steps_but_keeps_the_game_and_can_go_on():
    flash = Flash()
    store = flash.store()
    store.put("settings", b"old")
    journal = store.start(LARGE, LARGE.State().cells(), [])
    step = [(("x" * 1000,), [(0, 1)])]
    with pytest.raises(GameFull):
        for _ in range(200):
            journal.append(step)
    assert journal.length > 150
    assert journal.cells[0] == 7 + journal.length - 1
    store.put("settings", b"new")
    for _ in range(200):
        journal.undo()
        journal.redo()
    assert flash.store().running(LARGE).cells == journal.cells
    store.retire(LARGE)
    assert flash.store().past(LARGE)[0].length == journal.length
    store.start(LARGE, LARGE.State().cells(), []).append(step)
    assert flash.store().get("settings") == b"new"


def test_what_cannot_fit_is_refused_before_any_write():
    flash = Flash()
    store = flash.store()
    store.start(SMALL, [0] * 12, points())
    store.retire(SMALL)
    journal = store.start(SMALL, [0] * 12, points())
    for number in range(VALUE_LIMIT):
        store.put(f"value {number}", b"kept")
    images, huge = flash.images(), random.Random(0).randbytes(200_000)
    refused = [
        (GameFull, lambda: store.put("value 0", huge)),
        (GameFull, lambda: store.put("one too many", b"")),
        (GameFull, lambda: store.start(SMALL, [0] * 12, points(), huge)),
        (ValueError, lambda: store.put("n" * 33, b"")),
        (ValueError, lambda: journal.append(points() * 500)),
        (ValueError, lambda: store.retire(LARGE)),
    ]
    for error, action in refused:
        with pytest.raises(error):
            action()
    assert flash.images() == images
    journal.append(points())
    assert (flash.store().running(SMALL).length, len(store.past(SMALL))) == (2, 1)


@pytest.mark.parametrize("rules", [anomalia, spacecorp], ids=lambda rules: rules.NAME)
def test_a_usual_game_wears_no_sector_more_than_the_manual_says(rules):
    flash = Flash()
    store = flash.store()
    flash.wear.clear()
    play(store, rules, 600, DECK if rules is spacecorp else b"")
    store.retire(rules)
    assert flash.wear.total() <= 145
    assert max(flash.wear.values()) <= 55


def test_a_longer_file_holds_more():
    flash = Flash(save=blank_save({}).ljust(1024 * 1024, b"\xff"))
    store = flash.store()
    store.put("large", bytes(200_000))
    for name in "abc":
        store.start(toy_rules(name, fresh=[0] * 250), [0] * 250, [])
    assert flash.store().get("large") == bytes(200_000)
