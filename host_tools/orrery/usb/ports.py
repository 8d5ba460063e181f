"""Finding a board among the computer's serial ports and drives."""

import re
import string
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from serial.tools.list_ports import comports

from orrery.build.chips import CHIPS, Chip
from orrery.errors import OrreryError

_ADAFRUIT = 0x239A
_PICO_2, _MICROPYTHON = (0x2E8A, 0x000B), (0x2E8A, 0x0005)
_DISKS_BY_LABEL = Path("/dev/disk/by-label")
_LONGEST_PAUSE = 0.25
START_BOOTLOADER = (
    "hold BOOTSEL (on the MacroPad, the knob) while you plug the board in, and run `orrery flash`"
)
MOUNT_BOOTLOADER = (
    "mount it (on Linux, with `udisksctl mount -b`), and run `orrery flash` again; --drive names its folder"
)
RUNS_MICROPYTHON = f"the board runs MicroPython, and Orrery needs CircuitPython; {START_BOOTLOADER}"
_Found = TypeVar("_Found")


class Bootloader(NamedTuple):
    folder: Path
    chip: Chip


def wait_for(look: Callable[[], _Found], seconds: float) -> _Found:
    """The first thing that `look` finds in that time, or else its last answer."""
    deadline = time.monotonic() + seconds
    while not (found := look()) and time.monotonic() < deadline:
        time.sleep(min(seconds / 20, _LONGEST_PAUSE))
    return found


def find_port(wait_seconds: float) -> str:
    """The console of the one CircuitPython board. A board that has just restarted is waited for."""
    if boards := wait_for(consoles, wait_seconds):
        return _only_one(boards)
    if bootloaders():
        raise OrreryError(
            "the board is in its bootloader; plug it in again without BOOTSEL, "
            "or give it CircuitPython with `orrery flash`"
        )
    raise _no_board()


def find_board(wait_seconds: float) -> str | Bootloader:
    """The one board, which may be in its bootloader."""
    wait_for(lambda: consoles() or bootloaders(), wait_seconds)
    running, waiting = consoles(), bootloaders()
    if (running and waiting) or len(waiting) > 1:
        names = ", ".join([*running, *(f"{found.folder} (in its bootloader)" for found in waiting)])
        raise OrreryError(
            f"{len(running) + len(waiting)} boards found: {names}; "
            "unplug the others, or choose one with --port or --drive"
        )
    if not (running or waiting):
        raise _no_board()
    return waiting[0] if waiting else _only_one(running)


def _only_one(boards: dict[str, str]) -> str:
    if len(boards) > 1:
        names = ", ".join(f"{device} ({product})" for device, product in boards.items())
        raise OrreryError(
            f"{len(boards)} boards found: {names}; unplug the others, or choose one with --port"
        )
    return next(iter(boards))


def _no_board() -> OrreryError:
    if any((port.vid, port.pid) == _MICROPYTHON for port in comports()):
        return OrreryError(RUNS_MICROPYTHON)
    for chip in CHIPS:
        if (disk := _DISKS_BY_LABEL / chip.bootloader).exists():
            return OrreryError(f"the board is in its bootloader, whose drive is {disk}; {MOUNT_BOOTLOADER}")
    return OrreryError(
        "no board found; plug it in with a cable that carries data (many only charge), "
        f"or name its port with --port. If it is a new board, {START_BOOTLOADER}"
    )


def bootloaders() -> list[Bootloader]:
    return [found for drive in mounted_drives() if (found := bootloader_at(drive))]


def bootloader_at(folder: Path) -> Bootloader | None:
    chips = (chip for chip in CHIPS if _holds(folder / "INFO_UF2.TXT", f"Board-ID: {chip.bootloader}"))
    return next((Bootloader(folder, chip) for chip in chips), None)


def find_drive(uid: str) -> Path | None:
    """Where the computer has mounted the drive of the board with this serial number."""
    return next((drive for drive in mounted_drives() if is_drive_of(drive, uid)), None)


def is_drive_of(folder: Path, uid: str) -> bool:
    return _holds(folder / "boot_out.txt", uid)


def consoles() -> dict[str, str]:
    """Other makers' boards have their own id, but the same name for the console, which Windows hides."""
    return {
        port.device: port.product or port.description
        for port in sorted(comports(), key=lambda port: port.device)
        if (
            port.vid == _ADAFRUIT
            or (port.vid, port.pid) == _PICO_2
            or "CircuitPython" in (port.interface or "")
        )
        and "CDC2" not in (port.interface or "")
    }


def _holds(file: Path, text: str) -> bool:
    try:
        return text.encode() in file.read_bytes()
    except OSError:
        return False


def mounted_drives() -> Iterator[Path]:
    if sys.platform == "win32":
        yield from (Path(f"{letter}:/") for letter in string.ascii_uppercase[3:])
    elif sys.platform == "darwin":
        yield from Path("/Volumes").iterdir()
    else:
        with suppress(OSError):
            yield from fat_mounts(Path("/proc/mounts").read_text(errors="surrogateescape"))


def fat_mounts(table: str) -> list[Path]:
    """The FAT volumes in Linux's table of mounts, which writes a space in a name as \\040."""
    folders = re.findall(r"^\S+ (\S+) (?:vfat|msdos) ", table, re.MULTILINE)
    return [Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), name)) for name in folders]
