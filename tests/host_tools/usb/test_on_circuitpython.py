"""Real mpremote against real CircuitPython in the emulator, over a pseudo-terminal."""

import io
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest
from pyfatfs.PyFat import PyFat

from orrery.backup.folder import write_backup
from orrery.boards import REFERENCE_BOARD, load_board
from orrery.build import files
from orrery.build.files import built_files, drive_image
from orrery.emulator.cable import serial_port
from orrery.emulator.rig import Rig
from orrery.official import PICO, file_name
from orrery.records import read_record, standings
from orrery.saves import SAVE_NAME
from orrery.sim.box import SimulatedBox
from orrery.usb.drives import BoardDrive
from orrery.usb.install import writable_drive
from orrery.usb.link import connect
from orrery.usb.save import BoxSave
from support.commands import succeeds
from support.emulator import LAYOUT, UF2, circuitpython, needs_uf2
from support.stand_in_bootloader import image_server
from support.uf2 import copied_to_the_boot_rom
from support.used_saves import used_save

pytestmark = [needs_uf2, pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")]
BOARD = load_board(REFERENCE_BOARD)
MANUAL = Path(__file__).parents[3] / "docs/flashing.md"


def started(rig):
    """Runs until the box has drawn a screen and rests."""
    rig.run(4000)
    assert rig.run_until_at_rest(20_000)
    assert "Traceback" not in rig.console.text.rpartition("KeyboardInterrupt")[2]
    return rig


def over_usb(rig, *command):
    with serial_port(rig) as port:
        output = succeeds(*command, "--port", port, "--timeout", 100)
    print(output)
    started(rig)
    return output


def press(rig, action):
    pin = next(key.pin for key in BOARD.keys if key.press == action)
    for down in (True, False):
        rig.set_key(pin, down)
        rig.run(100)
    assert rig.run_until_at_rest(20_000)


def texts_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def total_points(record):
    return sum(player["points"] for player in standings(read_record(record))["players"].values())


def test_flash_restore_play_flash_again_and_pull(tmp_path, monkeypatch):
    write_backup(tmp_path / "before", used_save())
    rig = Rig(BOARD, circuitpython())
    rig.run(4000)
    assert "Sent and verified" in over_usb(rig, "flash", "--board", REFERENCE_BOARD)
    assert rig.resets == 1
    assert "Restored 4 games" in over_usb(rig, "restore", tmp_path / "before")
    over_usb(rig, "pull", tmp_path / "restored")
    assert texts_in(tmp_path / "restored") == texts_in(tmp_path / "before")

    press(rig, "right")
    # Outside our packages, where one more module would shift the new names of all the others.
    sources = files.drive_sources
    monkeypatch.setattr(files, "drive_sources", lambda *given: sources(*given) | {"lib/new.py": b"print(2)"})
    (tmp_path / "deck.csv").write_text('era,card\n1,"Kapteyn\'s ""Star"" \\n"\n')
    sent = re.search(
        r"Sent and verified (\d+) files", over_usb(rig, "flash", "--deck", tmp_path / "deck.csv")
    )
    assert int(sent[1]) <= 6, "the new module, the manifest, and the font with its texts at most"
    press(rig, "right")

    report = over_usb(rig, "doctor")
    assert "KB in play" in report and "files have the right checksum" in report
    assert "watchdog" not in report
    over_usb(rig, "pull", tmp_path / "played")
    before, played = (total_points(tmp_path / name / "anomalia-running.txt") for name in ("before", "played"))
    assert played == before + 2
    assert 'Kapteyn\'s ""Star"" \\n' in (tmp_path / "played/deck.csv").read_text(encoding="utf-8")


def test_from_the_bootloader_to_a_playing_box_in_one_command(computer, tmp_path, monkeypatch):
    """The boot ROM and the server are stand-ins; the chip runs the bytes that they passed on."""
    drive, rigs = tmp_path / "RPI-RP2", []
    drive.mkdir()
    (drive / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2\n")

    with image_server() as server, ExitStack() as cable:

        def take_the_uf2():
            for file in () if rigs else drive.glob("*.uf2"):
                flash = copied_to_the_boot_rom(file.read_bytes(), LAYOUT.flash_size)
                rigs.append(Rig(BOARD, flash[: LAYOUT.nvm_start], flash[LAYOUT.drive_start :]))
                rigs[0].run(4000)
                port = cable.enter_context(serial_port(rigs[0]))
                usb = {"vid": 0x239A, "pid": 0x80F4, "interface": None, "product": "Pico"}
                computer.other_ports.append(SimpleNamespace(device=port, **usb))

        computer.boot_roms.append(SimpleNamespace(work=take_the_uf2, drives=lambda: [] if rigs else [drive]))
        server.files[f"/bin/{PICO}/en_US/{file_name(PICO)}"] = Path(UF2).read_bytes()
        monkeypatch.setenv("ORRERY_DOWNLOADS", f"http://127.0.0.1:{server.server_port}")
        succeeds("flash", "--board", REFERENCE_BOARD, "--yes", "--timeout", 100)
    rig = started(rigs[0])
    assert rig.wire.picture() == SimulatedBox().picture()
    press(rig, "ok")
    assert "settings: saved" in over_usb(rig, "doctor")


def test_the_whole_box_uf2_starts_over_what_was_in_flash(tmp_path):
    succeeds("build", "--board", REFERENCE_BOARD, "--out", tmp_path, "--uf2", UF2)
    flash = copied_to_the_boot_rom((tmp_path / "orrery.uf2").read_bytes(), LAYOUT.flash_size)
    rig = started(Rig(BOARD, flash[: LAYOUT.nvm_start], flash[LAYOUT.drive_start :], used_save().nvm))
    press(rig, "ok")
    report = over_usb(rig, "doctor")
    for fact in (
        "KB in play",
        "files have the right checksum",
        "Saves: sound",
        "settings: saved",
        "crash: none",
    ):
        assert fact in report


def test_the_manuals_mpremote_commands(tmp_path):
    commands = re.findall(r"^mpremote (.+?)(?: +# .*)?$", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    succeeds("build", "--board", REFERENCE_BOARD, "--out", tmp_path / "build")
    rig = started(Rig(BOARD, circuitpython(), drive_image(BOARD, built_files(BOARD))))
    output = ""
    with serial_port(rig) as port:
        for command in commands:
            program = [sys.executable, "-m", "mpremote", "connect", port, *shlex.split(command)]
            done = subprocess.run(program, cwd=tmp_path, capture_output=True, text=True, timeout=300)
            assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
            output += done.stdout
    print(output)
    assert "'orrery.sav'" in output and "CircuitPython 10" in output
    assert (tmp_path / "orrery.json").read_bytes() == built_files(BOARD)["orrery.json"]
    rig.run(4000)
    assert b"ORRERY" not in rig.images()[0][:8192], "the last command erases the drive"


def save_is_whole(rig):
    """By the FAT itself, which the board cannot read."""
    volume = PyFat()
    volume.set_fp(io.BytesIO(rig.images()[0]))
    (save,) = (file for file in volume.root_dir.get_entries()[1] if str(file).lower() == SAVE_NAME)
    chain = list(volume.get_cluster_chain(save.get_cluster()))
    return chain == list(range(chain[0], chain[0] + len(chain)))


@pytest.mark.parametrize(("stones", "cure"), [(1, "now in one piece"), (6, "made anew")])
def test_a_save_that_gaps_have_split_is_joined(stones, cure, program):
    """Small files lie 150 KB apart. After the first there is a gap for the save, and between six is none."""
    theirs = {f"{number}-b.txt": b"mine %d" % number for number in range(stones)}
    gone = {f"{number}-a.bin": bytes(150_000) for number in range(stones)}
    rig = Rig(BOARD, circuitpython(), drive_image(BOARD, theirs | gone), used_save().nvm)
    rig.run(4000)
    with serial_port(rig) as port:
        usb = ("--port", port, "--timeout", 100)
        with connect(port, 100) as link:
            drive = writable_drive(link, None)
            for path in gone:
                drive.remove(path)
            link.needs_reset = True
        with connect(port, 100) as link:
            writable_drive(link, None).write(SAVE_NAME, used_save().save, lambda _: None)
        assert not save_is_whole(rig) and "Save file: split" in succeeds("doctor", *usb)
        assert cure in succeeds("flash", "--board", REFERENCE_BOARD, *usb)
        assert save_is_whole(rig) and "Save file: in one piece" in succeeds("doctor", *usb)
        with connect(port, 100) as link:
            assert BoxSave(link).read() == used_save()
            assert {path: BoardDrive(link).read(path) for path in theirs} == theirs
