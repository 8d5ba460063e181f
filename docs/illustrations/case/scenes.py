"""The finished box, and the steps that put it together.

Bought parts are sketched as plain blocks of a likely size. No part of the case depends on these.
"""

from collections.abc import Sequence
from dataclasses import replace

from manifold3d import Manifold
from PIL import Image, ImageDraw

from illustrations.case.camera import Thing
from orrery.assets.smooth_type import typeface
from orrery.boards import Board
from orrery.case import model
from orrery.case.label import BODY_TOP, MARGIN, label
from orrery.case.measures import (
    BRASS,
    DISPLAY_Y,
    LABEL_HEIGHT,
    LIGHT_SIZE,
    PIN_PITCH,
    PINS_A_ROW,
    ROW_SPACING,
    SHADE_WIDTH,
    STRIP_Y,
    TILT,
    Fit,
)
from orrery.case.solids import joined, outline, slab
from orrery.sim.case import as_seen

_BLACK, _GREEN, _STEEL, _GOLD, _WHITE = "#22242a", "#1f7a48", "#c9ced6", "#e3c060", "#f4f4f0"
_FACE_COLOUR, _STAND_COLOUR = "#4a5d96", "#4f6199"
_LABEL_SCALE = 12
_HEADER, _HEADER_STEP = 8.5, 12
_PICTURE_WIDTH = 57


def _block(width: float, length: float, x: float, y: float, bottom: float, top: float) -> Manifold:
    return slab(outline(width, length, 0, x, y), bottom, top)


def _sockets(y: float, bottom: float, top: float) -> Manifold:
    rows = (y - ROW_SPACING / 2, y + ROW_SPACING / 2)
    return joined([_block(PINS_A_ROW * PIN_PITCH, PIN_PITCH, 0, row, bottom, top) for row in rows])


def _pins(y: float, bottom: float, top: float) -> Manifold:
    places = [(pin - (PINS_A_ROW - 1) / 2) * PIN_PITCH for pin in range(PINS_A_ROW)]
    rows = (y - ROW_SPACING / 2, y + ROW_SPACING / 2)
    return joined([_block(0.7, 0.7, x, row, bottom, top) for x in places for row in rows])


def _moved(things: list[Thing], z: float) -> list[Thing]:
    return [replace(thing, solid=thing.solid.translate((0, 0, z))) for thing in things]


def _tilted(things: list[Thing]) -> list[Thing]:
    return [replace(thing, solid=model.on_table(thing.solid), tilt=TILT) for thing in things]


def _electronics() -> list[Thing]:
    """The expander with its Pico, two tiers of stacking headers, and the three plugs of the lights."""
    deck = -model.FACE - _HEADER - _HEADER_STEP - 2.5
    pico, spare = model.NOTCH_Y, 2 * model.NOTCH_Y - DISPLAY_Y
    things = [
        Thing(slab(outline(54, 96, 2, 0, pico), deck - 1.6, deck), "#3b3f4a"),
        Thing(_sockets(pico, deck, deck + 11) + _sockets(spare, deck, deck + 2.5), _BLACK),
        Thing(_block(51, 21, 0, pico, deck + 11, deck + 12), _GREEN),
        Thing(_block(6, 8, -24, pico, deck + 12, deck + 14.7), _STEEL),
        Thing(_sockets(DISPLAY_Y, deck, deck + 2.5 + _HEADER), _BLACK),
        Thing(_sockets(DISPLAY_Y, -model.FACE - _HEADER, -model.FACE), _BLACK),
        Thing(_pins(DISPLAY_Y, deck, 8) + _pins(spare, deck, deck + 8), _GOLD),
    ]
    for place, colour in ((1, "#d03030"), (2, _BLACK), (11, "#2fa04f")):
        x = (place - (PINS_A_ROW - 1) / 2) * PIN_PITCH
        things.append(Thing(_block(2.4, 2.4, x, spare - ROW_SPACING / 2, deck + 2.5, deck + 17), colour))
    return things


class Scenes:
    def __init__(self, board: Board, screen: Image.Image, lights: Sequence[Sequence[int]]) -> None:
        fit = Fit()
        self._stand = [Thing(model.stand(fit), _STAND_COLOUR)]
        self._face = [Thing(model.face(fit), _FACE_COLOUR)]
        self._shade = [Thing(model.shade(fit), BRASS)]
        self._display = _display(board, screen)
        self._strip = _strip(fit, lights)
        self._label = _label(board, fit)

    def finished(self) -> list[Thing]:
        cable = _block(60, 3.6, -80, model.NOTCH_Y, -20, -16.4)
        return self._stand + _tilted([*self._top(), *self._label, Thing(cable, _BLACK)])

    def display_going_on(self) -> list[Thing]:
        return _moved(_electronics(), -62) + self._face + _moved(self._display, 36)

    def lights_going_on(self) -> list[Thing]:
        return self._face + self._display + _moved(self._strip, 12) + _moved(self._shade, 62)

    def closing(self) -> list[Thing]:
        return self._stand + _moved(_tilted(self._top() + self._label), 85)

    def _top(self) -> list[Thing]:
        return self._face + self._display + self._strip + self._shade + _electronics()


def _display(board: Board, screen: Image.Image) -> list[Thing]:
    width, height = _PICTURE_WIDTH, _PICTURE_WIDTH * screen.height / screen.width
    things = [
        Thing(_sockets(DISPLAY_Y, 0, 5), _BLACK),
        Thing(slab(outline(width + 16, height + 4, 1.5, 0, DISPLAY_Y), 5, 6.6), _BLACK),
        Thing(_block(width + 2, height + 2, 0, DISPLAY_Y, 6.6, 8.8), "#000000"),
        Thing(_block(width, height, 0, DISPLAY_Y, 8.8, 8.9), screen, glows=True),
    ]
    for key in board.keys:
        side, _, row = key.at
        x = (width / 2 + 4.5) * (1 if side == "right" else -1)
        cap = Image.new("RGB", (48, 64), _WHITE)
        ImageDraw.Draw(cap).text((24, 32), key.label, _BLACK, typeface(44), "mm")
        things.append(
            Thing(slab(outline(4.2, 5.6, 1, x, DISPLAY_Y + (1.5 - row) * height / 5), 6.6, 9.4), cap)
        )
    return things


def _strip(fit: Fit, lights: Sequence[Sequence[int]]) -> list[Thing]:
    lead = -fit.strip_length / 2 - 3
    things = [
        Thing(_block(fit.strip_length, 12, 0, STRIP_Y, 0, 0.4), _BLACK),
        Thing(_block(6, 8, lead, STRIP_Y, 0, 2) + _block(2, 6, lead - 3, STRIP_Y, -10, 2), "#d03030"),
    ]
    for number, light in enumerate(lights):
        lamp = slab(outline(LIGHT_SIZE, LIGHT_SIZE, 1.5, fit.light_x(number), STRIP_Y), 0.4, 2)
        things.append(Thing(lamp, "#{:02x}{:02x}{:02x}".format(*as_seen(light)), glows=True))
    return things


def _label(board: Board, fit: Fit) -> list[Thing]:
    """Without its band."""
    sheet = label(board, "en", fit)
    body = (MARGIN, BODY_TOP, sheet.width - MARGIN, BODY_TOP + LABEL_HEIGHT)
    left, top, right, bottom = (round(_LABEL_SCALE * edge) for edge in body)
    paper = outline(sheet.width - 2 * MARGIN, LABEL_HEIGHT, 2, 0, STRIP_Y - (SHADE_WIDTH + LABEL_HEIGHT) / 2)
    return [Thing(slab(paper, 0, 0.1), sheet.picture(_LABEL_SCALE).crop((left, top, right, bottom)))]
