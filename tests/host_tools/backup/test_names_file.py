"""names.txt in a backup, and names on their way to a box."""

import re

import pytest

from orrery.backup.images import Images, write_images
from orrery.backup.names_file import names_in
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player
from support.boxes import play
from support.commands import fails, succeeds
from support.named_games import SEATS, flash_with, game
from support.used_saves import held

ODD = ["Zoë", "#1", '"+os.x()+"', "=A1\\", "Ñuño"]


def pulled(tmp_path, *records, names=()):
    write_images(tmp_path / "box", Images(*flash_with(*records, names=names).images()))
    succeeds("pull", tmp_path / "backup", "--data", tmp_path / "box")
    return tmp_path / "backup"


def test_names_go_through_pull_and_restore_to_the_screen_of_another_box(tmp_path):
    backup = pulled(tmp_path, game("Señora", ODD[2], then="end"), game("Ćiro"), names=ODD)
    assert (backup / "names.txt").read_text("utf-8").splitlines() == ODD
    succeeds("restore", backup, "--data", tmp_path / "other")
    assert held(tmp_path / "other").games == held(tmp_path / "box").games
    player = Player(SimulatedBox(data=tmp_path / "other"))
    play(player, "expect Ćiro; press menu; choose Past results; press down; expect Señora; press back")
    play(player, "choose Settings; choose Names; expect Ñuño; expect =A1")


def test_a_typed_file_sets_the_names_and_says_which_is_there_twice(tmp_path):
    backup = pulled(tmp_path, SEATS)
    (backup / "Names.txt").write_bytes(" Zoe\u0308 \r\n\r\nBo\r\nZOË\r\n".encode("utf-16"))
    assert "line 4" in succeeds("restore", backup, "--data", tmp_path / "box")
    assert names_in(held(tmp_path / "box").values) == ["Zoë", "Bo"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Bo\nThirteen long", "line 2: .* at most 12 letters"),
        ("Bo\n李", "line 2: .* lacks 李"),
        ("Bo\tCy", "line 1: .* control"),
        ("\n".join("abcdefghijklmnopq"), "line 17: .* at most 16"),
    ],
)
def test_a_bad_name_is_refused_with_its_line_and_nothing_changes(tmp_path, text, cause):
    backup = pulled(tmp_path, SEATS, names=["Ana"])
    (backup / "names.txt").write_text(text, "utf-8")
    assert re.search(cause, fails("restore", backup, "--data", tmp_path / "box"))
    assert names_in(held(tmp_path / "box").values) == ["Ana"]


@pytest.mark.parametrize(("name", "code"), [("李", "674E"), ("A\u200dB", "200D"), ("Bo🙂", "1F642")])
@pytest.mark.parametrize("alone", [False, True], ids=["in its backup", "alone"])
def test_a_record_whose_name_the_screen_could_not_show_is_refused_with_its_line(tmp_path, name, code, alone):
    backup = pulled(tmp_path, game("Ana"))
    file, before = backup / "anomalia-running.txt", held(tmp_path / "box")
    file.write_text(file.read_text("utf-8").replace("Ana", name), "utf-8")
    message = fails("restore", file if alone else backup, "--data", tmp_path / "box")
    assert re.search(rf"running.txt, line 7: .* lacks .*U\+{code}", message)
    assert held(tmp_path / "box") == before
    succeeds("report", backup, "--out", tmp_path / "season.html")


def test_a_game_that_was_named_after_its_backup_is_neither_doubled_nor_unnamed_by_it(tmp_path):
    backup = pulled(tmp_path, game(then="points red 5; round; end"), SEATS, names=["Ana"])
    (tmp_path / "name.keys").write_text(
        "press menu\nchoose Past results\npress down ok\nchoose Who sits where\npress ok ok\n"
    )
    succeeds("sim", "--data", tmp_path / "box", "--script", tmp_path / "name.keys")
    named = held(tmp_path / "box").games
    succeeds("restore", backup, "--data", tmp_path / "box")
    assert held(tmp_path / "box").games == named and '"Ana"' in named[0].text
