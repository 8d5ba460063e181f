"""Bytes that changed by themselves, and saves that other releases wrote."""

import pytest

from orrery.saves import SAVE_SIZE
from orrery.sim.flash import Flash
from orrery_box.storage import DamagedRecord, SaveUnusable, erase_save
from orrery_box.storage.file import writing
from orrery_box.storage.file.blocks import BLOCK, CATALOG, SHADOW
from support.storage_model import SMALL, Model, points, toy_rules, view_of

DECK = b"a deck " * 100


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :]


def game_in_the_file(length):
    """Each step names its number, so that a test can find it."""
    flash = Flash()
    store = flash.store()
    store.put("remembered", b"printed values")
    journal = store.start(SMALL, [0] * 12, [], DECK)
    for number in range(1, length):
        journal.append([((f"step {number}",), [(0, 1)])])
    store.make_room()
    return flash, store


def with_damage_at(flash, text):
    """Damages every copy of the text in the file. A word outside WORDS is stored one code higher."""
    save, nvm = flash.images()
    assert text in save
    return Flash.from_images(save.replace(text, flipped(text, 0)), nvm)


def stored(word):
    return bytes(letter + 1 for letter in word.encode())


def test_any_damaged_byte_of_the_log_resumes_from_the_last_good_action():
    flash = Flash()
    journal = flash.store().start(SMALL, [0] * 12, [])
    ends = [len(flash.images()[1].rstrip(b"\xff"))]
    for _ in range(4):
        journal.append(points())
        ends.append(len(flash.images()[1].rstrip(b"\xff")))
    save, nvm = flash.images()
    for at in range(ends[-1] + 3):
        damaged = Flash.from_images(save, flipped(nvm, at))
        store = damaged.store()
        # The tag has a second copy, and a record's last two bytes only tell damage from a cut.
        harmless = at < ends[0] or at >= ends[-1] or any(end - 2 <= at < end for end in ends)
        good = 4 if harmless else sum(end <= at for end in ends[1:])
        assert (store.running(SMALL).cells[0], store.damaged) == (good, not harmless)
        store.running(SMALL).append(points(10))
        store = damaged.store()
        assert (store.running(SMALL).cells[0], store.damaged) == (good + 10, False)


@pytest.mark.parametrize("number", [150, 299], ids=["in the middle", "in the last block"])
def test_a_damaged_block_costs_history_but_not_the_game(number):
    flash = with_damage_at(game_in_the_file(300)[0], stored(f"step {number}"))
    store = flash.store()
    journal = store.running(SMALL)
    assert journal.cells[0] == 299
    first = [step[0][0] for step in list(journal.forward())[1:]]
    assert store.damaged
    assert first == [(f"step {n + 1}",) for n in range(len(first))]
    assert number - 50 < len(first) < number
    for _ in range(5):
        journal.append(points())
    store.make_room()
    journal = flash.store().running(SMALL)
    assert journal.cells[0] == 304
    while journal.can_undo:
        journal.undo()
    assert number <= journal.cells[0] == journal.length - 1 < min(number + 50, 301)
    while journal.can_redo:
        journal.redo()
    assert journal.cells[0] == 304


def test_redo_stops_before_a_damaged_block():
    flash, store = game_in_the_file(300)
    for _ in range(250):
        store.running(SMALL).undo()
    journal = with_damage_at(flash, stored("step 150")).store().running(SMALL)
    while journal.can_redo:
        journal.redo()
    assert 100 < journal.cells[0] < 150


def test_a_damaged_value_is_missing_and_can_be_set_again():
    store = with_damage_at(game_in_the_file(9)[0], b"printed values").store()
    assert (store.get("remembered"), store.damaged) == (None, True)
    store.put("remembered", b"again")
    assert store.get("remembered") == b"again"


def test_a_damaged_deck_is_never_dealt_from_nor_shared():
    store = with_damage_at(game_in_the_file(9)[0], DECK[:30]).store()
    with pytest.raises(DamagedRecord):
        store.running(SMALL).attachment(0, 10)
    assert store.start(SMALL, [0] * 12, [], DECK).attachment(0, 999) == DECK


def test_a_finished_game_with_a_damaged_result_is_left_out():
    flash, store = game_in_the_file(9)
    store.retire(SMALL)
    store.start(SMALL, [3] * 12, [])
    store.retire(SMALL)
    store = with_damage_at(flash, stored("step 8")).store()
    assert [game.cells for game in store.past(SMALL)] == [[3] * 12]
    assert store.damaged


@pytest.mark.parametrize("block", [CATALOG, SHADOW, SHADOW + 1])
def test_the_catalog_and_its_shadow_stand_in_for_each_other(block):
    flash, store = game_in_the_file(9)
    save, nvm = flash.images()
    for offset in (0, 6, 13, 23, 40, 511):
        assert view_of(Flash.from_images(flipped(save, block * BLOCK + offset), nvm).store()) == view_of(
            store
        )


@pytest.mark.parametrize(
    "spoil",
    [
        lambda save: b"\xff" * SAVE_SIZE,
        lambda save: bytes(SAVE_SIZE),
        lambda save: bytes(range(256)) * (SAVE_SIZE // 256),
        lambda save: save[:-4096],
        lambda save: b"",
    ],
    ids=["erased", "zeros", "other", "cut short", "empty"],
)
def test_a_file_that_is_no_save_is_left_untouched(spoil):
    save, nvm = game_in_the_file(9)[0].images()
    flash = Flash.from_images(spoil(save), nvm)
    with pytest.raises(SaveUnusable, match="unreadable"):
        flash.store()
    assert flash.erases == flash.programs == 0


def test_a_newer_format_is_left_untouched_until_it_is_erased(monkeypatch):
    flash, store = game_in_the_file(9)
    with monkeypatch.context() as patch:
        patch.setattr(writing, "VERSION", writing.VERSION + 1)
        store.make_room()
    images = flash.images()
    with pytest.raises(SaveUnusable, match="newer"):
        flash.store()
    assert flash.images() == images
    erase_save(flash.open(), flash.nvm)
    assert view_of(flash.store()) == Model().view()


def test_rules_may_gain_words_and_cells_but_older_rules_leave_such_a_game_alone():
    flash, store = game_in_the_file(9)
    store.retire(SMALL)
    store.start(SMALL, [0] * 12, []).append(points(4))
    later = toy_rules("small", (*SMALL.WORDS, "comet"), [0] * 12 + [-1, 5])
    store = flash.store()
    assert store.past(later)[0].cells == [8] + [0] * 11 + [-1, 5]
    store.running(later).append([(("comet",), [(13, 2)])])
    journal = flash.store().running(later)
    assert journal.cells == [4] + [0] * 11 + [-1, 7]
    assert list(journal.forward()) == [[], points(4), [(("comet",), [(13, 2)])]]

    images = flash.images()
    with pytest.raises(SaveUnusable, match="newer"):
        flash.store().running(SMALL)
    assert flash.images() == images
    store.retire(later)
    assert [len(store.past(rules)) for rules in (SMALL, later)] == [1, 2]
