"""Whatever goes wrong, the game is kept and the box says what happened."""

import pytest

from orrery.games import RULES
from orrery.saves import BLANK_NVM, SAVE_SIZE
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash, PowerCut
from orrery.sim.player import Player
from orrery_box.storage import STEP_LIMIT
from support.boxes import in_game, key_number, play, score, start_game
from support.long_games import play as play_long_game

SCOREBOARD = "lib/orrery_box/games/anomalia/scoreboard.py"


def with_a_flaw(flaw, **options):
    """A box whose scoreboard runs this line once the first player has 3 SP."""
    player = in_game(strict=False, **options)
    start = b"def home(table: Table[State]) -> Steps:\n"
    source = player.box.files[SCOREBOARD]
    assert start in source
    player.box.files[SCOREBOARD] = source.replace(
        start, start + b"    if table.state.players[0].points == 3: " + flaw + b"\n"
    )
    player.box.power_cut()
    return play(player, "press right right; wait 3000; press right")


def test_a_crash_shows_a_plain_screen_and_keeps_its_traceback():
    player = with_a_flaw(b"1 // 0")
    player.expect("The game is saved")
    assert b"ZeroDivisionError" in player.box.flash.store().get("crash")
    assert player.box.flash.store().running(RULES["anomalia"]).length == 3


def test_after_a_passing_fault_the_game_goes_on():
    player = with_a_flaw(b"table.store.get('crash') or [][0]")
    play(player, "choose Back to the game; press right")
    assert score(player.box) == 4


RUNS_OUT_ONCE = b"table.keys.seen and bytes(2**60)"


def test_after_a_lack_of_memory_the_game_goes_on_from_a_restart():
    player = with_a_flaw(RUNS_OUT_ONCE)
    loop = player.box.loop
    play(player, "choose Back to the game")
    assert (player.box.loop is loop, player.box.dialog.is_home, score(player.box)) == (False, True, 3)


def test_that_restart_waits_for_the_macropads_knob_which_would_start_the_bootloader():
    box = with_a_flaw(RUNS_OUT_ONCE, board="macropad").box
    knob = [key.pin for key in box.board.keys].index("BUTTON")
    box.run(500)
    box.contact(knob, True)
    box.run(1000)
    assert box.hardware.reset_reason == "POWER_ON"
    box.contact(knob, False)
    box.run(200)
    assert (box.hardware.reset_reason, box.dialog.is_home, score(box)) == ("SOFTWARE", True, 3)


def test_a_lack_of_memory_says_that_the_open_question_is_lost_and_is_kept_for_the_doctor():
    player = with_a_flaw(RUNS_OUT_ONCE)
    player.expect("A question that was open is lost")
    assert b"MemoryError" in player.box.flash.store().get("crash")


def test_without_memory_for_the_faults_screen_the_box_restarts_and_then_says_so():
    player = with_a_flaw(
        b"table.store.get('crash') or setattr(table, 'stand_up', lambda: bytes(2**60)) or bytes(2**60)"
    )
    play(player, "wait 9000; expect A question that was open is lost; choose Back to the game")
    assert b"no memory" in player.box.flash.store().get("crash")
    assert (player.box.dialog.is_home, score(player.box)) == (True, 3)


@pytest.mark.parametrize("flaw", [b"1 // 0", b"__import__('time').sleep(9)"], ids=["crash", "hang"])
def test_a_fault_that_repeats_has_ways_out(flaw):
    player = with_a_flaw(flaw)
    play(player, "expect A fault; choose Back to the game; expect A fault; choose Undo")
    assert score(player.box) == 2
    play(player, "press right; choose Put the game away; choose Put the game away; expect SpaceCorp")
    assert len(player.box.flash.store().past(RULES["anomalia"])) == 1


def test_the_watchdog_notes_a_hang():
    box = with_a_flaw(b"__import__('time').sleep(9)").box
    assert box.hardware.reset_reason == "WATCHDOG"
    assert b"watchdog" in box.flash.store().get("crash")


def test_a_restart_by_a_computer_is_no_hang():
    box = in_game().box
    box.files = box.files | {
        "code.py": b"import microcontroller, supervisor\n"
        b"microcontroller.cpu.reset_reason, supervisor.runtime.run_reason = 'WATCHDOG', 'REPL_RELOAD'\n"
        + box.files["code.py"]
    }
    box.power_cut()
    assert (box.dialog.is_home, box.flash.store().get("crash")) == (True, None)


def test_a_cut_while_an_action_is_written_leaves_the_screen_without_it():
    player = in_game()
    before = player.box.picture()
    player.box.flash.cut_after(0)
    with pytest.raises(PowerCut):
        player.press("right")
    assert player.box.picture() == before


def test_a_damaged_record_is_told_and_the_game_resumes_before_it():
    player = play(in_game(), "press right; wait 2500; press right right; wait 2500")
    player.press("down", "right")
    box = player.box
    end = len(box.flash.images()[1].rstrip(b"\xff"))
    box.flash.program(end - 5, bytes([box.flash.nvm[end - 5] ^ 0x10]))
    box.power_cut()
    play(player, "expect A record was damaged; press ok")
    assert [seat["points"] for seat in box.state()["players"].values()] == [3, 0, 0, 0, 0]


def test_an_unreadable_save_is_erased_only_on_a_confirmed_wish():
    flash = Flash.from_images(b"\x55" * SAVE_SIZE, BLANK_NVM)
    player = play(Player(SimulatedBox(data=flash)), "expect cannot be read; press ok ok menu undo back")
    assert flash.erases == flash.programs == 0
    play(player, "press ok; choose Erase everything; choose English")
    assert start_game(player, "spacecorp").box.state()


def test_a_game_from_a_later_release_is_left_untouched_and_the_other_still_plays():
    box = in_game().box
    rules = "lib/orrery_rules/anomalia/__init__.py"
    box.files[rules] += b"WORDS = WORDS[:-1]\n"
    box.power_cut()
    images = box.flash.images()
    player = play(Player(box), "expect A newer Orrery; press ok")
    assert box.flash.images() == images
    assert start_game(player, "spacecorp").box.state()["game"] == "spacecorp"


def test_a_full_game_says_so_and_is_kept():
    flash = Flash()
    play_long_game(flash.store(), RULES["anomalia"], STEP_LIMIT)
    player = play(Player(SimulatedBox(language="en", data=flash)), "choose Anomalia")
    before = player.box.state()
    play(player, "press right; expect no room for another action; press ok")
    assert player.box.state() == before
    player.press("undo")
    assert player.box.table.journal.length == STEP_LIMIT - 1


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
def test_ok_held_at_power_on_leaves_the_drive_to_the_computer(board):
    player = play(in_game(board=board), "press right")
    box = player.box
    assert not box.hardware.drive_is_shared
    assert not box.hardware.autoreload
    box.contact(key_number(box, "ok"), True)
    box.power_cut()
    box.contact(key_number(box, "ok"), False)
    play(player, "wait 100; expect Drive mode")
    assert box.hardware.drive_is_shared
    player.choose("Restart")
    assert score(box) == 1


@pytest.mark.parametrize(
    ("before", "key"),
    [
        ("", "right"),
        ("press right right", "right"),
        ("press menu; choose Produce; press right right", "ok"),
        ("", "ok"),
    ],
)
@pytest.mark.parametrize("times", [1, 2])
def test_a_press_that_finds_no_room_at_first_counts_once_and_shows_no_fault(before, key, times):
    usual, short = (play(in_game("spacecorp"), before) for _ in range(2))
    module = short.box.runtime.modules["orrery_box.table"]
    changes_between = module.changes_between

    failures = []

    def failing(*cells):
        failures.append(cells)
        if len(failures) == times:
            module.changes_between = changes_between
        raise MemoryError

    module.changes_between = failing
    for player in (usual, short):
        play(player, f"press {key}; wait 2500")
    assert module.changes_between is changes_between
    assert (short.box.state(), short.box.screen_text()) == (usual.box.state(), usual.box.screen_text())


def test_a_screen_that_finds_no_room_after_a_write_opens_at_the_second_try():
    player = with_a_flaw(b"table.notes.get('tried') or table.notes.update(tried=True) or bytes(2**60)")
    assert (player.box.table.notes["tried"], player.box.dialog.is_home, score(player.box)) == (True, True, 3)
    assert player.box.flash.store().get("crash") is None


def test_an_objection_still_shows_what_it_pays_if_that_found_no_room_at_first():
    usual, short = (play(in_game("spacecorp"), "press ok back") for _ in range(2))
    table, shown = short.box.table, ""

    def failing_once(*_):
        del table.trial
        raise MemoryError

    for _ in usual.box.dialog.entries:
        table.trial = failing_once
        assert play(short, "press down").box.screen_text() == play(usual, "press down").box.screen_text()
        shown += short.box.screen_text()
    assert "You +2" in shown


def test_a_press_that_finds_no_room_once_it_is_written_does_not_count_twice():
    player = in_game(strict=False)
    journal = player.box.table.journal
    replay = journal.replay

    def failing_once(packet):
        journal.replay = replay
        raise MemoryError

    journal.replay = failing_once
    play(player, "press right; expect The game is saved; power-cut")
    assert score(player.box) == 1
