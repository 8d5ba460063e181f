"""Names stay with a box through an update, and go to another by `pull` and `restore`."""

import json

import pytest

from orrery.missing_glyphs import lacking_in
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from orrery.sim.player import Player
from support.boxes import play
from support.commands import succeeds
from support.named_games import box_with, game, spell
from support.used_saves import contents_of

FLASH = ("flash", "--timeout", 5, "--board", "waveshare-lcd13")


@pytest.fixture
def named_box(board, program):
    """Its newest name, and the seat that has it, are only in nvm so far."""
    solo = 'spacecorp; name player "Ñuño"; profit player 3'
    player = box_with(game("Señora", then="end"), solo, game("Ćiro"), names=["Ćiro", "Ñuño"])
    play(player, "press menu; choose Who sits where; choose Red; choose New name")
    spell(player, "zoë✓")
    board.load(*player.box.flash.images())
    succeeds(*FLASH)
    return board


def check_names_are_on(board):
    assert json.loads(contents_of(board.images()).values["names"])["names"] == ["Ćiro", "Ñuño", "Zoë"]
    assert not lacking_in(board.files()["font"], "ĆÑñë")
    player = Player(SimulatedBox(data=Flash.from_images(*board.images())))
    play(player, "expect Ćiro; expect Zoë; press menu; choose Past results; press down; expect Señora")
    assert 'name player "Ñuño"' in contents_of(board.images()).past("spacecorp")[0].text


def test_names_survive_an_update(named_box, program):
    program["lib/orrery_box/main.py"] = b"print(2)\n"
    named_box.written.clear()
    succeeds(*FLASH)
    assert named_box.written
    check_names_are_on(named_box)


def test_names_survive_pull_and_restore_onto_an_erased_board(named_box, tmp_path):
    succeeds("pull", tmp_path / "backup", "--timeout", 5)
    named_box._format()
    succeeds(*FLASH)
    assert lacking_in(named_box.files()["font"], "Ć")
    succeeds("restore", tmp_path / "backup", "--timeout", 5)
    check_names_are_on(named_box)
