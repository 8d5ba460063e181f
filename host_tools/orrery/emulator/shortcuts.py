"""Work that the emulator leaves out. That moves the start by up to 10 ms, and other times by microseconds."""

from rp2040py.peripherals import timer
from rp2040py.peripherals.peripheral import BasePeripheral

from orrery.emulator.chip import NANOS_A_MS, Chip

_PWM_BASE, _PWM_SLICE_SIZE = 0x40050, 0x14
_PWM_COMPARE, _PWM_TOP = 0x0C, 0x10
_PWM_FUNCTION = 4
# CircuitPython starts with two waits that do nothing but watch the clock: 200 ms for a second tap of reset,
# then a second for a wish for safe mode. These spans, in ms after power-on, lie inside them.
_START_WAITS = ((10, 195), (230, 1195))
# Its later waits count in these steps, so none can end between two of them.
_STEP_MS = 1000 / 32768
_READS_OF_A_WAIT, _LONGEST_GAP_MS = 12, 0.005
_READS_TO_NOTICE = 4  # That the wait is over.


class WaitSkipper:
    """Moves time on when the chip does nothing but read its clock. A wait still ends by itself."""

    def __init__(self, chip: Chip) -> None:
        self._chip, self._timer = chip, chip.mcu.timer
        self._reads, self._read_ms = 0, 0.0
        self._started_ms = chip.ms
        vars(self._timer)["read_uint32"] = self._read

    def _read(self, offset: int) -> int:
        if offset == timer.TIMERAWL:
            now = self._chip.ms
            self._reads = self._reads + 1 if now - self._read_ms < _LONGEST_GAP_MS else 0
            # The strip's bits are timed by instructions, and would be torn by a jump.
            if self._reads > _READS_OF_A_WAIT and all(pio.stopped for pio in self._chip.mcu.pio):
                self._chip.stall_until_alarm(_nothing_ends_for(now - self._started_ms) * NANOS_A_MS)
                self._reads -= _READS_TO_NOTICE
            self._read_ms = self._chip.ms
        return timer.RPTimer.read_uint32(self._timer, offset)


def _nothing_ends_for(ms: float) -> float:
    for start, end in _START_WAITS:
        if start < ms < end:
            return end - ms
    return -ms % _STEP_MS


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
