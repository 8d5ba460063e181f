"""The screens that every game shares."""

import re

import pytest

from orrery.boards import BOARD_NAMES
from orrery.script import run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player
from orrery_box.ui.dialogs import plain
from support.boxes import SCRIPTS, in_game, play, score, start_game

SETTINGS = "press menu; choose Settings; "


def test_a_new_box_asks_for_its_language_once():
    player = play(Player(SimulatedBox()), "expect Français; choose Deutsch; expect Einstellungen")
    play(player, "power-cut; expect Einstellungen")
    assert player.box.state() is None


def test_a_new_boxs_lights_stay_steady():
    player = in_game()
    frames = []
    for _ in range(50):
        player.wait(200)
        frames.append(player.box.lights())
    assert frames == frames[:1] * 50


def test_changing_the_language_keeps_the_game_and_repaints_every_word():
    player = play(in_game(), "press right; " + SETTINGS + "choose Language; choose Français; wait 2500")
    french = play(in_game(language="fr"), "press right; wait 2500")
    assert score(player.box) == 1
    assert player.box.picture() == french.box.picture()


def test_switching_games_loses_neither_and_loads_only_one():
    player = play(in_game(), "press right right; press menu; choose Switch game")
    play(start_game(player, "spacecorp"), "press right; power-cut")
    assert (player.box.state()["game"], score(player.box)) == ("spacecorp", 1)
    play(player, "press menu; choose Switch game; choose Anomalia")
    assert score(player.box) == 2
    assert [name for name in player.box.runtime.modules if "spacecorp" in name] == []


def test_back_retraces_a_set_up_with_its_answers():
    player = Player(SimulatedBox(language="en"))
    play(
        player,
        "choose Anomalia; choose 4 players; choose Next; set Spirituality 3; press ok back; expect ◀ 3 ▶",
    )
    player.press("back", "back")
    assert player.box.dialog.selected == 1
    play(player, "press back; expect SpaceCorp")


def test_undo_reaches_the_set_up_after_a_cut_and_redo_lasts_until_the_next_action():
    player = play(in_game(), "press right down right up right; power-cut; press undo undo; expect ↶")
    play(player, "press undo undo; expect Nothing to undo; power-cut; press menu; choose Redo")
    assert score(player.box) == 1
    play(player, "press left menu")
    assert "redo" not in [entry.label for entry in player.box.dialog.entries]


def test_a_run_that_comes_back_to_nothing_leaves_no_step():
    player = play(in_game(), "press right right left left")
    assert not player.box.table.journal.can_undo


def test_undo_in_a_half_entered_dialog_only_steps_back():
    player = play(in_game(), "press right ok undo")
    assert (player.box.dialog.is_home, score(player.box)) == (True, 1)


def test_a_running_game_is_dropped_only_on_a_confirmed_wish():
    player = play(in_game(), "press right menu; choose New game; press ok")
    assert score(player.box) == 1
    play(player, "press menu; choose New game; choose Start a new game; power-cut")
    assert score(player.box) == 1


def test_the_history_pages_through_a_long_game_and_back():
    player = in_game()
    for _ in range(40):
        player.press("right", "down", "left", "up")
    play(player, "press menu; choose History")
    first_page = player.box.screen_text()
    player.find("Anomaly")
    assert player.box.dialog.selected < 10
    player.press(*["up"] * 90)
    assert player.box.screen_text() == first_page


def test_past_results_count_wins_and_best_scores():
    player = Player(SimulatedBox(language="en"))
    run_script(SCRIPTS / "anomalia.keys", player, lambda _: None)
    play(
        player,
        "press menu; choose New game; choose Same table; press ok ok ok ok right menu; choose New game",
    )
    play(player, "choose Start a new game; choose Same table; press ok ok ok ok menu; choose Past results")
    play(player, "find unfinished; find 97 : 99 ★ Team; choose The record; expect Rests on 1 finished game")
    play(player, "find Anomaly: 0 wins, best score 97; find Team: 1 win, best score 99")


def test_the_strip_follows_its_settings_and_the_game_does_not():
    player = in_game()
    usual, state = player.box.lights(), player.box.state()
    play(player, SETTINGS + "choose Lights; set Reversed on; press undo")
    assert player.box.lights() == usual[::-1]
    play(player, SETTINGS + "choose Lights; set Strip length 5; power-cut")
    assert (len(player.box.lights()), player.box.state()) == (5, state)
    play(player, SETTINGS + "choose Lights; set Brightness 0; power-cut; expect-lit 0")


@pytest.mark.parametrize("count", [16, 60])
def test_a_white_strip_stays_under_300_milliamperes(count):
    player = play(in_game(), SETTINGS + f"choose Lights; set Strip length {count}; set Brightness 5")
    player.box.table.lights.show([0xFFFFFF] * count)
    assert 250 < sum(map(sum, player.box.lights())) * 20 / 255 <= 300


@pytest.mark.parametrize("board", ["waveshare-lcd13", "macropad"])
def test_the_press_that_wakes_a_dimmed_screen_counts(board):
    player = play(in_game(board=board), "wait 301000")
    assert player.box.dimmed
    player.press("right", "right")
    assert (player.box.dimmed, score(player.box)) == (False, 2)


@pytest.mark.parametrize("board", BOARD_NAMES)
@pytest.mark.parametrize("broken", [None, 1])
def test_the_self_test_names_a_key_that_gives_no_signal(board, broken):
    player = play(in_game(board=board), SETTINGS + "choose Self-test; choose Next")
    box = player.box
    assert [[bool(part) for part in light] for light in box.lights()[:3]] == [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    player.choose("Next")
    for number in set(range(len(box.board.keys))) - {broken}:
        for closed in (True, False):
            box.contact(number, closed)
            box.run(60)
    player.wait(9000)
    player.expect(f"wires. [{box.board.keys[broken].label}]" if broken else "Every key works")
    player.press("ok")
    assert (box.dialog.is_home, score(box)) == (True, 0)


def test_the_first_screen_offers_no_key_that_does_nothing():
    assert not Player(SimulatedBox(language="en")).shows("Menu")


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
@pytest.mark.parametrize("lines", range(3, 20))
def test_a_long_text_loses_no_line_and_leaves_none_alone(board, lines):
    player = in_game(board=board)
    words = [f"word{number}" for number in range(lines)]
    notice = player.box.runtime.modules["orrery_box.shell.menus"].notice
    player.box.loop.navigator.go(notice("rules", plain("first"), plain("\n".join(words))))
    player.press("up")
    pages = [re.findall(r"word\d+", player.box.screen_text())]
    while player.box.dialog.next_start:
        player.press("down")
        pages.append(re.findall(r"word\d+", player.box.screen_text()))
    assert [word for page in pages for word in page] == words
    assert 1 not in map(len, pages)


def test_switching_to_the_same_game_leaves_an_open_question_with_its_player():
    player = play(in_game(), "press down down ok")
    question = player.box.screen_text()
    play(player, "press menu; choose Switch game; choose Anomalia")
    assert player.box.screen_text() == question
