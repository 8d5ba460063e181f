"""Dims the screen when nobody plays, and keeps a power bank from switching off meanwhile."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_box.settings import Settings

AWAKE, DIMMED, DRAWING_CURRENT = range(3)
# Power banks give up after 12 s of light load at the earliest.
_PULSE_EVERY_MS, _PULSE_MS = 8000, 400


class Dimmer:
    mode = AWAKE

    def __init__(self, settings: Settings, apply: Callable[[int], None]) -> None:
        self._settings, self._apply = settings, apply

    def wake(self) -> bool:
        """True if the screen had been dimmed."""
        was_dimmed = self.mode != AWAKE
        self._enter(AWAKE)
        return was_dimmed

    def rest(self, quiet_ms: int) -> None:
        if quiet_ms >= 60_000 and 0 < self._settings["dim_minutes"] * 60_000 <= quiet_ms:
            pulse = self._settings["keep_awake"] and quiet_ms % _PULSE_EVERY_MS >= _PULSE_EVERY_MS - _PULSE_MS
            self._enter(DRAWING_CURRENT if pulse else DIMMED)

    def _enter(self, mode: int) -> None:
        if mode != self.mode:
            self.mode = mode
            self._apply(mode)
