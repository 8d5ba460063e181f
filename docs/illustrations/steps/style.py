"""What the pictures of the guide's steps share: their colours, sizes and wires."""

from typing import NamedTuple

from orrery.sketch import Line, Point

RED, GREEN, BLUE, ORANGE = "#c22d2d", "#1d8a3c", "#1667b8", "#d98200"
GOLD, STEEL, PICO, BLACK, GREY = "#e3c060", "#c9ced6", "#17603a", "#22242a", "#6b7280"
WIDTH, TEXT = 160, 3.6


class LightWire(NamedTuple):
    pico_pin: str
    colour: str
    name_on_strip: str


LIGHT_WIRES = (LightWire("VSYS", RED, "+5V"), LightWire("GND", BLACK, "GND"), LightWire("GP22", GREEN, "DIN"))


def wire(colour: str, *points: Point) -> Line:
    return Line(points, colour, 1)
