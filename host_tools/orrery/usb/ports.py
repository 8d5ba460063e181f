"""Finding a board among the computer's serial ports and drives."""

import re
import string
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from serial.tools.list_ports import comports

from orrery.build.compiler import CIRCUITPYTHON_MAJOR
from orrery.errors import OrreryError

_ADAFRUIT = 0x239A
_MICROPYTHON = (0x2E8A, 0x0005)
_BOOTLOADER_DISK = Path("/dev/disk/by-label/RPI-RP2")
_COPY_CIRCUITPYTHON = (
    f"copy the UF2 of CircuitPython {CIRCUITPYTHON_MAJOR} (https://circuitpython.org/downloads) "
    "to the drive RPI-RP2, and run this again"
)
INSTALL_CIRCUITPYTHON = f"hold BOOTSEL while you plug the board in, {_COPY_CIRCUITPYTHON}"
RUNS_MICROPYTHON = f"the board runs MicroPython, and Orrery needs CircuitPython; {INSTALL_CIRCUITPYTHON}"


def find_port(wait_seconds: float) -> str:
    """The console of the one CircuitPython board. A board that has just restarted is waited for."""
    deadline = time.monotonic() + wait_seconds
    while not (boards := _consoles()):
        if any((port.vid, port.pid) == _MICROPYTHON for port in comports()):
            raise OrreryError(RUNS_MICROPYTHON)
        if _BOOTLOADER_DISK.exists() or _drive_with("INFO_UF2.TXT", "RPI-RP2"):
            raise OrreryError(f"the board is in its bootloader; {_COPY_CIRCUITPYTHON}")
        if time.monotonic() >= deadline:
            raise OrreryError(
                "no board found; plug it in with a cable that carries data (many only charge), "
                f"or name its port with --port. If it is a new board, {INSTALL_CIRCUITPYTHON}"
            )
        time.sleep(wait_seconds / 20)
    if len(boards) > 1:
        names = ", ".join(f"{device} ({product})" for device, product in boards.items())
        raise OrreryError(
            f"{len(boards)} boards found: {names}; unplug the others, or choose one with --port"
        )
    return next(iter(boards))


def find_drive(uid: str) -> Path | None:
    """Where the computer has mounted the drive of the board with this serial number."""
    return _drive_with("boot_out.txt", uid)


def is_drive_of(folder: Path, uid: str) -> bool:
    return _holds(folder / "boot_out.txt", uid)


def _consoles() -> dict[str, str]:
    """Other makers' boards have their own vendor id, but the same name for the console."""
    return {
        port.device: port.product or port.description
        for port in sorted(comports(), key=lambda port: port.device)
        if (port.vid == _ADAFRUIT or "CircuitPython" in (port.interface or ""))
        and "CDC2" not in (port.interface or "")
    }


def _drive_with(name: str, text: str) -> Path | None:
    return next((drive for drive in mounted_drives() if _holds(drive / name, text)), None)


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
