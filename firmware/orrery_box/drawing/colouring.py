"""Turns shades into colours. ulab does that to a line of text sooner than Python could to one glyph."""

from __future__ import annotations

from displayio import Bitmap
from ulab import numpy

from orrery_box.drawing.font import Look, colour_mix

_LENGTHS = 6  # The paint is coloured in sixths, so its width must divide by six.


class Colouring:
    """A pixel becomes paper + shade × step. No channel leaves its range, so one sum does all three."""

    def __init__(self, paint: Bitmap) -> None:
        self._paint, self.pixels = paint, memoryview(paint)  # type: ignore[arg-type]
        self.shades = memoryview(bytearray(paint.width))
        self._is_colour = paint.bits_per_value > 8
        kind = numpy.uint16 if self._is_colour else numpy.uint8
        self._paper = numpy.zeros(1, dtype=kind)  # ulab would take a large number for a float.
        self._look: Look | None = None  # The one that `_paper` and `_step` are of.
        self.mixed: dict[Look, tuple[int, int]] = {}
        # Making ulab's views anew for each line would leave a collection's worth of garbage on each screen.
        self._part = paint.width // _LENGTHS
        view = numpy.frombuffer  # type: ignore[attr-defined]
        self._views = [
            (view(self.pixels, dtype=kind, count=count), view(self.shades, dtype=numpy.uint8, count=count))
            for count in range(self._part, paint.width + 1, self._part)
        ]

    def apply(self, look: Look, count: int) -> None:
        """Makes `pixels` of the first so many `shades`. They hold until the display's paint is next used."""
        if look is not self._look:
            if look not in self.mixed:
                self.mixed[look] = colour_mix(*look) if self._is_colour else _mono_mix(*look)
            self._paper[0], self._step = self.mixed[look]  # type: ignore[index]
            self._look = look
        pixels, shades = self._views[(count - 1) // self._part]
        self._paint.fill(self._step)
        pixels *= shades
        pixels += self._paper
        if self._is_colour:
            pixels.byteswap(inplace=True)  # The wire takes the high byte first.


def _mono_mix(ink: int, paper: int) -> tuple[int, int]:
    """Here shades and pixels are 0 or 1."""
    return bool(paper), (bool(ink) - bool(paper)) & 0xFF
