"""From the bootloader to a playing box, against stand-ins for the drive, the port and the download."""

import errno
import hashlib
import io

import pytest

from orrery import official
from orrery.build.chips import MACROPAD, PICO_2, PICO_2_W, PICO_W
from orrery.official import PICO
from orrery.saves import SAVE_NAME
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from orrery.usb import bootloader
from support.commands import fails, succeeds
from support.stand_in_bootloader import BootRom, image_server
from support.uf2 import made_up_uf2
from support.used_saves import records_of, used_save

FLASH = ("flash", "--timeout", 2)
INSTALL = (*FLASH, "--board", "waveshare-lcd13")


def address(board_id):
    return f"/bin/{board_id}/en_US/adafruit-circuitpython-{board_id}-en_US-10.2.1.uf2"


@pytest.fixture
def server(monkeypatch):
    """The made-up image for the Pico counts as the official one."""
    monkeypatch.setitem(official._SHA256, (PICO, "10.2.1"), hashlib.sha256(made_up_uf2()).hexdigest())
    with image_server() as server:
        monkeypatch.setenv("ORRERY_DOWNLOADS", f"http://127.0.0.1:{server.server_port}")
        for board_id in (PICO, PICO_2, PICO_2_W, MACROPAD):
            server.files[address(board_id)] = made_up_uf2(board_id=board_id)
        yield server


@pytest.fixture
def new_rom(new_board, computer, tmp_path):
    def make(board_id=PICO, bootsel=True, **options):
        rom = BootRom(new_board(board_id=board_id, **options), tmp_path / f"boot{len(computer.boards)}")
        computer.boot_roms.append(rom)
        if bootsel:
            rom.hold_bootsel()
        return rom

    return make


@pytest.fixture
def answers(monkeypatch):
    def type_in(text):
        monkeypatch.setattr("sys.stdin", io.StringIO(text))

    type_in("")
    return type_in


@pytest.fixture
def uf2_file(tmp_path):
    def write(name="cp.uf2", **options):
        (tmp_path / name).write_bytes(made_up_uf2(**options))
        return tmp_path / name

    return write


def in_use(rom):
    rom.board.load(*used_save())
    succeeds(*INSTALL)
    return rom


def test_one_command_downloads_copies_waits_for_the_drive_and_installs(new_rom, server, answers, computer):
    rom = new_rom(mounted=True)
    answers("y\n")
    output = succeeds(*INSTALL)
    assert "Download CircuitPython 10.2.1 from http://127.0.0.1" in output
    assert all(word in output for word in ("Downloading", "Copying", "Sent and verified"))
    assert server.asked == [address(PICO)]
    assert rom.taken == [made_up_uf2()]
    assert [file.read_bytes() for file in computer.cache.iterdir()] == [made_up_uf2()]
    assert (rom.board.resets, rom.board.drive_hidden) == (1, True)
    assert {"code.py", "lib/orrery_box/runtime/main.mpy"} <= rom.board.files().keys()
    assert "English" in SimulatedBox(data=Flash.from_images(*rom.board.images())).screen_text()


def test_the_cache_serves_with_no_question_and_a_spoilt_one_is_replaced(new_rom, server, answers, program):
    assert "is in" in succeeds("flash", "--download-only")
    rom = new_rom()
    succeeds(*INSTALL)
    assert len(server.asked) == 1
    official.cache_path().write_bytes(made_up_uf2().replace(b"code", b"c0de", 1))
    rom.hold_bootsel()
    succeeds(*INSTALL, "--yes")
    assert rom.taken == [made_up_uf2()] * 2
    assert official.is_official(official.cache_path())


@pytest.mark.parametrize("typed", ["n\n", ""])
def test_nothing_is_downloaded_without_a_yes(new_rom, server, answers, typed):
    rom = new_rom()
    answers(typed)
    message = fails(*INSTALL)
    assert "--yes" in message and "--uf2" in message
    assert server.asked == rom.taken == []


def test_offline(new_rom):
    new_rom()
    message = fails(*INSTALL, "--yes")
    assert "offline" in message and "--uf2" in message and address(PICO) in message


@pytest.mark.parametrize(
    ("board_id", "served", "faults", "cause"),
    [
        (PICO, made_up_uf2(), {"breaks_after": 5120}, "broke off"),
        (PICO, made_up_uf2().replace(b"code", b"c0de", 1), {}, "SHA-256"),
        (PICO, None, {}, "404"),
        (PICO_2, made_up_uf2(board_id=PICO_2), {"breaks_after": 5120, "tells_length": False}, "cut short"),
        (PICO_2, b"<html>Log in to this Wi-Fi", {}, "not a UF2"),
        (PICO_2, made_up_uf2(), {}, "for raspberry_pi_pico, not"),
        (PICO_2, made_up_uf2("10.1.0", PICO_2), {}, "CircuitPython 10.1.0"),
        (PICO_2, bytes(17 * 2**20), {}, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_download_reaches_neither_board_nor_cache(
    new_rom, server, computer, board_id, served, faults, cause
):
    rom = new_rom(board_id)
    server.files = {address(board_id): served} if served else {}
    vars(server).update(faults)
    assert cause in fails(*INSTALL, "--yes")
    assert not list(rom.folder.glob("*.uf2")) and not computer.cache.exists()


def test_a_cache_that_cannot_be_written_does_not_stop_the_install(new_rom, server, computer, program):
    computer.cache.touch()
    new_rom()
    assert "Sent and verified" in succeeds(*INSTALL, "--yes")
    assert "ORRERY_CACHE" in fails("flash", "--download-only")


def test_a_file_needs_no_network_and_tells_the_board(new_rom, uf2_file, program):
    rom = new_rom(MACROPAD)
    assert "as macropad" in succeeds(*FLASH, "--uf2", uf2_file(version="10.3.0", board_id=MACROPAD))
    assert rom.board.version == (10, 3, 0)


@pytest.mark.parametrize(
    ("plugged_in", "board", "image", "cause"),
    [
        (PICO_2, "macropad", None, "needs an RP2040, and this board has an RP2350"),
        (PICO_2, "waveshare-lcd13", {}, "needs an RP2040, and this board has an RP2350"),
        (PICO, "waveshare-lcd13", {"board_id": PICO_2}, "needs an RP2350"),
        (PICO, "waveshare-lcd13", {"board_id": MACROPAD}, "not for raspberry_pi_pico"),
        (PICO_W, "waveshare-lcd13", {"board_id": PICO_W}, "the plain Pico's runs on it"),
        (PICO, "waveshare-lcd13", {"version": "9.2.8"}, "this is CircuitPython 9.2.8"),
        (PICO, "waveshare-lcd13", {"name": official.file_name(PICO, "10.3.2")}, "SHA-256"),
        (PICO, None, None, "use --board"),
    ],
)
def test_a_wrong_board_or_file_gets_nothing(new_rom, server, uf2_file, plugged_in, board, image, cause):
    rom = new_rom(plugged_in)
    options = (
        *(("--board", board) if board else ()),
        *(() if image is None else ("--uf2", uf2_file(**image))),
    )
    assert cause in fails(*FLASH, "--yes", *options)
    assert server.asked == [] and not list(rom.folder.glob("*.uf2"))


def test_a_board_in_its_bootloader_beside_a_running_one_must_be_named(new_rom, board, server, program):
    rom = new_rom(uid="0123456789ABCDEF")
    assert "2 boards found" in fails(*INSTALL, "--yes")
    succeeds(*INSTALL, "--yes", "--drive", rom.folder)
    assert SAVE_NAME in rom.board.files()
    assert board.commands == 0


def test_a_drive_that_goes_away_under_the_open_file_is_no_fault(new_rom, uf2_file, program, monkeypatch):
    rom, write = new_rom(), bootloader._write

    def write_and_vanish(*given):
        write(*given)
        rom.work()
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(bootloader, "_write", write_and_vanish)
    assert "Sent and verified" in succeeds(*INSTALL, "--uf2", uf2_file())


def test_a_copy_that_fails_or_is_not_taken_says_so(new_rom, uf2_file):
    rom = new_rom()
    rom.work = lambda: None
    command = (*INSTALL, "--timeout", 0.1, "--uf2", uf2_file())
    assert "did not take" in fails(*command)
    (rom.folder / "circuitpython.uf2").unlink()
    (rom.folder / "circuitpython.uf2").mkdir()
    assert "cannot be copied" in fails(*command)


@pytest.mark.parametrize("source", ["download", "orrery.uf2"])
def test_a_box_keeps_its_games_when_circuitpython_is_put_on_anew(
    new_rom, server, program, uf2_file, tmp_path, source
):
    rom = in_use(new_rom(bootsel=False))
    succeeds("build", "--board", "waveshare-lcd13", "--out", tmp_path, "--uf2", uf2_file())
    rom.hold_bootsel()
    options = ("--yes",) if source == "download" else ("--uf2", tmp_path / source)
    assert "up to date" in succeeds(*INSTALL, *options)
    assert rom.taken == [made_up_uf2()]
    assert rom.board.images() == used_save()


@pytest.mark.parametrize(("before", "after"), [(PICO, PICO), (PICO_2_W, PICO_2), (PICO_2, PICO_2_W)])
def test_a_running_box_takes_another_image_with_no_key_held(new_rom, uf2_file, program, before, after):
    rom = in_use(new_rom(before, bootsel=False))
    for _ in range(2):
        succeeds(*FLASH, "--uf2", uf2_file(version="10.3.0", board_id=after))
        assert (rom.board.board_id, rom.board.version, len(rom.taken)) == (after, (10, 3, 0), 1)
        assert rom.board.images() == used_save()


def test_a_running_board_refuses_the_image_of_another(new_rom, uf2_file):
    rom = new_rom(MACROPAD, bootsel=False)
    assert "this board is adafruit_macropad_rp2040" in fails(*FLASH, "--uf2", uf2_file())
    assert not rom.board.in_bootloader


def test_a_pico_w_is_refused_its_own_image_and_brings_its_games_to_the_plain_one(new_rom, server, program):
    rom = new_rom(PICO_W, bootsel=False)
    rom.board.load(*used_save())
    assert "the plain Pico's runs on it" in fails(*INSTALL)
    assert "the plain Pico's runs on it" in succeeds("doctor", "--timeout", 2)
    assert rom.board.written == []
    rom.hold_bootsel()
    assert "put back" in succeeds(*INSTALL, "--yes")
    assert rom.board.board_id == PICO
    assert rom.board.images() == used_save()


def test_a_box_on_the_pico_2_ws_own_image_gets_that_one_again(new_rom, server, answers, uf2_file, program):
    rom = in_use(new_rom(PICO_2_W, bootsel=False))
    rom.hold_bootsel()
    assert "would erase the games" in fails(*INSTALL, "--yes")
    answers("y\n")
    assert "would erase the games" in fails(*INSTALL, "--uf2", uf2_file(board_id=PICO_2))
    answers("y\n")
    succeeds(*INSTALL, "--yes")
    assert server.asked == [address(PICO_2_W)]
    assert rom.board.images() == used_save()


@pytest.mark.parametrize("name", ["waveshare-lcd13", "pimoroni-display2", "breadboard-oled"])
def test_a_blank_pico_2_gets_its_own_image_with_every_pico_board_file(new_rom, server, program, name):
    rom = new_rom(PICO_2)
    assert f"as {name}" in succeeds(*FLASH, "--yes", "--board", name)
    assert rom.taken == [made_up_uf2(board_id=PICO_2)]


@pytest.mark.parametrize("board_id", [PICO_2, PICO_2_W])
def test_every_command_finds_and_takes_a_pico_2(new_board, program, tmp_path, board_id):
    board = new_board(board_id=board_id)
    board.load(*used_save())
    succeeds(*INSTALL)
    assert "up to date" in succeeds(*FLASH)
    report = succeeds("doctor", "--timeout", 2)
    assert board_id in report and "Problem" not in report
    succeeds("pull", tmp_path / "backup", "--timeout", 2)
    board._format()
    succeeds(*INSTALL)
    succeeds("restore", tmp_path / "backup", "--timeout", 2)
    assert records_of(board.images()) == records_of(used_save())
