from types import SimpleNamespace

import pytest

from orrery.backup import safety
from orrery.build import files
from orrery.usb import ports
from support.stand_in_board import StandInBoard


@pytest.fixture(autouse=True)
def computer(tmp_path, monkeypatch):
    """The ports, drives and data folder that the commands see: never this machine's own."""
    seen = SimpleNamespace(boards=[], other_ports=[], drives=[], backups=tmp_path / "home/backups")

    def comports():
        usb = {"vid": 0x239A, "pid": 0x80F4, "product": "Pico", "interface": "CircuitPython CDC control"}
        return [SimpleNamespace(device=board.port, **usb) for board in seen.boards] + seen.other_ports

    monkeypatch.setattr(ports, "comports", comports)
    monkeypatch.setattr(ports, "mounted_drives", lambda: seen.drives)
    monkeypatch.setattr(ports, "_BOOTLOADER_DISK", tmp_path / "no-such-disk")
    monkeypatch.setattr(safety, "user_data_path", lambda *_, **__: seen.backups.parent)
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
        "code.py": b"import orrery_box.main\n",
        "settings.toml": b'ORRERY_BOARD = "waveshare_lcd13"\n',
        "lib/neopixel.py": b"RGB = 'RGB'\n",
        "lib/orrery_box/main.py": b"print(1)\n",
        "lib/orrery_box/old/menu.py": b"entries = ()\n",
        "texts/en": bytes(range(256)) * 20,
    }
    monkeypatch.setattr(
        files, "drive_sources", lambda _, letters: sources | {"font": f"abc{letters}".encode()}
    )
    return sources
