"""How bright the screen and the lights are: by the settings, and by how long nobody has played."""

from __future__ import annotations

from orrery_box.drawing.screen import Display
from orrery_box.drivers.lights import LEVELS, MAX_COUNT, Lights
from orrery_box.settings import Settings

# A mode is a sum of these.
AWAKE, DIMMED, DRAWING_CURRENT = 0, 1, 2
# Power banks give up after 12 s of light load at the earliest. Each pause in play gets an early pulse,
# because keys that come every few seconds would otherwise put it off for ever.
_PULSE_EVERY_MS, _PULSE_FROM_MS, _PULSE_UNTIL_MS = 8000, 1650, 2000


class Dimmer:
    mode = AWAKE

    def __init__(self, settings: Settings, lights: Lights, display: Display, board_lights: int) -> None:
        self.settings, self.lights, self.display = settings, lights, display
        self._board_lights = board_lights

    def set_lights(self) -> None:
        settings = self.settings
        level = max(0, min(settings["brightness"], len(LEVELS) - 1))
        count = max(1, min(settings["lights"] or self._board_lights, MAX_COUNT))
        self.lights.configure(count, level, settings["flipped"], bool(self.mode & DRAWING_CURRENT))

    def wake(self) -> None:
        self._enter(AWAKE)

    def rest(self, quiet_ms: int) -> None:
        mode = AWAKE
        if quiet_ms >= 60_000 and 0 < self.settings["dim_minutes"] * 60_000 <= quiet_ms:
            mode = DIMMED
        if _PULSE_FROM_MS <= quiet_ms % _PULSE_EVERY_MS < _PULSE_UNTIL_MS and self.settings["keep_awake"]:
            mode |= DRAWING_CURRENT
        self._enter(mode)

    def _enter(self, mode: int) -> None:
        if mode != self.mode:
            self.mode = mode
            self.set_lights()
            self.display.dim(mode == DIMMED)
