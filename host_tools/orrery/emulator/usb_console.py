"""The computer's end of the USB serial console."""

from rp2040py.usb.cdc import USBCDC

from orrery.emulator.chip import Chip


class UsbConsole:
    """`output` is all that the board has printed since the console connected."""

    def __init__(self, chip: Chip) -> None:
        self.output = bytearray()
        self._input = bytearray()
        self._usb = chip.mcu.usb_ctrl
        self._cdc = USBCDC(self._usb)
        self._cdc.on_serial_data = self.output.extend
        self._waiting_read: tuple[int, int] | None = None
        # Left alone, rp2040py answers a read at once with an empty packet, and the chip then serves USB
        # interrupts without pause. A real computer stays silent until it has something to send.
        self._usb.on_endpoint_read = self._board_reads
        self._usb.on_reset = self._board_resets

    @property
    def text(self) -> str:
        return self.output.decode(errors="replace")

    def send(self, data: bytes) -> None:
        self._input += data
        if self._waiting_read and self._input:
            (endpoint, size), self._waiting_read = self._waiting_read, None
            # Ctrl-C drops the rest of its packet. A terminal joins writes that USB would have kept apart.
            size = self._input.find(b"\x03", 0, size) + 1 or size
            self._usb.endpoint_read_done(endpoint, self._input[:size])
            del self._input[:size]

    def _board_reads(self, endpoint: int, size: int) -> None:
        if endpoint == self._cdc._out_endpoint:
            self._waiting_read = endpoint, size
            self.send(b"")

    def _board_resets(self) -> None:
        self._waiting_read = None
        self._input.clear()
        self._cdc.reset()
