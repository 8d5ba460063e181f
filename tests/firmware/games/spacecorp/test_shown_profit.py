"""No screen's ok moves profit that it does not show, or that the box was never told.

Every monkey checks that, and so does each of the model's evenings. These start where profit moves.
For a long run: PYTHONPATH=tests python tests/firmware/games/spacecorp/test_shown_profit.py SEEDS
"""

import itertools
import random
import sys

import pytest

from orrery.assets.phrases import LANGUAGES
from orrery.boards import REFERENCE_BOARD
from support.boxes import box_module, show
from support.made_up_tables import TABLES_WITH_TERMS, row
from support.shown_profit import ProfitWatcher
from support.spacecorp_box import at_set_up, playing

_CARDS = ["Luna", "Ceres/Titan", "Discovery & Contract 2", "Av/PS & All Offers", "A/SC* & Offers 1&2"] * 3
_WORDY = "Sample Survey: a made-up condition that is long enough to fill three lines"
_TABLES = TABLES_WITH_TERMS | {
    "contracts": [each | {"text": _WORDY} for each in TABLES_WITH_TERMS["contracts"]],
    "site_actions": TABLES_WITH_TERMS["site_actions"] + [row(None, "Empty", _WORDY, 1, when=["empty"])],
}
_KEYS = {"ok": 44, "down": 20, "up": 10, "right": 14, "left": 2, "menu": 6, "back": 7}
# These leave the game, or its language.
_AVOIDED = ("new_game", "other_game", "settings", "stop_game", "history", "rules", "edit_deck")
WAYS = ("deck", "table", "score")
BOXES = list(itertools.product(WAYS, (True, False), (REFERENCE_BOARD, "breadboard-oled")))


def pressed_at_random(way, has_tables, board, seed, presses):
    chance, tables = random.Random(seed), _TABLES if has_tables else None
    solo = at_set_up(_CARDS if way == "deck" else None, board, LANGUAGES[seed % 3], seed, tables)
    solo.choose("Start")
    solo.press(*["right"] * chance.choice((0, 1, 1, 2, 2)))
    solo.follow("OK", "My deck" if way == "deck" else "Table cards")
    solo.go_home()
    player, box = ProfitWatcher(solo.box, tables), solo.box
    for key in chance.choices(list(_KEYS), list(_KEYS.values()), k=presses):
        dialog = box.dialog
        label = dialog.entries[dialog.selected].label if len(dialog.entries) else None
        tells_a_card = label == "tell_its_card" or dialog.ok == "key_its_card"
        if key == "ok" and (label in _AVOIDED or (way == "score" and tells_a_card)):
            key = "menu" if dialog.is_home else "down"
        player.press(key)
    return player


@pytest.mark.parametrize(("way", "has_tables", "board"), BOXES)
def test_ok_moves_only_profit_that_is_shown_and_was_told(way, has_tables, board):
    seed = BOXES.index((way, has_tables, board))
    assert pressed_at_random(way, has_tables, board, seed, 250).screens_that_moved_profit


def _paying_dialog(event, dialog):
    player = ProfitWatcher(playing().box)
    show(player, dialog(box_module(player, "ui.dialogs")))
    player.box.dialog.use_ok = lambda: bool(player.box.table.play(event))
    return player


@pytest.mark.parametrize("shown", [("radiation",), ("profit_moved", "competition", 1), ("teracredits", 1)])
def test_a_hidden_amount_or_side_is_noticed(shown):
    player = _paying_dialog(("profit", "player", 1, "edge"), lambda ui: ui.Number("edge", prompt=shown))
    player.press("right")
    with pytest.raises(AssertionError, match=r"player \+1T"):
        player.press("ok")


def test_a_guess_is_noticed_although_it_is_shown():
    shown = ("profit_moved", "competition", 3)
    player = _paying_dialog(("era", 3), lambda ui: ui.Number("best_production", 3, prompt=shown))
    with pytest.raises(AssertionError, match="nobody told the box"):
        player.press("ok")


if __name__ == "__main__":
    screens = set()
    for seed in range(int(sys.argv[1])):
        try:
            screens |= pressed_at_random(*BOXES[seed // 3 % len(BOXES)], seed, 500).screens_that_moved_profit
        except AssertionError as error:
            print(seed, BOXES[seed // 3 % len(BOXES)], error, flush=True)
    print(sorted(screens))
