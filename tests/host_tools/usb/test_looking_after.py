"""`doctor`, `pull` and `restore` over the cable. What they make of a save is tested in ../backup."""

import json

import pytest

from orrery.saves import BLANK_NVM, blank_save
from support.commands import fails, succeeds
from support.used_saves import AWKWARD_DECK, AWKWARD_SETTINGS, contents_of, records_of, used_save

PATIENCE = ("--timeout", 5)
BLANK = (blank_save({}), BLANK_NVM)


@pytest.fixture
def backup(board, tmp_path):
    board.load(*used_save())
    succeeds("pull", tmp_path / "backup", *PATIENCE)
    return tmp_path / "backup"


def test_doctor_shows_versions_memory_saves_and_the_crash(board, program):
    board.load(*used_save())
    succeeds("flash", "--board", "waveshare-lcd13", *PATIENCE)
    before = board.files()
    output = succeeds("doctor", *PATIENCE)
    for fact in (
        "CircuitPython: 10.2.1",
        "for waveshare-lcd13",
        "71 KB in play, 190 KB with the program stopped",
        "all 9 files have the right checksum",
        "Saves: sound",
        "anomalia: a running game of 29 steps, 2 past games",
        "deck: 12 cards",
        "ValueError: é\\x1b[2J",
    ):
        assert fact in output
    assert (board.files(), board.state) == (before, "program")
    (board.root / "lib/neopixel.mpy").unlink()
    assert "1 file wrong or missing, first lib/neopixel.mpy" in succeeds("doctor", *PATIENCE)


def test_doctor_on_a_board_in_trouble(board):
    board.version, board.safe_mode = (9, 2, 8), "BROWNOUT"
    output = succeeds("doctor", *PATIENCE)
    for fact in ("runs CircuitPython 9.2.8", "Safe mode: BROWNOUT", "not installed", "Saves: none"):
        assert fact in output
    board.load(bytes(100_000), BLANK_NVM)
    assert "cannot be opened" in succeeds("doctor", *PATIENCE)


def test_pull_changes_nothing_and_the_game_goes_on(board, backup):
    assert (board.images(), board.state) == (used_save(), "program")
    assert (backup / "anomalia-running.txt").read_text().startswith("anomalia\n")


def test_pull_and_restore_need_orrery_on_the_board(board, backup, tmp_path):
    (board.root / "orrery.sav").unlink()
    assert "no orrery.sav on this board" in fails("pull", tmp_path / "other", *PATIENCE)
    assert "`orrery flash` first" in fails("restore", backup, *PATIENCE)


def test_restore_on_another_box_brings_every_byte_of_text(backup, new_board):
    other = new_board(uid="0123456789ABCDEF")
    other.load(*BLANK)
    succeeds("restore", backup, "--port", other.port, *PATIENCE)
    restored = contents_of(other.images())
    assert restored == contents_of(used_save())
    assert (restored.values["deck"], restored.values["settings"]) == (AWKWARD_DECK, AWKWARD_SETTINGS)
    assert (other.written, other.resets) == ([], 1), "the save is changed in place"


def test_restore_asks_for_a_mounted_drive_to_be_ejected(board, backup):
    board.load(*BLANK)
    board.mounted = True
    assert "eject" in fails("restore", backup, *PATIENCE)
    assert board.images() == BLANK


def test_a_cable_pulled_during_restore_loses_nothing_and_the_next_run_finishes(board, backup):
    for record in backup.glob("*-running.txt"):
        record.unlink()
    own = used_save(seed=1)
    board.load(*own)
    succeeds("restore", backup, *PATIENCE)
    whole, operations, sizes = records_of(board.images()), board.flash.erases + board.flash.programs, set()
    for operation in range(0, operations, 9):
        board.load(*own)
        board.pull_at_flash_operation = operation
        assert "connection broke" in fails("restore", backup, *PATIENCE)
        board.pull_at_flash_operation = None
        board.plug_in()
        assert board.flash.drive_intact
        survivors = records_of(board.images())
        assert set(records_of(own)) <= set(survivors) <= set(whole)
        sizes.add(len(survivors))
        succeeds("restore", backup, *PATIENCE)
        assert records_of(board.images()) == whole
    assert {4, 5} <= sizes, "the cuts fell before and after the first game"


def test_a_box_with_the_first_release_is_not_given_a_save_that_it_cannot_open(board, backup, program):
    board.load(*BLANK)
    manifest = {"version": 1, "release": "1.0.0", "board": "waveshare-lcd13", "folders": {}}
    (board.root / "orrery.json").write_text(json.dumps(manifest))
    before = board.files()
    assert "run `orrery flash` first" in fails("restore", backup, *PATIENCE)
    assert board.files() == before
    succeeds("flash", *PATIENCE)
    assert "Restored 4 games" in succeeds("restore", backup, *PATIENCE)
