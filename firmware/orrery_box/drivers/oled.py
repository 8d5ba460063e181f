"""A 128x64 screen through displayio: an SSD1306 on I2C, or the one that a board has built in."""

import bitmaptools
import board
import displayio
from busdisplay import BusDisplay

from orrery_box.board_file import DisplayConfig

_ADDRESSES = (0x3C, 0x3D)
_PAINT_PIXELS = 480


def _connect_ssd1306(config: DisplayConfig) -> BusDisplay:
    import busio
    import i2cdisplaybus
    from adafruit_displayio_ssd1306 import SSD1306

    displayio.release_displays()
    pins = config["pins"]
    i2c = busio.I2C(getattr(board, pins["scl"]), getattr(board, pins["sda"]), frequency=400_000)
    i2c.try_lock()
    answering = i2c.scan()
    i2c.unlock()
    for address in _ADDRESSES:
        if address in answering:
            bus = i2cdisplaybus.I2CDisplayBus(i2c, device_address=address)
            return SSD1306(bus, width=config["width"], height=config["height"])  # type: ignore[no-any-return]
    raise OSError("no SSD1306 answers at 0x3C or 0x3D: check SDA, SCL and its power")


class Oled:
    def __init__(self, config: DisplayConfig) -> None:
        self.width, self.height = config["width"], config["height"]
        builtin = config["kind"] == "builtin"
        self._display = display = board.DISPLAY if builtin else _connect_ssd1306(config)  # type: ignore[attr-defined]
        display.auto_refresh = False
        display.rotation = config.get("rotation", 0)
        # The bitmap lies on its side, because pixels arrive column by column.
        self._bitmap = displayio.Bitmap(self.height, self.width, 2)
        self.paint = displayio.Bitmap(_PAINT_PIXELS, 1, 256)

    def start(self) -> None:
        palette = displayio.Palette(2)
        palette[0], palette[1] = 0x000000, 0xFFFFFF
        grid = displayio.TileGrid(self._bitmap, pixel_shader=palette)
        grid.transpose_xy = True
        group = displayio.Group()
        group.append(grid)
        self._display.root_group = group

    def pixel(self, colour: int) -> bytes:
        return b"\x01" if colour & 0x80 else b"\x00"

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        bitmaptools.fill_region(self._bitmap, y, x, y + height, x + width, self.pixel(colour)[0])

    def blit(self, x: int, y: int, width: int, height: int, columns: bytearray | memoryview) -> None:
        bitmaptools.arrayblit(self._bitmap, columns, y, x, y + height, x + width)

    def show(self) -> None:
        self._display.refresh()

    def dim(self, dimmed: bool) -> None:
        self._display.brightness = 0.05 if dimmed else 1.0
