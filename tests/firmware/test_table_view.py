import pytest

from orrery.assets.phrases import LANGUAGES
from orrery.boards import BOARD_NAMES
from support.anomalia import FOUR
from support.anomalia_box import seated
from support.boxes import in_game, play, score
from support.spacecorp_box import playing


def height_of_first_score(box):
    (x, y, width, height), _ = min(
        (patch for patch in box.loop.screen.shown if patch[1][0].__name__ == "giant_number"),
        key=lambda patch: patch[0][1],
    )
    ink = box.picture().crop((x, y, x + width, y + height)).convert("L").point(lambda level: level > 150)
    _, top, _, bottom = ink.getbbox()
    return bottom - top


def test_five_scores_are_forty_pixels_high_after_twenty_quiet_seconds():
    player = play(in_game(), "hold right 1100; wait 19000; expect Round 1; wait 1500")
    assert not player.shows("Round 1")
    assert height_of_first_score(player.box) >= 40
    play(player, "expect ▶ Purple; expect ○○○○")


@pytest.mark.parametrize("game", ["anomalia", "spacecorp"])
@pytest.mark.parametrize("board", BOARD_NAMES)
def test_the_next_key_acts_as_it_always_does(game, board):
    watched, idle = in_game(game, board), play(in_game(game, board), "wait 21000")
    assert watched.box.picture() != idle.box.picture()
    for player in (watched, idle):
        player.press("right")
    assert score(idle.box) == 1
    assert watched.box.picture() == idle.box.picture()


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("points", [-9999, -12, 123, 9999])
def test_any_score_fits(board, language, points):
    player = in_game(board=board, language=language)
    table = player.box.table
    table.play(*[("points", seat.colour, points) for seat in table.state.players[1:2]])
    player.box.loop.navigator.go()
    player.box.strict = abs(points) < 1000  # A banner has no room for totals of four digits.
    play(player, f"press down; wait 21000; expect {points}")


def test_it_shows_the_competitions_card():
    player = play(in_game("spacecorp"), "press ok; power-cut; wait 21000")
    assert height_of_first_score(player.box) >= 40
    assert player.box.dialog.card.icon in player.box.screen_text()


def test_it_can_be_switched_off():
    player = play(in_game(), "press menu; choose Settings; choose Table view; wait 2500")
    before = player.box.picture()
    assert play(player, "power-cut; wait 30000").box.picture() == before


def test_reminders_that_take_turns_do_not_bring_the_usual_picture_back():
    player = playing(["Offers 1&2"] * 3)
    player.press("ok")
    player.wait(21_000)
    box, painted = player.box, []
    picture = box.picture()
    box.loop.screen.display.show = lambda: painted.append(box.picture())
    player.wait(20_000)
    assert painted and all(each == picture for each in painted)


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
def test_it_keeps_the_round_and_the_era(board):
    play(seated("setround 7", FOUR, board), "wait 21000; expect ▶; expect Round 7 ☀ Light; expect ahead")
    play(seated("setround 7", board=board), "wait 21000; expect ▶; expect 7; expect ☀")
