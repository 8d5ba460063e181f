"""No answer is thrown away, and no picture hides a player."""

import pytest

from orrery.boards import BOARD_NAMES
from orrery.errors import OrreryError
from orrery.script import parse_script, run_script
from orrery_box.ui.dialogs import plain
from support.boxes import box_module, in_game, play, score, show

COLOURS = ("purple", "red", "green", "orange", "yellow")
each_layout = pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])


def with_dialogs(board="waveshare-lcd13"):
    player = in_game(board=board)
    return player, box_module(player, "ui.dialogs")


def test_ok_ticks_a_tick_box_and_the_last_entry_confirms():
    player, dialogs = with_dialogs()
    answers = show(player, dialogs.Form("menu", [dialogs.tick(colour) for colour in COLOURS], ok="done"))
    play(player, "expect Tick; choose Red; choose Green; choose Red")
    assert answers == []
    player.choose("Done")
    assert answers == [[0, 0, 1, 0, 0]]


@pytest.mark.parametrize("board", BOARD_NAMES)
@pytest.mark.parametrize("prompt", [None, "Who?", "Who of you was at war in this round?"])
def test_a_form_hides_no_player(board, prompt):
    player, dialogs = with_dialogs(board)
    ticks = [dialogs.tick(colour, colour=colour, hint="guidance_hint") for colour in COLOURS]
    show(player, dialogs.Form("menu", ticks, prompt=prompt and plain(prompt), result=sum, ok="done"))
    for words in (*COLOURS, "done"):
        player.expect(words)


def test_ok_shows_the_rest_of_a_page_before_it_leaves():
    player, dialogs = with_dialogs()
    answers = show(player, dialogs.Page("rules", [plain(f"line {number}.") for number in range(10)]))
    play(player, "expect More; press ok; expect line 9.")
    play(player, "press back; expect line 0.; press ok")
    assert answers == []
    player.press("ok")
    assert answers == [None]


def test_the_rules_can_be_read_in_the_middle_of_a_question():
    player, dialogs = with_dialogs()
    answers = show(player, dialogs.Number("menu"), dialogs.Number("menu"))
    play(player, "enter 3; press right right menu; choose Rules; press ok menu back right ok")
    assert answers == [3, 3]


def test_a_question_is_dropped_once_the_game_has_changed_behind_it():
    player, dialogs = with_dialogs()
    player.press("right")
    show(player, dialogs.Number("menu"))
    play(player, "press menu; choose Undo")
    assert (player.box.dialog.is_home, score(player.box)) == (True, 0)


@pytest.mark.parametrize(("name", "selected", "back_is_home"), [("", 0, False), ("loop", 1, True)])
def test_dialogs_are_one_screen_by_their_name_and_not_by_their_title(name, selected, back_is_home):
    player, dialogs = with_dialogs()
    entries = [dialogs.Entry(colour) for colour in COLOURS]
    show(player, *[dialogs.Menu("menu", entries, name=name) for _ in range(2)])
    player.press("down", "ok")
    assert player.box.dialog.selected == selected
    player.press("back")
    assert player.box.dialog.is_home == back_is_home


def test_a_number_steps_along_its_track():
    player, dialogs = with_dialogs()
    track = (6, 7, 8, 10, 12, 15, 20)
    answers = show(player, *[dialogs.Number("menu", 8, values=track, stride=3) for _ in range(3)])
    play(player, "press right ok; press up ok")
    with pytest.raises(OrreryError, match="track"):
        player.enter(9)
    player.enter(20)
    assert answers == [10, 15, 20]


@each_layout
def test_a_result_is_one_picture_with_its_reasons_one_key_away(board):
    player = in_game(board=board)
    result = box_module(player, "ui.result")
    rows = [result.Row(colour, colour, "⚡", "sto", "sts", plain("●●⊕○🔒")) for colour in COLOURS]
    answers = show(player, *[result.Result("menu", rows, [plain("Because.")], "done", "wrong") for _ in "ab"])
    for words in (*COLOURS, "STO→STS", "done"):
        player.expect(words)
    play(player, "press down; expect Because.; press up ok right")
    assert answers == [None, "wrong"]


@each_layout
def test_a_checklist_loses_no_task_however_long(board):
    player = in_game(board=board)
    checklist = box_module(player, "ui.checklist")
    texts = [
        " ".join(f"w{task}x{word}" for word in range(size)) for task, size in enumerate((1, 40, 3, 9, 2))
    ]
    show(player, checklist.Checklist("menu", [checklist.Task("⚑", plain(text), 12) for text in texts]))
    words = player.box.screen_text().split()
    while player.box.dialog.has_more:
        player.press("ok")
        words += player.box.screen_text().split()
    assert [word for word in words if word.startswith("w")] == " ".join(texts).split()


def test_presses_counts_from_the_scripts_start_with_each_repeat():
    player, lines = in_game(), []
    run_script(parse_script(["presses", "press down up", "hold right 1500", "presses"]), player, lines.append)
    assert score(player.box) > 5
    assert lines == ["presses 0", f"presses {2 + score(player.box)}"]


def test_a_refused_form_opens_again_as_it_was_filled_in():
    player, dialogs = with_dialogs()

    def flow(table):
        table.play(("spirituality", "purple", (yield dialogs.Number("menu", 1, 1, 6))))

    player.box.loop.navigator.go(flow)
    play(player, "enter 5; expect Not possible; press ok; expect ◀ 5; press left ok")
    assert player.box.state()["players"]["purple"]["spirituality"] == 4


@pytest.mark.parametrize("count", range(5, 10))
def test_a_menus_rows_keep_their_height_as_the_hints_change(count):
    player, dialogs = with_dialogs()
    hints = (None, plain("Short"), plain("A hint that is long enough for two lines"))
    show(player, dialogs.Menu("menu", [dialogs.Entry("red", hint=hints[row % 3]) for row in range(count)]))
    heights = set()
    for _ in range(count):
        heights |= {area[3] for area, (_, details) in player.box.loop.screen.shown if "red" in details}
        player.press("down")
    assert len(heights) == 1


@each_layout
def test_ok_does_not_take_a_number_that_was_never_told(board):
    player, dialogs = with_dialogs(board)
    fields = [dialogs.Field("red", 0), dialogs.Field("green", None, values=(6, 8, 30, 57, 60))]
    answers = show(player, dialogs.Form("menu", fields, result=sum), dialogs.Number("menu", None, 1, 9))
    play(player, "expect ?; press ok ok ok")
    assert answers == []
    play(player, "press left ok ok; expect ?; press up ok")
    assert answers == [[0, 30], 5]
