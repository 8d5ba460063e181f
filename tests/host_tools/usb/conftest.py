import socket
from types import SimpleNamespace

import pytest

from orrery.backup import safety
from orrery.build import files
from orrery.drive import board_font
from orrery.usb import ports
from support.stand_in_board import StandInBoard

# From each board's mpconfigboard.mk. As on Windows and macOS, the ports have no interface name.
USB_IDS = {
    "raspberry_pi_pico": (0x239A, 0x80F4),
    "raspberry_pi_pico_w": (0x239A, 0x8120),
    "raspberry_pi_pico2": (0x2E8A, 0x000B),
    "raspberry_pi_pico2_w": (0x239A, 0x8162),
    "adafruit_macropad_rp2040": (0x239A, 0x8108),
}


@pytest.fixture(autouse=True)
def computer(tmp_path, monkeypatch):
    """The ports, drives, cache, data folder and server that the commands see: never this machine's own."""
    seen = SimpleNamespace(boards=[], boot_roms=[], other_ports=[], drives=[])
    seen.backups, seen.cache, seen.disks = tmp_path / "home/backups", tmp_path / "cache", tmp_path / "disks"

    def port_of(board):
        vid, pid = USB_IDS[board.board_id]
        return SimpleNamespace(device=board.port, vid=vid, pid=pid, product="Pico", interface=None)

    def comports():
        for rom in seen.boot_roms:
            rom.work()
        return [port_of(board) for board in seen.boards if not board.in_bootloader] + seen.other_ports

    def mounted_drives():
        return seen.drives + [drive for rom in seen.boot_roms for drive in rom.drives()]

    monkeypatch.setattr(ports, "comports", comports)
    monkeypatch.setattr(ports, "mounted_drives", mounted_drives)
    monkeypatch.setattr(ports, "_DISKS_BY_LABEL", seen.disks)
    monkeypatch.setattr(safety, "user_data_path", lambda *_, **__: seen.backups.parent)
    monkeypatch.setenv("ORRERY_CACHE", str(seen.cache))
    monkeypatch.setenv("no_proxy", "*")
    # Bound and not listening, so that a download which no test has planned finds itself offline.
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ORRERY_DOWNLOADS", f"http://127.0.0.1:{nobody.getsockname()[1]}")
        yield seen
    for board in seen.boards:
        board.unplug()


@pytest.fixture
def new_board(computer, tmp_path):
    def plug_in(**options):
        board = StandInBoard(tmp_path / f"drive{len(computer.boards)}", **options)
        computer.boards.append(board.plug_in())
        return board

    return plug_in


@pytest.fixture
def board(new_board):
    """Fresh CircuitPython."""
    return new_board()


@pytest.fixture
def program(monkeypatch):
    """A few files in place of the firmware, to flash many times. Change it to make a new release."""
    sources = {
        "boot.py": b"import storage\nstorage.disable_usb_drive()\n",
        # The build does not rename a module that code.py imports.
        "code.py": b"".join(
            b"from orrery_box.%s import *\n" % name for name in (b"main", b"old.menu", b"new.menu")
        ),
        "settings.toml": b'ORRERY_BOARD = "waveshare_lcd13"\n',
        "lib/neopixel.py": b"RGB = 'RGB'\n",
        "lib/orrery_box/main.py": b"print(1)\n",
        "lib/orrery_box/old/menu.py": b"entries = ()\n",
        "texts/en": bytes(range(256)) * 20,
    }
    monkeypatch.setattr(files, "drive_sources", lambda *given: sources | {"font": board_font(*given)})
    return sources
