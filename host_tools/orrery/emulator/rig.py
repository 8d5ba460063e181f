"""A Pico box on the bench: CircuitPython and a drive in its flash, and probes on every wire."""

from collections.abc import Callable
from pathlib import Path

from rp2040py.external.ws2812 import Ws2812

from orrery.boards import Board
from orrery.build.uf2 import flash_layout, read_circuitpython
from orrery.emulator.chip import Chip, gpio_number
from orrery.emulator.display_wires import I2cWire, SpiWire
from orrery.emulator.flash_chip import FlashChip
from orrery.emulator.shortcuts import SteadyPwm, skip_start_waits
from orrery.emulator.usb_console import UsbConsole
from orrery.errors import OrreryError
from orrery.saves import BLANK_NVM

EMULATED_BOARD_ID = "raspberry_pi_pico"
LAYOUT = flash_layout(EMULATED_BOARD_ID)
_LOOK_EVERY_MS = 2


def read_program(uf2: Path, board: Board) -> bytes:
    if board.board_id != EMULATED_BOARD_ID:
        raise OrreryError(
            f"the emulator is a plain Raspberry Pi Pico, and {board.name} needs {board.board_id}"
        )
    return read_circuitpython(uf2, board.board_id)


class Rig:
    """One spell of power. `program` is CircuitPython as it lies in flash; with no drive, it formats one.

    `shortcuts=False` emulates every instruction of every wait, to show that the shortcuts change no time.
    """

    def __init__(
        self, board: Board, program: bytes, drive: bytes = b"", nvm: bytes = BLANK_NVM, shortcuts: bool = True
    ) -> None:
        self.board, self._program, self._shortcuts = board, program, shortcuts
        self.chip = Chip()
        self.flash = FlashChip(self.chip)
        for start, data in ((0, program), (LAYOUT.nvm_start, nvm), (LAYOUT.drive_start, drive)):
            self.flash.load(start, data)
        self.console = UsbConsole(self.chip)
        display = board.display
        self.wire = (
            SpiWire(self.chip, display, shortcuts) if display.is_colour else I2cWire(self.chip, display)
        )
        self._pwm = SteadyPwm(self.chip)
        self.last_light_ms = 0.0
        self._strip = Ws2812(gpio_number(board.lights.pin), on_pixels=self._lights_arrived)
        self._strip.attach(self.chip.mcu)
        self.resets = 0
        self.chip.mcu.watchdog.on_watchdog_trigger = self._reset
        if shortcuts:
            skip_start_waits(self.chip)

    @property
    def ms(self) -> float:
        return self.chip.ms

    def run(self, ms: float) -> None:
        self.chip.run(ms)

    def run_until(self, condition: Callable[[], object], limit_ms: float) -> bool:
        """Whether it came true in that time."""
        end = self.ms + limit_ms
        while not condition():
            if self.ms >= end or not self.chip.powered:
                return False
            self.run(_LOOK_EVERY_MS)
        return True

    def set_key(self, pin: str, down: bool) -> None:
        gpio = self.chip.mcu.gpio[gpio_number(pin)]
        if down:
            gpio.set_input_value(False)
        else:
            gpio.release_input()

    def lights(self) -> list[tuple[int, ...]]:
        return self._strip.pixels or [(0, 0, 0)] * self.board.lights.count

    def backlight(self) -> float:
        pin = self.board.display.pins.get("backlight")
        return self._pwm.level(gpio_number(pin)) if pin else 1.0

    def images(self) -> tuple[bytes, bytes]:
        """The drive and nvm, as a cut at this instant would leave them."""
        drive = self.flash.read(LAYOUT.drive_start, LAYOUT.drive_size)
        return drive, self.flash.read(LAYOUT.nvm_start, len(BLANK_NVM))

    def power_cut(self) -> "Rig":
        """Pull the plug; the same box, plugged in again."""
        self.chip.power_off()
        return Rig(self.board, self._program, *self.images(), self._shortcuts)

    def _lights_arrived(self, _pixels: object) -> None:
        self.last_light_ms = self.ms

    def _reset(self) -> None:
        self.resets += 1
        self.chip.mcu.enter_reset(from_watchdog=True)
        self.chip.mcu.leave_reset()
        if self._shortcuts:
            skip_start_waits(self.chip)
