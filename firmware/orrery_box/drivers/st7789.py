"""An ST7789 panel, written to directly and column by column."""

from __future__ import annotations

import struct

import displayio
from busio import SPI
from fourwire import FourWire
from pwmio import PWMOut

from orrery_box.drawing.screen import Area

_COLUMNS, _ROWS, _WRITE, _ON = 0x2A, 0x2B, 0x2C, 0x29
_PAINT_PIXELS = 960  # More would paint a little sooner. The largest glyph has 784.
_BRIGHT, _DIM = 65535, 6000


def _on_the_wire(colour: int) -> int:
    """RGB565, with its two bytes exchanged."""
    return colour >> 16 & 0xF8 | colour >> 13 & 0x07 | (colour & 0x1C00) << 3 | (colour & 0xF8) << 5


class St7789:
    def __init__(self, spi: SPI, bus: FourWire, backlight: PWMOut | None, area: Area) -> None:
        """`area` is where the glass lies in the panel's memory."""
        self._spi = spi  # The collector does not see the bus inside a FourWire that has no display.
        self._send, self._backlight = bus.send, backlight
        self._left, self._top, self.width, self.height = area
        self.paint = displayio.Bitmap(_PAINT_PIXELS, 1, 65536)
        self._pixels = memoryview(self.paint)  # type: ignore[arg-type]
        self._span = bytearray(4)
        self._y = self._height = -1
        self._lit = False

    def pixel(self, colour: int) -> bytes:
        return _on_the_wire(colour).to_bytes(2, "little")

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.paint.fill(_on_the_wire(colour))
        step = _PAINT_PIXELS // height
        while width > step:
            self.blit(x, y, step, height, self._pixels[: step * height])
            x, width = x + step, width - step
        self.blit(x, y, width, height, self._pixels[: width * height])

    def blit(self, x: int, y: int, width: int, height: int, columns: bytearray | memoryview) -> None:
        send, span = self._send, self._span
        if y != self._y or height != self._height:
            self._y, self._height = y, height
            y += self._top
            struct.pack_into(">HH", span, 0, y, y + height - 1)
            send(_COLUMNS, span)
        x += self._left
        struct.pack_into(">HH", span, 0, x, x + width - 1)
        send(_ROWS, span)
        send(_WRITE, columns)

    def show(self) -> None:
        if not self._lit:  # Its memory holds noise until the first picture is there.
            self._lit = True
            self._send(_ON, b"")
            self.dim(False)

    def dim(self, dimmed: bool) -> None:
        if self._backlight:
            self._backlight.duty_cycle = _DIM if dimmed else _BRIGHT
