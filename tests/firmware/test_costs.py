"""What makes the box fast, counted without a clock. `orrery bench` measures the times."""

import pytest

from orrery.games import RULES
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from orrery.sim.player import Player
from support.boxes import in_game, play
from support.long_games import play as play_long_game

FRAME = 240 * 240 * 2
each_game = pytest.mark.parametrize("game", RULES)


def cost(player, key):
    """Bytes on the display's wire, flash writes, and erases."""
    box = player.box
    before = box.hardware.wire_bytes, box.flash.programs, box.flash.erases
    player.press(key)
    return box.hardware.wire_bytes - before[0], box.flash.programs - before[1], box.flash.erases - before[2]


@each_game
@pytest.mark.parametrize(
    ("before", "key", "most_bytes", "writes"),
    [
        ("", "right", FRAME // 3, 1),
        ("press right", "right", FRAME // 3, 1),
        ("", "down", FRAME // 3, 0),
        ("press right", "undo", FRAME // 2, 1),
        ("", "menu", FRAME * 1.02, 0),
        ("press menu", "down", FRAME // 2, 0),  # Two entries, and the hint below them.
        ("press menu", "back", FRAME * 1.02, 0),
    ],
)
def test_a_press_sends_what_changed_and_writes_once_at_most(game, before, key, most_bytes, writes):
    sent, written, erased = cost(play(in_game(game), before), key)
    assert 0 < sent <= most_bytes
    assert (written, erased) == (writes, 0)


@each_game
def test_a_box_at_rest_sends_and_writes_nothing(game):
    box = play(in_game(game), "wait 21000").box
    before = box.hardware.wire_bytes, box.flash.programs
    box.run(60_000)
    assert (box.hardware.wire_bytes, box.flash.programs) == before


@each_game
def test_starting_pressing_and_undoing_read_no_more_in_a_long_game(game, monkeypatch):
    def bytes_read(length):
        flash = Flash()
        play_long_game(flash.store(), RULES[game], length)
        flash.store().make_room()
        player = play(Player(SimulatedBox(language="en", data=flash)), f"choose {game}")
        sizes, read = [], flash.read
        monkeypatch.setattr(flash, "read", lambda start, end: sizes.append(end - start) or read(start, end))
        play(player, "power-cut; press right undo undo")
        return sum(sizes)

    assert bytes_read(6000) <= bytes_read(600) + 2048


@each_game
def test_screens_that_are_seldom_opened_leave_the_heap_again(game):
    player = play(in_game(game), "press menu; choose History")
    assert [name for name in player.box.runtime.modules if "history." in name]
    play(player, "press back back")
    assert [name for name in player.box.runtime.modules if "history." in name] == []


@each_game
def test_making_room_leaves_no_code_in_the_heap(game):
    player = in_game(game)
    in_play = set(player.box.runtime.modules)
    while not player.box.table.store.wants_room:
        player.press("right")
    player.wait(5000)
    assert not player.box.table.store.wants_room
    assert [name for name in player.box.runtime.modules.keys() - in_play if game not in name] == []


@each_game
@pytest.mark.parametrize("keys", ["right", "right down"])
def test_a_table_that_never_pauses_gets_room_between_presses(game, keys):
    player = in_game(game)
    box = player.box
    store, journal, was_home = box.table.store, box.table.journal, []
    make_room, length, cells = store.make_room, journal.length, sum(journal.cells)
    store.make_room = lambda: was_home.append(box.dialog.is_home) or make_room()
    for _ in range(300):
        player.press(*keys.split())
    assert was_home and all(was_home)
    assert sum(journal.cells) == cells + 300
    assert journal.length == length + (1 if keys == "right" else 300)  # A run stays one step.


def test_an_animation_gives_way_to_the_next_key():
    player = in_game("spacecorp")
    steady = player.box.lights()
    player.box.table.animate(([0xFFFFFF] * 16 for _ in range(1000)), 50)
    player.wait(200)
    assert player.box.lights() != steady
    player.press("down")
    assert (player.box.lights(), player.box.dialog.selected) == (steady, 1)
