"""A display's bus, read as the panel reads it: commands with their data, and when pixels arrive."""

from PIL import Image
from rp2040py.gpio_pin import GPIOPinState
from rp2040py.memory_map import RAM_START_ADDRESS
from rp2040py.peripherals import dma

from orrery.boards import Display
from orrery.emulator.chip import Chip, gpio_number
from orrery.sim.panels import Ssd1306, St7789

_WRITE_PIXELS = 0x2C
_SPI_DATA_REGISTERS = (0x4003C008, 0x40040008)
_I2C_ADDRESS, _I2C_DATA_FOLLOWS = 0x3C, 0x40
_SSD1306_ARGUMENTS = {0x21: 2, 0x22: 2} | dict.fromkeys(b"\x20\x81\x8d\xa8\xd3\xd5\xd9\xda\xdb", 1)


class DisplayWire:
    panel: St7789 | Ssd1306

    def __init__(self, chip: Chip) -> None:
        self.pixel_bytes = 0
        self.last_pixel_ms = 0.0
        self._chip = chip

    def picture(self) -> Image.Image:
        return self.panel.picture()

    def _pixels_arrived(self, size: int) -> None:
        self.pixel_bytes += size
        self.last_pixel_ms = self._chip.ms


class SpiWire(DisplayWire):
    """To an ST7789. With `whole_transfers`, DMA moves its bytes at once, after the time that they take."""

    def __init__(self, chip: Chip, display: Display, whole_transfers: bool) -> None:
        super().__init__(chip)
        bus = gpio_number(display.pins["sck"]) // 8 % 2
        self._spi, self._data_register = chip.mcu.spi[bus], _SPI_DATA_REGISTERS[bus]
        self._dc, self._cs = (chip.mcu.gpio[gpio_number(display.pins[role])] for role in ("dc", "cs"))
        self.panel = St7789(display)
        self._command, self._data = 0, bytearray()
        self._byte_sent = chip.mcu.clock.create_alarm(lambda: self._spi.complete_transmit(0))
        self._spi.on_transmit = self._send_byte
        self._transferring = False
        if whole_transfers:
            vars(chip.mcu.dma).update(read_uint32=self._read_dma, write_uint32=self._write_dma)

    def picture(self) -> Image.Image:
        if self._cs.value != GPIOPinState.LOW:
            self.panel.receive(self._command, bytes(self._data))
        return super().picture()

    def _nanos_for(self, size: int) -> float:
        return size * 8e9 / self._spi.clock_frequency

    def _send_byte(self, byte: int) -> None:
        self._receive(bytes((byte,)))
        self._byte_sent.schedule(self._nanos_for(1))

    def _receive(self, data: bytes) -> None:
        if self._cs.value != GPIOPinState.LOW:
            return
        if self._dc.value == GPIOPinState.LOW:
            for command in data:
                self.panel.receive(self._command, bytes(self._data))
                self._command, self._data = command, bytearray()
        else:
            self._data += data
            if self._command == _WRITE_PIXELS:
                self._pixels_arrived(len(data))

    def _write_dma(self, offset: int, value: int) -> None:
        controller = self._chip.mcu.dma
        if offset == dma.MULTI_CHAN_TRIGGER:
            for channel in controller.channels:
                if (
                    value >> channel.index & 1
                    and channel.read_uint32(dma.CHN_WRITE_ADDR) == self._data_register
                ):
                    self._start_transfer(channel)
                    return
        dma.RPDMA.write_uint32(controller, offset, value)

    def _start_transfer(self, channel: dma.RPDMAChannel) -> None:
        start = channel.read_uint32(dma.CHN_READ_ADDR) - RAM_START_ADDRESS
        data = bytes(self._chip.mcu.sram[start : start + channel.read_uint32(dma.CHN_DBG_TCR)])

        def finish() -> None:
            self._transferring = False
            self._receive(data)

        self._transferring = True
        self._chip.mcu.clock.create_alarm(finish).schedule(self._nanos_for(len(data)))

    def _read_dma(self, offset: int) -> int:
        # CircuitPython asks over and over whether the transfer has ended.
        if self._transferring:
            self._chip.stall_until_alarm()
        return dma.RPDMA.read_uint32(self._chip.mcu.dma, offset) | (dma.BUSY if self._transferring else 0)


class I2cWire(DisplayWire):
    """To an SSD1306."""

    def __init__(self, chip: Chip, display: Display) -> None:
        super().__init__(chip)
        self._sda, self._scl = (chip.mcu.gpio[gpio_number(display.pins[role])] for role in ("sda", "scl"))
        self._i2c = chip.mcu.i2c[gpio_number(display.pins["sda"]) // 2 % 2]
        self._i2c.on_connect, self._i2c.on_write_byte = self._connect, self._send_byte
        self.panel = Ssd1306(display)
        self._control: int | None = None
        self._command = bytearray()
        self._probe_bits: list[bool] = []
        for pin, listener in ((self._sda, self._sda_changed), (self._scl, self._scl_changed)):
            pin.set_input_value(True)
            pin.add_listener(listener)

    def _wait_for_byte(self) -> None:
        cycles = 9 * (self._i2c.scl_low_period + self._i2c.scl_high_period)
        self._chip.stall(cycles * 1e9 / self._chip.mcu.clk_sys)

    def _connect(self, address: int, _mode: object) -> None:
        self._control = None
        self._wait_for_byte()
        self._i2c.complete_connect(address == _I2C_ADDRESS)

    def _send_byte(self, byte: int) -> None:
        self._wait_for_byte()
        if self._control is None:
            self._control = byte
        elif self._control == _I2C_DATA_FOLLOWS:
            self.panel.receive(Ssd1306.PIXELS, bytes((byte,)))
            self._pixels_arrived(1)
        else:  # Each byte of a command, and of its arguments, has a control byte of its own.
            self._control = None
            self._command.append(byte)
            if len(self._command) > _SSD1306_ARGUMENTS.get(self._command[0], 0):
                self.panel.receive(self._command[0], bytes(self._command[1:]))
                self._command.clear()
        self._i2c.complete_write(True)

    # The RP2040 cannot send an address alone, so CircuitPython looks for a display by moving the pins itself.

    def _sda_changed(self, state: GPIOPinState, _before: GPIOPinState) -> None:
        if state == GPIOPinState.LOW and self._scl.value != GPIOPinState.LOW:
            self._probe_bits.clear()

    def _scl_changed(self, state: GPIOPinState, before: GPIOPinState) -> None:
        if state == GPIOPinState.LOW:
            asked = [bool(_I2C_ADDRESS << 1 >> shift & 1) for shift in reversed(range(8))]
            self._sda.set_input_value(self._probe_bits != asked)
        elif before == GPIOPinState.LOW:
            self._probe_bits.append(self._sda.value != GPIOPinState.LOW)
