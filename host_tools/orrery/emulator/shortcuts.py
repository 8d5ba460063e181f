"""Work that the emulator can leave out without changing the chip's time."""

from functools import partial
from itertools import count

from rp2040py.peripherals.peripheral import BasePeripheral

from orrery.emulator.chip import NANOS_A_MS, Chip

_PWM_BASE, _PWM_SLICE_SIZE = 0x40050, 0x14
_PWM_COMPARE, _PWM_TOP = 0x0C, 0x10
_PWM_FUNCTION = 4
# CircuitPython starts with two waits that do nothing but watch the clock: 200 ms for a second tap of reset,
# then a second for a wish for safe mode. These spans, in ms after power-on, lie inside them.
_START_WAITS = ((10, 195), (230, 1195))
_LOOK_FOR_MS = 1
_READS_OF_A_BUSY_WAIT = 100


def skip_start_waits(chip: Chip) -> None:
    """Jump over the middle of each wait. It still ends by itself, when it would have."""
    for start, end in _START_WAITS:
        chip.after(start, partial(_jump_if_waiting, chip, chip.ms + end))


def _jump_if_waiting(chip: Chip, until_ms: float) -> None:
    timer, reads = chip.mcu.timer, count()

    def counted_read(offset: int) -> int:
        if next(reads) >= _READS_OF_A_BUSY_WAIT and chip.ms < until_ms:
            chip.stall_until_alarm((until_ms - chip.ms) * NANOS_A_MS)
        return type(timer).read_uint32(timer, offset)

    def stop_unless_waiting() -> None:
        is_waiting = next(reads) > _READS_OF_A_BUSY_WAIT
        chip.after(until_ms - chip.ms if is_waiting else 0, lambda: vars(timer).pop("read_uint32", None))

    vars(timer)["read_uint32"] = counted_read
    chip.after(_LOOK_FOR_MS, stop_unless_waiting)


class SteadyPwm(BasePeripheral):
    """PWM that keeps its settings and makes no edges: a backlight's would be most of the emulator's work."""

    def __init__(self, chip: Chip) -> None:
        super().__init__(chip.mcu, "PWM")
        self._registers: dict[int, int] = {}
        chip.mcu.peripherals[_PWM_BASE] = self

    def read_uint32(self, offset: int) -> int:
        return self._registers.get(offset, 0)

    def write_uint32(self, offset: int, value: int) -> None:
        self._registers[offset] = value & 0xFFFFFFFF

    def level(self, gpio: int) -> float:
        """The share of the time for which that pin is high."""
        pin = self.rp2040.gpio[gpio]
        if pin.function_select != _PWM_FUNCTION:
            return float(pin.output_enable and pin.output_value)
        start = gpio // 2 % 8 * _PWM_SLICE_SIZE
        compare = self.read_uint32(start + _PWM_COMPARE) >> gpio % 2 * 16 & 0xFFFF
        return min(1.0, compare / (self.read_uint32(start + _PWM_TOP) + 1))
