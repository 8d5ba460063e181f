import dataclasses
import random

import pytest
from PIL import Image, ImageDraw

from orrery.boards import BOARD_NAMES, load_board
from orrery.sim.box import SimulatedBox
from support.boxes import in_game


@pytest.mark.parametrize("board", BOARD_NAMES)
@pytest.mark.parametrize("game", ["anomalia", "spacecorp"])
def test_painting_only_the_changes_gives_the_same_picture_as_painting_all(board, game):
    player, chance = in_game(game, board), random.Random(1)
    screen = player.box.loop.screen
    for _ in range(60):
        player.press(chance.choice(["ok", "ok", "down", "down", "up", "right", "menu", "back"]))
        stepwise, patches = player.box.picture(), list(screen.shown)
        covered = Image.new("1", stepwise.size)
        for (x, y, width, height), _ in patches:
            assert not covered.crop((x, y, x + width, y + height)).getbbox(), "patches overlap"
            ImageDraw.Draw(covered).rectangle((x, y, x + width - 1, y + height - 1), 1)
        screen.display.fill(0, 0, *stepwise.size, player.box.loop.layout.paper)
        screen.shown = []
        screen.show(patches)
        assert player.box.picture() == stepwise


@pytest.mark.parametrize(
    ("name", "rotation", "rowstart"),
    [
        ("waveshare-lcd13", 0, 80),
        ("waveshare-lcd13", 90, 80),
        ("waveshare-lcd13", 180, 0),
        ("pimoroni-display2", 90, 0),
        ("breadboard-oled", 180, 0),
    ],
)
def test_a_panel_mounted_another_way_shows_the_same_picture(name, rotation, rowstart):
    usual = load_board(name)
    turned = dataclasses.replace(
        usual,
        display=dataclasses.replace(usual.display, rotation=rotation, rowstart=rowstart),
        source=usual.source + f"DISPLAY.update(rotation={rotation}, rowstart={rowstart})\n",
    )
    assert SimulatedBox(turned).picture() == SimulatedBox(usual).picture()


@pytest.mark.parametrize("look", ["normal", "panel"])
def test_glyphs_that_the_build_has_coloured_equal_those_that_the_box_colours(look, monkeypatch):
    box = SimulatedBox()
    screen, look = box.loop.screen, getattr(box.loop.layout, look)
    font = screen.fonts.normal
    codes = bytes(
        code for code in range(32, len(font.widths)) if font.coloured_at(look, ((0, bytes([code])),))
    )
    assert set(screen.fonts.encode(" Az?…◀é")) <= set(codes)

    def picture():
        screen.display.fill(0, 0, 240, 240, 0)
        for row, start in enumerate(range(0, len(codes), 11)):
            screen.write(0, row * font.height, font, look, (row, codes[start : start + 11]))
        return box.picture()

    by_the_build = picture()
    monkeypatch.setattr(font, "coloured_at", lambda *_: None)
    assert picture() == by_the_build


def test_text_and_scores_are_large_enough_for_arms_length():
    box = in_game().box
    screen, layout = box.loop.screen, box.loop.layout
    for font, letters, least in ((screen.fonts.normal, b"hg", 18), (screen.fonts.large, b"8", 28)):
        screen.display.fill(0, 0, 240, 240, layout.paper)
        screen.write(0, 0, font, layout.normal, (0, letters))
        _, top, _, bottom = box.picture().convert("L").point(lambda level: level > 60).getbbox()
        assert bottom - top >= least


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("aaaa aaaa aaaa", ["aaaa aaaa", "aaaa"]),
        ("aaaaaa/aaaaaa", ["aaaaaa/", "aaaaaa"]),
        ("aaaaaa-aaaaaa", ["aaaaaa-", "aaaaaa"]),
        ("aaaaaaaa -9999", ["aaaaaaaa", "-9999"]),
        ("a" * 14, ["a" * 10, "a" * 4]),
        ("aaaaa aaaa ?", ["aaaaa", "aaaa ?"]),
        ("a\na", ["a", "a"]),
    ],
)
def test_lines_break_where_a_reader_expects(words, lines):
    font = SimulatedBox().loop.screen.fonts.normal
    assert font.wrap(words.encode(), font.width(b"a" * 10)) == [line.encode() for line in lines]
