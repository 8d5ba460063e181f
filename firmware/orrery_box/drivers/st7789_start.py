"""Connects an ST7789 and wakes it. This module leaves the heap after power-on."""

from __future__ import annotations

import time
from collections.abc import Callable

import board
import busio
import displayio
import fourwire
import pwmio

from orrery_box.board_file import DisplayConfig
from orrery_box.drivers.clock import elapsed, now
from orrery_box.drivers.st7789 import St7789

_RESET, _WAKE, _NORMAL, _INVERT, _SCAN_ORDER, _COLOUR_MODE = 0x01, 0x11, 0x13, 0x21, 0x36, 0x3A
_RESET_MS, _WAKE_S = 120, 0.005
_MEMORY_ROWS = 320
# For each of displayio's rotations, the scan order that runs down the picture first, then across it.
_SCAN_ORDERS = {0: b"\xe0", 90: b"\x80", 180: b"\x20", 270: b"\x40"}
# Each a command, the length of its data, and the data: porches, gate, LCM, VRH and VDV, frame rate, power.
_DRIVING = (
    b"\xb2\5\x0c\x0c\x00\x33\x33\xb7\1\x35\xc0\1\x2c\xc2\1\x01\xc3\1\x12\xc4\1\x20\xc6\1\x0f\xd0\2\xa4\xa1"
)
# Pimoroni's RAMCTRL. The default copies green's lowest bit to red and blue, which greys dark greens.
_PURE_COLOURS = b"\xb0\2\x00\xc0"
# VCOM and the two gamma curves belong to the glass: Waveshare's values for 240x240, Pimoroni's for 320x240.
_SQUARE_GLASS = (
    b"\xbb\1\x19"
    b"\xe0\x0e\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23"
    b"\xe1\x0e\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23"
)
_WIDE_GLASS = (
    b"\xbb\1\x1f\xd6\1\xa1"
    b"\xe0\x0e\xd0\x08\x11\x08\x0c\x15\x39\x33\x50\x36\x13\x14\x29\x2d"
    b"\xe1\x0e\xd0\x08\x10\x08\x06\x06\x39\x44\x51\x0b\x16\x14\x2f\x31"
)


def connect(config: DisplayConfig) -> tuple[St7789, Callable[[], None]]:
    """The panel, which is resetting, and what wakes it. The program can load in between."""
    width, height, rotation = config["width"], config["height"], config.get("rotation", 0)
    skipped = config.get("rowstart", 0)
    if rotation >= 180:
        skipped = _MEMORY_ROWS - width - skipped
    left = skipped if rotation % 180 else 0
    pins = {role: getattr(board, name) for role, name in config["pins"].items()}
    backlight = pwmio.PWMOut(pins["backlight"], frequency=2000) if "backlight" in pins else None
    displayio.release_displays()
    spi = busio.SPI(pins["sck"], pins["mosi"])
    bus = fourwire.FourWire(
        spi, command=pins["dc"], chip_select=pins["cs"], reset=pins.get("reset"), baudrate=62_500_000
    )
    bus.send(_RESET, b"")
    reset_at = now()

    def wake() -> None:
        time.sleep(max(0, _RESET_MS - elapsed(reset_at, now())) / 1000)
        rest = _PURE_COLOURS + _DRIVING + (_SQUARE_GLASS if width == height else _WIDE_GLASS)
        while rest:
            end = 2 + rest[1]
            bus.send(rest[0], rest[2:end])
            rest = rest[end:]
        bus.send(_WAKE, b"")
        time.sleep(_WAKE_S)
        bus.send(_COLOUR_MODE, b"\x55")
        bus.send(_SCAN_ORDER, _SCAN_ORDERS[rotation])
        bus.send(_INVERT, b"")
        bus.send(_NORMAL, b"")

    return St7789(spi, bus, backlight, (left, skipped - left, width, height)), wake
