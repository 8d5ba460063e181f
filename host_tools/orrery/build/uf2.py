"""Reading CircuitPython's UF2, and writing one that holds the drive as well."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from orrery.build.compiler import CIRCUITPYTHON_MAJOR
from orrery.build.fat import FLASH_SECTOR, fat_volume
from orrery.errors import OrreryError
from orrery.textfile import printable, read_bytes

_BLOCK = struct.Struct("<8s6I476s4s")
_START, _END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_NOT_FOR_FLASH, _HAS_FAMILY = 0x1, 0x2000
_RP2040 = 0xE48BFF56
_FLASH_ADDRESS = 0x10000000
_PAGE = 256
_MIB = 2**20
_BANNER = re.compile(rb"Adafruit CircuitPython (\d+)(\.\S+) on [\d-]+; ([ -~]+?) with ")


@dataclass(frozen=True)
class FlashLayout:
    """Where CircuitPython keeps the drive in a board's flash; nvm is the sector before it."""

    drive_start: int
    flash_size: int

    @property
    def nvm_start(self) -> int:
        return self.drive_start - FLASH_SECTOR

    @property
    def drive_size(self) -> int:
        return self.flash_size - self.drive_start


_LAYOUTS = {
    "raspberry_pi_pico": FlashLayout(_MIB, 2 * _MIB),
    "raspberry_pi_pico_w": FlashLayout(1540 * 1024, 2 * _MIB),
    "adafruit_macropad_rp2040": FlashLayout(_MIB, 8 * _MIB),
}


def flash_layout(board_id: str) -> FlashLayout:
    if board_id not in _LAYOUTS:
        raise OrreryError(
            f"a drive image can be made for {', '.join(_LAYOUTS)}, but not for {board_id}; "
            "put CircuitPython on that board and run `orrery flash`"
        )
    return _LAYOUTS[board_id]


def download_advice(board_id: str) -> str:
    return f"get CircuitPython {CIRCUITPYTHON_MAJOR} from https://circuitpython.org/board/{board_id}/"


def read_circuitpython(path: Path, board_id: str) -> bytes:
    """The program in a UF2, as it lies in flash. It must be the right CircuitPython for that board."""
    program = _flash_contents(path, board_id)
    banner = _BANNER.search(program)
    if not banner:
        cause = (
            "this UF2 holds "
            + ("MicroPython, not" if b"MicroPython v" in program else "no")
            + " CircuitPython"
        )
    elif board_id.encode() + b"\0" not in program:
        cause = f"this is CircuitPython for the {printable(banner[3].decode())}, not for {board_id}"
    elif int(banner[1]) != CIRCUITPYTHON_MAJOR:
        cause = f"this is CircuitPython {printable((banner[1] + banner[2]).decode(errors='replace'))}"
    else:
        return program
    raise OrreryError(f"{cause}; {download_advice(board_id)}", path)


def _flash_contents(path: Path, board_id: str) -> bytes:
    data = read_bytes(path, 16 * _MIB)
    if not data.startswith(_START):
        raise OrreryError(f"this is not a UF2 file; {download_advice(board_id)}", path)
    damaged = OrreryError("this UF2 is cut short or damaged; download it again", path)
    if len(data) % _BLOCK.size:
        raise damaged
    program, end = bytearray(), flash_layout(board_id).nvm_start
    for start, flags, address, size, _, count, family, payload, finish in _BLOCK.iter_unpack(data):
        if (start, finish) != (_START, _END):
            raise damaged
        if family != _RP2040:
            raise OrreryError(
                f"this UF2 is for another chip than the RP2040; {download_advice(board_id)}", path
            )
        if size != _PAGE or count * _BLOCK.size != len(data):
            raise damaged
        offset = address - _FLASH_ADDRESS
        # What lies past the program is the drive of an earlier orrery.uf2.
        if 0 <= offset < end and not flags & _NOT_FOR_FLASH:
            program = program.ljust(offset, b"\xff")
            program[offset : offset + _PAGE] = payload[:_PAGE]
    return bytes(program)


def whole_box_uf2(circuitpython: bytes, files: dict[str, bytes], board_id: str) -> bytes:
    """CircuitPython and the drive. nvm is left alone: a new save wipes it at the first start."""
    layout = flash_layout(board_id)
    return encode_uf2({0: circuitpython, layout.drive_start: fat_volume(files, layout.drive_size)})


def encode_uf2(regions: dict[int, bytes]) -> bytes:
    """A UF2 of those regions, each at its offset in flash, which is the start of a sector."""
    pages = []
    for offset, data in regions.items():
        # The boot ROM erases once for every sixteen blocks, wherever they go: after a part-filled sector
        # it would erase the wrong ones (erratum RP2040-E14). A gap of whole sectors does no harm.
        data += b"\xff" * (-len(data) % FLASH_SECTOR)
        pages += [(offset + start, data[start : start + _PAGE]) for start in range(0, len(data), _PAGE)]
    return b"".join(
        _BLOCK.pack(
            _START, _HAS_FAMILY, _FLASH_ADDRESS + offset, _PAGE, number, len(pages), _RP2040, page, _END
        )
        for number, (offset, page) in enumerate(pages)
    )
