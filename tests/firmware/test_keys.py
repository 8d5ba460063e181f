"""Real fingers and bad switches."""

import pytest

from orrery.boards import BOARD_NAMES
from support.boxes import in_game, key_number, score

FOUR_KEYS = "pimoroni-display2"


def contacts(box, *timeline):
    """(key, down, then so many ms)."""
    for action, closed, ms in timeline:
        box.contact(key_number(box, action), closed)
        box.run(ms)


@pytest.mark.parametrize("board", BOARD_NAMES)
def test_every_logical_key_can_be_made(board):
    player = in_game(board=board)
    player.press("right", "right", "left", "down", "down", "up")
    assert (score(player.box), player.box.dialog.selected) == (1, 1)
    player.press("undo", "menu")
    assert (score(player.box), player.box.dialog.title) == (0, "menu")
    player.press("back")
    assert player.box.dialog.is_home
    player.press("ok")
    assert not player.box.dialog.is_home


@pytest.mark.parametrize("bounce_ms", [1, 3, 8, 20])
def test_a_bouncing_key_counts_once(bounce_ms):
    box = in_game().box
    contacts(
        box, *[("right", closed, bounce_ms) for closed in (True, False, True, False)], ("right", True, 80)
    )
    contacts(
        box, *[("right", closed, bounce_ms) for closed in (False, True, False, True)], ("right", False, 99)
    )
    assert score(box) == 1


def test_fast_presses_all_count_even_while_the_box_is_busy():
    box = in_game().box
    for closed in [True, False] * 25:
        box.contact(key_number(box, "right"), closed)
        box.hardware.ms += 35
    box.run(100)
    assert score(box) == 25


def test_a_release_lost_in_a_full_queue_does_not_repeat_for_ever():
    box = in_game().box
    contacts(box, ("right", True, 50))
    for closed in [False, True] * 40 + [False]:
        box.contact(key_number(box, "right"), closed)
        box.hardware.ms += 35
    box.contact(key_number(box, "right"), False)
    box.run(5000)
    assert score(box) == 33  # The queue holds 64 events, and the last of them is a press.


def test_holding_repeats_speeds_up_and_is_one_undo_step():
    player = in_game()
    player.hold("right", 1500)
    slow = score(player.box)
    player.press("undo")
    assert score(player.box) == 0
    player.hold("right", 3000)
    assert score(player.box) > max(30, 2 * slow + 5)
    player.expect(f"+{score(player.box)}")


def test_a_stuck_key_stops_and_leaves_the_others_working():
    player = in_game()
    contacts(player.box, ("right", True, 50_000))
    assert score(player.box) == 151
    player.press("undo", "left")
    assert score(player.box) == -1
    player.box.power_cut()
    player.wait(5000)
    assert score(player.box) == -1


def test_a_stuck_shift_key_does_not_turn_minus_into_undo():
    player = in_game(board=FOUR_KEYS)
    player.press("right")
    contacts(player.box, ("down", True, 10_000))
    player.press("back", "left", "left")
    assert score(player.box) == -1


def test_a_long_press_does_not_fire_the_short_one_too():
    player = in_game("spacecorp", FOUR_KEYS)
    length = player.box.table.journal.length
    player.hold("ok", 1500)
    assert player.box.table.journal.length == length
    player.hold("down", 1500)
    assert (player.box.dialog.title, player.box.dialog.selected) == ("menu", 0)


def test_overlapping_fingers_are_two_presses_and_no_chord():
    box = in_game(board=FOUR_KEYS).box
    contacts(box, ("down", True, 60), ("left", True, 20), ("down", False, 40), ("left", False, 60))
    assert [player["points"] for player in box.state()["players"].values()] == [0, -1, 0, 0, 0]


def test_the_encoder_changes_the_score_by_each_click():
    box = in_game(board="macropad").box
    for clicks in (5, -2):
        box.turn(clicks)
        box.run(50)
    assert score(box) == 3


def test_a_hold_across_the_tick_counters_wrap_is_like_any_other():
    usual, wrapping = in_game(), in_game()
    wrapping.wait(65536 - 700 - wrapping.box.hardware.ms)
    for player in (usual, wrapping):
        player.hold("right", 1500)
    assert wrapping.box.hardware.ticks() < 1000
    assert score(wrapping.box) == score(usual.box)


def test_twelve_hours_with_a_press_now_and_then():
    player = in_game()
    for _ in range(12):
        player.wait(3600 * 1000)
        player.press("right")
    assert (score(player.box), player.box.hardware.reset_reason) == (12, "POWER_ON")


def test_a_bounce_does_not_cut_a_long_press_short():
    box = in_game(board="pimoroni-display2").box
    number = next(number for number, key in enumerate(box.board.keys) if key.long == "menu")
    for closed, ms in ((True, 3), (False, 3), (True, 700), (False, 100)):
        box.contact(number, closed)
        box.run(ms)
    assert box.dialog.title == "menu"
