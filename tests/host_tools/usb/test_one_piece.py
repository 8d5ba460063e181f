"""`flash` leaves the save in one piece on a used drive, and other people's files as they were."""

import pytest

from orrery.saves import SAVE_NAME
from support.commands import fails, succeeds
from support.used_saves import contents_of, records_of, used_save

INSTALL = ("flash", "--timeout", 2, "--board", "waveshare-lcd13")
THEIRS = {"Song.wav": bytes(range(256)) * 9, "lib/it's é.py": b"x", "Notes/old/a.txt": b"", ".env": b"KEY=1"}


@pytest.fixture
def box(board, program):
    board.load(*used_save())
    succeeds(*INSTALL)
    for path, data in THEIRS.items():
        (board.root / path).parent.mkdir(parents=True, exist_ok=True)
        (board.root / path).write_bytes(data)
    (board.root / "Notes/empty").mkdir()
    return board


def test_doctor_tells_and_flash_moves_a_split_save_past_the_gaps(box):
    before = box.files()
    box.save_is_split, box.gaps = True, 2
    assert "Save file: split" in succeeds("doctor", "--timeout", 2)
    assert "now in one piece" in succeeds(*INSTALL)
    assert "Save file: in one piece" in succeeds("doctor", "--timeout", 2)
    assert (box.files(), box.images(), box.erasures) == (before, used_save(), 0)


def test_a_drive_with_no_gap_is_made_anew_and_everything_comes_back(box, computer):
    before = box.files()
    box.save_is_split, box.gaps = True, 99
    assert "made anew" in succeeds("flash", "--timeout", 2)
    assert (box.files(), box.images(), box.save_is_split) == (before, used_save(), False)
    assert (box.root / "Notes/empty").is_dir()
    assert list(computer.backups.iterdir()) == []


def test_so_is_one_whose_clusters_are_too_large_for_the_update(box, program, computer, tmp_path):
    """The computer mounts the empty drive, and the new deck still arrives."""
    box.cluster, box.mounted = 4096, True
    computer.drives.append(box.root)
    program.update({f"texts/{number}": b"x" for number in range(200)})
    (tmp_path / "deck.csv").write_text("era,card\n1,Mars\n")
    assert "wastes too much room" in succeeds(*INSTALL, "--deck", tmp_path / "deck.csv")
    assert THEIRS.items() <= box.files().items() and "texts/199" in box.files()
    assert records_of(box.images()) == records_of(used_save())
    assert b"Mars" in contents_of(box.images()).values["deck"]


@pytest.mark.parametrize("share", [0.3, 0.65, 0.98])
def test_the_next_run_finishes_wherever_the_cable_was_pulled(box, computer, share):
    before = box.files()
    box.save_is_split, box.gaps, box.commands = True, 99, 0
    succeeds(*INSTALL)
    box.pull_at_command = int(share * box.commands)
    box.save_is_split, box.gaps, box.commands = True, 99, 0
    assert "connection broke" in fails(*INSTALL)
    box.pull_at_command = None
    box.plug_in()
    succeeds(*INSTALL)
    assert (box.files(), box.images(), box.save_is_split) == (before, used_save(), False)
    assert not list(computer.backups.glob("unfinished-*"))


def test_a_file_that_cannot_be_kept_stops_the_erasing(box, monkeypatch):
    opened = box._open

    def unreadable(path, mode):
        if path == "/Song.wav":
            raise OSError(5, "Input/output error")
        return opened(path, mode)

    monkeypatch.setattr(box, "_open", unreadable)
    box.save_is_split, box.gaps = True, 99
    assert "Song.wav: this file on the board cannot be read" in fails(*INSTALL)
    assert box.erasures == 0
    (box.root / "Song.wav").unlink()
    succeeds(*INSTALL)
    assert box.files()[SAVE_NAME] == used_save().save
