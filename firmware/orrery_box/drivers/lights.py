"""The NeoPixels: a steady frame, and at times an animation over it."""

from __future__ import annotations

import board
import neopixel

from orrery_box.drivers.clock import elapsed, now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from orrery_box.ui.dialogs import Frame

MAX_COUNT = 60
LEVELS = (0, 14, 24, 40, 60, 80)  # Of 256.
# Count times level. A white light draws 60 mA at 256, so the strip stays under 300 mA.
_SUPPLY_LIMIT = 1280
# At the top level this alone draws 56 mA from 12 lights and 75 from 16, and their colours still show.
_GLOW = 0x404040


class Lights:
    count = 0

    def __init__(self, pin: str, under_keys: bool = False) -> None:
        self._pin, self.under_keys = getattr(board, pin), under_keys
        self._strip: neopixel.NeoPixel | None = None  # Until the number of lights is known.
        self._steady: Frame = ()
        self._frames: Iterator[Frame] | None = None

    def configure(self, count: int, level: int, flipped: bool, glowing: bool = False) -> None:
        """A strip that is `glowing` draws enough for a power bank, whatever it shows."""
        if self._strip is None or count != self.count:
            if self._strip is not None:
                self._send(())
                self._strip.deinit()
            self._strip = neopixel.NeoPixel(self._pin, count, auto_write=False)
        self.count, self._flipped, self._glowing = count, flipped, glowing
        self._strip.brightness = min(LEVELS[-1 if glowing else level], _SUPPLY_LIMIT // count) / 256
        self._send(self._steady)

    def show(self, frame: Frame) -> None:
        changed, self._steady = frame != self._steady, frame
        if changed and not self._frames:
            self._send(frame)

    def animate(self, frames: Iterable[Frame], frame_ms: int) -> None:
        self._frames, self._frame_ms = iter(frames), frame_ms
        self._due = now()

    @property
    def is_animating(self) -> bool:
        return self._frames is not None

    def stop(self) -> None:
        if self._frames:
            self._frames = None
            self._send(self._steady)

    def tick(self, time: int) -> None:
        if self._frames and elapsed(self._due, time) >= 0:
            self._due = time + self._frame_ms
            for frame in self._frames:
                self._send(frame)
                return
            self.stop()

    def _send(self, frame: Frame) -> None:
        if self._strip is None:
            return
        colours = (list(frame) + [0] * self.count)[: self.count]
        if self._glowing:
            colours = [colour | _GLOW for colour in colours]
        if self._flipped:
            colours.reverse()
        self._strip[:] = colours
        self._strip.show()
