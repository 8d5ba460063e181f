"""A mounted drive as macOS treats it: a ._ file beside each new one, and writes that arrive late."""

import shutil
import time
from pathlib import Path

import pytest

from orrery.usb import drives
from support.commands import fails, succeeds

TIMEOUT = 0.5
INSTALL = ("flash", "--timeout", TIMEOUT, "--board", "waveshare-lcd13")
NOTES = b"\0\5\26\7".ljust(4096, b"\0")


@pytest.fixture
def board(new_board, computer, program):
    board = new_board(mounted=True)
    computer.drives.append(board.root)
    return board


def companions(board):
    return [path for path in board.files() if "._" in path]


def test_the_companions_of_new_files_and_folders_are_removed(board, monkeypatch):
    made = []

    def with_a_companion(create):
        def run(path, *arguments, **options):
            result = create(path, *arguments, **options)
            is_new = path.is_dir() or "wb" in arguments
            if board.root in path.parents and is_new:
                made.append(path)
                path.with_name(f"._{path.name}").write_bytes(NOTES)
            return result

        return run

    with monkeypatch.context() as macos:
        macos.setattr(Path, "open", with_a_companion(Path.open))
        macos.setattr(Path, "mkdir", with_a_companion(Path.mkdir))
        succeeds(*INSTALL)
    assert {board.root / "code.py", board.root / "texts"} <= set(made)
    assert companions(board) == []


def test_companions_from_a_copy_by_hand_make_room_and_are_not_backed_up(board, computer):
    succeeds(*INSTALL)
    ours = ["._code.py", "._orrery.sav", "lib/._orrery_box", "texts/._en", "lib/orrery_box/._gone.py"]
    for path in [*ours, "._song.wav"]:
        (board.root / path).write_bytes(NOTES)
    succeeds(*INSTALL)
    assert companions(board) == ["._song.wav"]
    assert not list(computer.backups.glob("files-*"))


@pytest.mark.parametrize("delay", [6 * TIMEOUT, None])
def test_writes_may_reach_the_board_six_timeouts_late(board, computer, tmp_path, monkeypatch, delay):
    """With the usual timeout, that is the minute of CircuitPython issue 8449."""
    cache, checksums, first_look = tmp_path / "cached", drives.BoardDrive.checksums, []
    computer.drives[:] = [shutil.copytree(board.root, cache)]

    def checksums_in_time(drive, paths):
        if (cache / "orrery.sav").exists():
            first_look.append(time.monotonic())
            if delay and time.monotonic() > first_look[0] + delay:
                shutil.copytree(cache, board.root, dirs_exist_ok=True)
        return checksums(drive, paths)

    monkeypatch.setattr(drives.BoardDrive, "checksums", checksums_in_time)
    if delay:
        assert "Waiting for the computer" in succeeds(*INSTALL)
        assert board.drive_hidden
    else:
        assert "eject CIRCUITPY" in fails(*INSTALL)
