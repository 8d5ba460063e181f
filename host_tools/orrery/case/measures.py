"""The measures that the case, its label and their pictures share, in millimetres.

On the face, x runs across from the middle, y up the slope from the lower edge, and z out of its surface.
"""

from dataclasses import dataclass
from typing import NamedTuple

from orrery.errors import OrreryError

# What makers publish:
# - The Pico is 51x21x1, with two rows of 20 pins at 2.54 in holes of 1, by a copy of its datasheet:
#   https://datasheets.raspberrypi.com/pico/pico-datasheet.pdf
# - Its rows are 17.78 apart, by a copy of Raspberry Pi's footprint:
#   https://github.com/kuninet/KZ80-USBKBD/tree/HEAD/KiCAD/VGA
# - The Pico-LCD-1.3 is 52x26.5, by Waveshare as quoted in https://github.com/tom-sapletta-com/rpi-pico-lcd
# - A micro-USB grip is up to 10.6x8.5, by the specification as quoted in
#   http://northeastcricket.forumotion.com/t796-usb-mini-and-micro-connectors
# - A light is 5x5, by https://github.com/adafruit/Adafruit-Eagle-Library
# - 16 lights are 111 long, by https://hackster.io/products/buy/116786
PIN_PITCH, PINS_A_ROW, ROW_SPACING, PIN_HOLE = 2.54, 20, 17.78, 1.0
LIGHT_SIZE = 5.0
STRIP_PITCH = 1000 / 144

BED = 180
TILT = 30  # Degrees from the table.
GROUPS, GROUP_SIZE = 4, 4
LIGHT_COUNT = GROUPS * GROUP_SIZE
CLEARANCE, LEAST_CLEARANCE, MOST_CLEARANCE = 0.2, 0.05, 0.6
LEAST_PITCH, MOST_PITCH = 6.4, 17

FACE_LENGTH = 150
LABEL_HEIGHT, SHADE_WIDTH = 54, 20
STRIP_Y, DISPLAY_Y = 66, 113  # The middle of the strip, and of the display's pins.
LEAD_ROOM = 17  # Beyond each end of the strip.

NAVY, BRASS = "#27324f", "#c9a04e"  # The filaments in the pictures and in the simulator.


class Orbit(NamedTuple):
    """A groove around the display, with a planet on it."""

    half_width: float
    planet_angle: float
    planet_radius: float


ORBITS = (Orbit(47, 205, 1.8), Orbit(56, 20, 2.8), Orbit(65, 152, 2.2))
ORBIT_SQUASH = 0.5


@dataclass(frozen=True)
class Fit:
    """What an owner can choose: the gap at each side between two things, and the lights' distance."""

    clearance: float = CLEARANCE
    pitch: float = STRIP_PITCH

    def __post_init__(self) -> None:
        if not LEAST_CLEARANCE <= self.clearance <= MOST_CLEARANCE:
            raise OrreryError(
                f"the clearance must be from {LEAST_CLEARANCE} to {MOST_CLEARANCE} mm, not {self.clearance:g}"
            )
        if not LEAST_PITCH <= self.pitch <= MOST_PITCH:
            raise OrreryError(
                f"the pitch must be from {LEAST_PITCH} to {MOST_PITCH} mm, not {self.pitch:g}: "
                "it is 6.94 for 144 lights a metre, 10 for 100, and 16.67 for 60"
            )

    @property
    def strip_length(self) -> float:
        return LIGHT_COUNT * self.pitch

    @property
    def face_width(self) -> float:
        return self.strip_length + 2 * LEAD_ROOM

    def light_x(self, number: float, count: int = LIGHT_COUNT) -> float:
        """Counted from 0, at the left."""
        return (number - (count - 1) / 2) * self.pitch

    def group_x(self, group: int) -> float:
        return self.light_x(group * GROUP_SIZE + (GROUP_SIZE - 1) / 2)
