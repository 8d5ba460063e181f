"""No screen's ok moves SP that it does not show. Every monkey checks that; these start where SP are paid."""

import random

import pytest

from support.anomalia import FIVE, FOUR, THREE
from support.anomalia_box import seated
from support.boxes import box_module, show
from support.shown_points import WatchfulPlayer

TABLES = [
    ("story journeys; goal personal-growth; points red 6; setround 2; round", FOUR, "breadboard-oled", True),
    ("story rivalry; goal leadership; setround 6", FIVE, "waveshare-lcd13", True),
    ("story wars; goal cooperation; setround 2", THREE, "breadboard-oled", False),
    ("story migrations; goal power; setround 8", FIVE, "breadboard-oled", True),
]


def pressed_at_random(table, seed, presses):
    lines, seats, board, guided = table
    player, chance = WatchfulPlayer(seated(lines, seats, board, guided).box), random.Random(seed)
    for key in chance.choices(
        ["ok", "down", "up", "right", "menu", "back"], [42, 22, 12, 14, 6, 4], k=presses
    ):
        if not player.box.dialog.takes_all_keys:
            player.press(key)
    return player


@pytest.mark.parametrize("table", TABLES, ids=[lines.split()[1] for lines, *_ in TABLES])
def test_ok_moves_only_the_sp_that_are_shown(table):
    assert len(pressed_at_random(table, 1, 400).screens_that_paid) >= 3


def test_a_hidden_payment_is_noticed():
    player = WatchfulPlayer(seated().box)
    show(player, box_module(player, "ui.dialogs").Page("rules", ["peace"]))
    player.box.dialog.answer = lambda: player.box.table.play(("points", "red", 7))
    with pytest.raises(AssertionError, match="0 to 7"):
        player.press("ok")
