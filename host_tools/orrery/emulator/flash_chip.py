"""The flash chip beside the RP2040: what is erased and programmed, and a power cut in the middle."""

from dataclasses import dataclass

from orrery.build.fat import FLASH_SECTOR
from orrery.emulator.chip import Chip

_PROGRAM = 0x02
_ERASE_SIZES = {0x20: FLASH_SECTOR, 0xD8: 16 * FLASH_SECTOR}
_HEADER = 4


@dataclass(frozen=True)
class FlashWrite:
    """An erase, or the programming of a page. The address counts from the start of flash."""

    ms: float
    erases: bool
    address: int
    size: int


class FlashChip:
    def __init__(self, chip: Chip) -> None:
        self.writes: list[FlashWrite] = []
        self._chip = chip
        self._cut_at: int | None = None
        # rp2040py has no hook for this, so its private step from command to contents is wrapped.
        self._apply = chip.mcu.ssi._apply_command
        vars(chip.mcu.ssi)["_apply_command"] = self._command_ended

    def read(self, start: int, size: int) -> bytes:
        return bytes(self._chip.mcu.flash[start : start + size])

    def load(self, start: int, data: bytes) -> None:
        self._chip.mcu.flash[start : start + len(data)] = bytearray(data)

    @property
    def erased(self) -> list[int]:
        """The address of each sector that was erased, in order."""
        erases = (write for write in self.writes if write.erases)
        return [erase.address + at for erase in erases for at in range(0, erase.size, FLASH_SECTOR)]

    def cut_after(self, writes: int) -> None:
        """Let so many more erases and page writes finish, and cut the power halfway through the next."""
        self._cut_at = len(self.writes) + writes

    def _command_ended(self) -> None:
        command = self._chip.mcu.ssi._tx_buffer
        if len(command) < _HEADER or command[0] not in (_PROGRAM, *_ERASE_SIZES):
            self._apply()
            return
        address = int.from_bytes(command[1:_HEADER])
        size = _ERASE_SIZES.get(command[0], len(command) - _HEADER)
        is_torn = len(self.writes) == self._cut_at
        self.writes.append(FlashWrite(self._chip.ms, command[0] != _PROGRAM, address, size))
        before = self.read(address, size)
        self._apply()
        if is_torn:
            self.load(address, _half_changed(before, self.read(address, size)))
            self._chip.power_off()


def _half_changed(before: bytes, after: bytes) -> bytes:
    changed = [at for at in range(len(before)) if before[at] != after[at]]
    middle = changed[len(changed) // 2] if changed else 0
    return after[:middle] + before[middle:]
