"""`orrery flash` through real mpremote, against the stand-in board."""

import pytest
from mpremote.transport import TransportExecError

from orrery.boards import load_board
from orrery.build.files import built_files
from orrery.missing_glyphs import lacking_in
from orrery.saves import SAVE_NAME
from orrery.usb.link import BoardError, connect
from orrery_rules.spacecorp.deck_format import unpack_deck
from support.commands import fails, succeeds
from support.used_saves import AWKWARD_DECK, contents_of, records_of, used_save

FLASH = ("flash", "--timeout", 5)
INSTALL = (*FLASH, "--board", "waveshare-lcd13")


def holds_the_build(board, deck=None):
    expected = built_files(load_board("waveshare-lcd13"), deck and {"deck": deck})
    found = board.files()
    del expected[SAVE_NAME], found[SAVE_NAME], found["boot_out.txt"]
    return found == expected


def backed_up(computer):
    return {path.name: path.read_bytes() for path in computer.backups.glob("files-*/**/*") if path.is_file()}


def new_release(program):
    program["lib/orrery_box/main.py"] = b"print(2)\n"
    program["lib/orrery_box/new/menu.py"] = program.pop("lib/orrery_box/old/menu.py")


@pytest.fixture
def box(board, program):
    """In the middle of a game."""
    board.load(*used_save())
    succeeds(*INSTALL)
    board.written.clear()
    return board


@pytest.fixture
def deck_file(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text('era,card\n1,"Kapteyn\'s ""Star"" \\n"\n2,Łódź\n', encoding="utf-8")
    return path


def card_texts(board):
    cards = unpack_deck(contents_of(board.images()).values["deck"])
    return [card["text"] for era in cards.values() for card in era]


def test_the_stand_in_fails_where_circuitpython_does(new_board):
    with connect(new_board(mounted=True).port, 5) as link:
        mpremote = link._transport
        with pytest.raises(TransportExecError, match="ilistdir"):
            mpremote.fs_listdir("/")
        with pytest.raises(TransportExecError, match="No such file/directory"):
            mpremote.fs_exists("/new.py")
        with pytest.raises(TransportExecError, match="machine"):
            mpremote.exec("import machine")
        with pytest.raises(BoardError, match="Errno 30"):
            link.call("keep_open", "new.py", "wb")


def test_a_fresh_board_gets_the_whole_real_build_and_restarts(board, computer):
    output = succeeds(*INSTALL)
    assert holds_the_build(board)
    assert board.files()[SAVE_NAME] == built_files(load_board("waveshare-lcd13"))[SAVE_NAME]
    assert (board.resets, board.drive_hidden) == (1, True)
    assert [board.written[0], *board.written[-2:]] == [SAVE_NAME, "orrery.json", "code.py"]
    assert "Sending" in output
    assert not backed_up(computer), "CircuitPython's sample program is nobody's work"


def test_a_second_run_writes_nothing_and_knows_the_board(box):
    assert "up to date" in succeeds(*FLASH)
    assert box.written == []
    assert box.state == "program"


def test_an_update_sends_what_changed_removes_what_is_stale_and_keeps_the_save(box, program, computer):
    new_release(program)
    assert "3 files; removed 1" in succeeds(*FLASH)
    assert box.written == ["lib/orrery_box/main.mpy", "lib/orrery_box/new/menu.mpy", "orrery.json", "code.py"]
    assert holds_the_build(box, AWKWARD_DECK)
    assert not (box.root / "lib/orrery_box/old").exists()
    assert box.images() == used_save()
    assert list(computer.backups.iterdir()) == []


def test_a_file_that_rotted_on_the_box_is_sent_again(box):
    (box.root / "lib/orrery_box/main.mpy").write_bytes(b"C\x06rot")
    succeeds(*FLASH)
    assert holds_the_build(box, AWKWARD_DECK)


def test_a_file_that_arrives_wrong_is_reported_and_the_program_is_not_started(board, program):
    board.corrupts = "/texts/en"
    assert "texts/en has the wrong checksum" in fails(*INSTALL)
    assert "code.py" not in board.files()


def test_a_mounted_drive_is_written_by_the_computer(new_board, computer, program):
    board = new_board(mounted=True)
    computer.drives.append(board.root)
    succeeds(*INSTALL)
    assert holds_the_build(board)
    assert board.written == []
    assert board.drive_hidden


def test_a_mounted_drive_that_is_not_found_must_be_ejected_or_named(new_board, computer, program):
    board, other = new_board(mounted=True), new_board(uid="0123456789ABCDEF")
    computer.drives.append(other.root)
    before, command = board.files(), (*INSTALL, "--port", board.port, "--timeout", 1)
    assert "eject" in fails(*command)
    assert "not the drive of that board" in fails(*command, "--drive", other.root)
    assert board.files() == before
    succeeds(*command, "--drive", board.root)
    assert holds_the_build(board)


def test_somebody_elses_files_are_backed_up_or_left_alone(board, program, computer):
    theirs = {"Code.py": b"print('mine')", "code.txt": b"first", "settings.toml": b'WIFI = "x"'}
    theirs["lib/neopixel.py"] = b"old = True"
    (board.root / "code.py").unlink()
    for path, data in (theirs | {"song.wav": b"la", "lib/theirs.py": b"x"}).items():
        (board.root / path).write_bytes(data)
    assert "Backed up" in succeeds(*INSTALL)
    assert backed_up(computer) == {path.lower().rpartition("/")[2]: data for path, data in theirs.items()}
    assert (board.root / "song.wav").exists() and (board.root / "lib/theirs.py").exists()
    assert not {"code.txt", "lib/neopixel.py"} & board.files().keys()


def test_the_owners_edit_of_our_own_file_is_backed_up(box, computer):
    (box.root / "code.py").write_bytes(b"# my tweak")
    succeeds(*FLASH)
    assert backed_up(computer) == {"code.py": b"# my tweak"}


def test_a_full_drive_is_refused_before_anything_is_written(board, program):
    (board.root / "film.mp4").write_bytes(bytes(900 * 1024))
    before = board.files()
    message = fails(*INSTALL)
    assert "drive is full" in message and "KB more" in message
    assert board.files() == before
    assert board.state == "program"


@pytest.mark.parametrize("fresh", [True, False])
def test_a_deck_arrives_as_its_text(board, program, deck_file, fresh):
    if not fresh:
        succeeds(*INSTALL)
    succeeds(*INSTALL, "--deck", deck_file)
    assert card_texts(board) == ['Kapteyn\'s "Star" \\n', "Łódź"]
    assert "up to date" in succeeds(*FLASH)
    assert not lacking_in(board.files()["font"], "Ł")


def test_a_new_deck_keeps_the_games_and_a_copy_of_the_old_deck(box, deck_file, computer):
    succeeds(*FLASH, "--deck", deck_file)
    assert records_of(box.images()) == records_of(used_save())
    assert SAVE_NAME not in box.written
    assert not lacking_in(box.files()["font"], "ÆŁ"), "the running game still has the old deck"
    assert "Ægir" in next(computer.backups.glob("save-*/deck.csv")).read_text(encoding="utf-8")


def test_a_bad_deck_is_refused_before_the_box_is_touched(box, deck_file):
    deck_file.write_text("era,card\n9,Mars\n")
    box.commands = 0
    assert "line 2" in fails(*FLASH, "--deck", deck_file)
    assert box.commands == 0


def test_a_save_that_cannot_be_opened_is_left_alone(box, program):
    box.load(bytes(len(used_save().save)), used_save().nvm)
    new_release(program)
    assert "left as it is" in succeeds(*FLASH)
    assert SAVE_NAME not in box.written


def pull_the_cable(box, command, **where):
    box.commands = 0
    vars(box).update(where)
    assert "connection broke" in fails(*command)
    vars(box).update(dict.fromkeys(where))
    box.plug_in()


def test_a_first_install_is_mended_wherever_the_cable_was_pulled(new_board, program, computer):
    board = new_board()
    succeeds(*INSTALL)
    # Most commands carry a piece of the blank save; the last ones finish the install.
    for command in [*range(1, board.commands - 8, 17), *range(board.commands - 8, board.commands, 2)]:
        board._format()
        board.plug_in()
        pull_the_cable(board, INSTALL, pull_at_command=command)
        succeeds(*INSTALL)
        assert holds_the_build(board), command
        assert contents_of(board.images()).games == []
    assert not backed_up(computer)


def test_an_update_that_is_broken_off_never_runs_mixed_modules_and_is_mended(box, program, computer):
    old = box.files()
    new_release(program)
    box.commands = 0
    succeeds(*FLASH)
    new = box.files()
    for command in range(box.commands - 22, box.commands, 3):
        box._format()
        for path, data in old.items():
            (box.root / path).parent.mkdir(parents=True, exist_ok=True)
            (box.root / path).write_bytes(data)
        pull_the_cable(box, FLASH, pull_at_command=command)
        assert box.files() in (old, new) or not box.files().get("code.py")
        succeeds(*INSTALL)
        assert box.files() == new, command
    assert not backed_up(computer)


def test_the_save_comes_back_when_a_pulled_cable_cost_the_whole_drive(box, program, computer):
    new_release(program)
    pull_the_cable(box, FLASH, lose_drive_at="/lib/orrery_box/main.mpy")
    assert SAVE_NAME not in box.files()
    pull_the_cable(box, INSTALL, lose_drive_at="/orrery.json")
    assert "put back" in succeeds(*INSTALL)
    assert box.images() == used_save()
    assert holds_the_build(box, AWKWARD_DECK)
    assert list(computer.backups.iterdir()) == []


def test_a_game_played_after_a_broken_run_is_not_overwritten_by_the_copy(box, program):
    new_release(program)
    pull_the_cable(box, FLASH, lose_drive_at="/orrery.json")
    box.load(*used_save(seed=1))
    succeeds(*INSTALL)
    assert box.images() == used_save(seed=1)


def test_a_cable_pulled_during_a_change_of_deck_loses_nothing(box, deck_file):
    # Too large for nvm, so that it goes into the save file.
    deck_file.write_text("era,card\n" + "".join(f"1,The site with a long name {n}\n" for n in range(90)))
    command = (*FLASH, "--deck", deck_file)
    succeeds(*command)
    last, decks = box.flash.erases + box.flash.programs - 1, set()
    for operation in range(last, -1, -4):
        box.load(*used_save())
        pull_the_cable(box, command, pull_at_flash_operation=operation)
        assert box.flash.drive_intact
        assert records_of(box.images()) == records_of(used_save())
        decks.add(len(card_texts(box)))
    assert decks == {12, 90}, "some cuts leave the old deck and some the new"
