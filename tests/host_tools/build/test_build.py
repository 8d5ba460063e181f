"""`orrery build`: the folder and the UF2."""

import os
import subprocess
import sys

import pytest

from orrery.boards import BOARD_NAMES, load_board
from orrery.build.compiler import compile_drive
from orrery.build.files import built_files, drive_image
from orrery.build.uf2 import encode_uf2
from orrery.errors import OrreryError
from orrery.saves import BLANK_NVM
from orrery.sim.flash import Flash
from orrery_rules.spacecorp.deck_format import unpack_deck
from support.commands import fails, succeeds
from support.uf2 import copied_to_the_boot_rom, made_up_uf2
from support.used_saves import contents_of

BUILD = ("build", "--board", "waveshare-lcd13", "--out")


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_every_board_builds_compiled(name, tmp_path):
    succeeds("build", "--board", name, "--out", tmp_path)
    files = tree(tmp_path / "CIRCUITPY")
    assert sorted(path for path in files if path.endswith(".py")) == ["boot.py", "code.py", "safemode.py"]
    assert {data[:2] for path, data in files.items() if path.endswith(".mpy")} == {b"C\x06"}
    assert {"lib/neopixel.mpy", "orrery.sav", "font"} <= files.keys()
    assert all(path == path.lower() for path in files), "`flash` compares names in lower case"


def test_another_process_in_another_place_builds_the_same_bytes(tmp_path):
    (tmp_path / "cp.uf2").write_bytes(made_up_uf2())
    succeeds(*BUILD, tmp_path / "first", "--uf2", tmp_path / "cp.uf2")
    command = [sys.executable, "-m", "orrery", *BUILD, "second", "--uf2", "cp.uf2"]
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    assert tree(tmp_path / "first") == tree(tmp_path / "second")


def test_compiled_files_keep_their_name_and_lines_for_tracebacks():
    near, far = (compile_drive({"lib/a/b.py": gap + b"fail()\n"})["lib/a/b.mpy"] for gap in (b"", b"\n" * 9))
    assert near != far
    assert b"a.b" in near


def test_code_that_circuitpython_cannot_compile_is_named():
    with pytest.raises(OrreryError, match=r"a\.b.*line 2.*SyntaxError"):
        compile_drive({"lib/a/b.py": b"\nmatch x:\n case 1: pass\n"})


def test_a_deck_goes_into_the_save_and_its_letters_into_the_font(tmp_path):
    (tmp_path / "deck.csv").write_text("era,card\n1,Łódź\n", encoding="utf-8")
    succeeds(*BUILD, tmp_path, "--deck", tmp_path / "deck.csv")
    files = tree(tmp_path / "CIRCUITPY")
    deck = unpack_deck(contents_of((files["orrery.sav"], BLANK_NVM)).values["deck"])
    assert deck["mariners"][0]["text"] == "Łódź"
    assert len(files["font"]) > len(built_files(load_board("waveshare-lcd13"))["font"])


def test_a_new_build_replaces_an_old_one_without_leftovers(tmp_path):
    succeeds("build", "--board", "breadboard-oled", "--out", tmp_path)
    (tmp_path / "CIRCUITPY/.DS_Store").touch()
    (tmp_path / "notes.txt").write_text("mine")
    succeeds(*BUILD, tmp_path)
    assert tree(tmp_path / "CIRCUITPY") == built_files(load_board("waveshare-lcd13"))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["CIRCUITPY", "notes.txt"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("lib/mine.py", "not from a build"),
        ("code.py", "has been edited"),
        ("orrery.sav", "has been in a box"),
        ("boot_out.txt", "use `orrery flash`"),
    ],
)
def test_a_folder_with_anything_else_in_it_is_not_wiped(tmp_path, path, cause):
    succeeds(*BUILD, tmp_path)
    started = Flash()
    started.store()
    (tmp_path / "CIRCUITPY" / path).write_bytes(started.images()[0])
    before = tree(tmp_path)
    assert cause in fails(*BUILD, tmp_path)
    assert tree(tmp_path) == before


@pytest.mark.parametrize("text", ["", "[" * 100_000, '{"folders": {"": {"font": 1e999}}}'], ids=len)
def test_with_a_damaged_manifest_no_file_counts_as_ours(tmp_path, text):
    (tmp_path / "CIRCUITPY").mkdir()
    (tmp_path / "CIRCUITPY/orrery.json").write_text(text)
    assert "not from a build" in fails(*BUILD, tmp_path)


def test_out_must_not_be_a_file(tmp_path):
    (tmp_path / "file").touch()
    assert "a file is in the way" in fails(*BUILD, tmp_path / "file")


@pytest.mark.parametrize(("name", "megabytes"), [("waveshare-lcd13", 2), ("macropad", 8)])
def test_the_uf2_leaves_circuitpython_and_the_drive_in_a_used_flash(tmp_path, name, megabytes):
    board = load_board(name)
    (tmp_path / "cp.uf2").write_bytes(made_up_uf2(board_id=board.board_id))
    assert "`orrery pull` first" in succeeds(
        "build", "--board", name, "--out", tmp_path, "--uf2", tmp_path / "cp.uf2"
    )
    flash = copied_to_the_boot_rom((tmp_path / "orrery.uf2").read_bytes(), megabytes * 2**20)
    assert flash.startswith(b"code" * 1100 + b"\0Adafruit CircuitPython")
    drive = drive_image(board, built_files(board))
    assert len(drive) == len(flash) - 2**20
    assert flash[2**20 :].startswith(drive.rstrip(b"\xff"))


@pytest.mark.parametrize(("board_id", "kib"), [("raspberry_pi_pico2", 1024), ("raspberry_pi_pico2_w", 1540)])
def test_the_uf2_for_a_pico_2_has_its_family_and_its_place_for_the_drive(tmp_path, board_id, kib):
    (tmp_path / "cp.uf2").write_bytes(made_up_uf2(board_id=board_id))
    assert "copy it to RP2350" in succeeds(*BUILD, tmp_path, "--uf2", tmp_path / "cp.uf2")
    uf2 = (tmp_path / "orrery.uf2").read_bytes()
    assert {uf2[at : at + 4] for at in range(28, len(uf2), 512)} == {b"\x59\xff\x8b\xe4"}
    assert copied_to_the_boot_rom(uf2, 4 * 2**20)[kib * 1024 :].startswith(b"\xeb\x3c\x90MSDOS")


def test_an_earlier_orrery_uf2_serves_as_circuitpython(tmp_path):
    (tmp_path / "orrery.uf2").write_bytes(made_up_uf2())
    builds = []
    for _ in range(2):
        succeeds(*BUILD, tmp_path, "--uf2", tmp_path / "orrery.uf2")
        builds.append(tree(tmp_path))
    assert builds[0] == builds[1]
    assert "from an earlier build" in succeeds(*BUILD, tmp_path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (made_up_uf2(version="9.2.8"), "this is CircuitPython 9.2.8; get CircuitPython 10"),
        (made_up_uf2(version="11.0.0-alpha.1"), "this is CircuitPython 11.0.0-alpha.1"),
        (made_up_uf2(board_id="raspberry_pi_pico_w"), "too little memory, and the plain Pico's runs on it"),
        (made_up_uf2(board_id="adafruit_macropad_rp2040"), "not for raspberry_pi_pico"),
        (made_up_uf2()[:512] * 32, "damaged"),
        (made_up_uf2().replace(b"\x56\xff\x8b\xe4", b"\x59\xff\x8b\xe4"), "another chip"),
        (encode_uf2({0: b"MicroPython v1.26.0 on 2025-08-09"}), "MicroPython, not CircuitPython"),
        (encode_uf2({0: b"blink"}), "no CircuitPython"),
        (made_up_uf2()[:-512], "cut short"),
        (made_up_uf2()[:-100], "cut short"),
        (b"<html>", "not a UF2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_wrong_uf2_is_refused_before_anything_is_written(tmp_path, data, cause):
    (tmp_path / "cp.uf2").write_bytes(data)
    message = fails(*BUILD, tmp_path / "out", "--uf2", tmp_path / "cp.uf2")
    assert "cp.uf2" in message and cause in message
    assert not (tmp_path / "out").exists()
