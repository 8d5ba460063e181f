"""Draws the box around its screen: the case, the keys and the lights."""

from collections.abc import Collection, Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageEnhance

from orrery.assets.icons import icon
from orrery.assets.smooth_type import typeface
from orrery.boards import Board

Rectangle = tuple[int, int, int, int]

_TABLE, _CASE, _RIM, _KEY, _KEY_DOWN, _PRINT = (
    "#14161c",
    "#2b303c",
    "#454c5e",
    "#555d72",
    "#58e0d0",
    "#eef1f8",
)
_OLED = (150, 220, 255)
_EDGE, _GAP, _KEY_PITCH, _KEY_SIZE, _STRIP_HEIGHT = 14, 22, 54, 46, 52
_SMOOTH = 3  # Shapes are drawn this much larger, then reduced.
_FULL_LIGHT = 40  # What a full channel is on the wire at the usual brightness.


class Case:
    def __init__(self, board: Board) -> None:
        self.board = board
        display = board.display
        self._zoom = 2 if display.is_colour else 4
        places = [key.at or ("below", number % 6, number // 6) for number, key in enumerate(board.keys)]

        def extent(side: str, axis: int) -> int:
            return _KEY_PITCH * max((place[axis] + 1 for place in places if place[0] == side), default=0)

        left = _EDGE + _GAP + extent("left", 1) + _GAP * bool(extent("left", 1))
        top = _EDGE + _GAP + _STRIP_HEIGHT * (not board.lights.under_keys)
        right, bottom = left + self._zoom * display.width, top + self._zoom * display.height
        self.screen: Rectangle = (left, top, right, bottom)
        corners = {
            "left": (_EDGE + _GAP, (top + bottom - extent("left", 2)) // 2),
            "right": (right + _GAP, (top + bottom - extent("right", 2)) // 2),
            "below": ((left + right - extent("below", 1)) // 2, bottom + _GAP),
        }
        self.keys: list[Rectangle] = []
        for side, column, row in places:
            x, y = corners[side][0] + column * _KEY_PITCH + 4, corners[side][1] + row * _KEY_PITCH + 4
            self.keys.append((x, y, x + _KEY_SIZE, y + _KEY_SIZE))
        self.size = tuple(
            max(area[axis] for area in (self.screen, *self.keys)) + _GAP + _EDGE for axis in (2, 3)
        )
        self._body = self._draw_body()

    def picture(
        self,
        screen: Image.Image,
        lights: Sequence[Sequence[int]],
        down: Collection[int] = (),
        dimmed: bool = False,
    ) -> Image.Image:
        picture = self._body.copy()
        if not self.board.display.is_colour:
            screen = Image.composite(Image.new("RGB", screen.size, _OLED), screen, screen.convert("L"))
        if dimmed:
            screen = ImageEnhance.Brightness(screen).enhance(0.35)
        size = (self._zoom * screen.width, self._zoom * screen.height)
        picture.paste(screen.resize(size, Image.Resampling.NEAREST), self.screen[:2])
        colours = [_as_seen(light) for light in lights]
        under_keys = self.board.lights.under_keys
        for number, (key, area) in enumerate(zip(self.board.keys, self.keys, strict=True)):
            glow = colours[number] if under_keys and number < len(colours) else None
            picture.paste(_KEY_DOWN if number in down else glow or _KEY, area, _rounded(_KEY_SIZE, 11))
            label = _label(key.label)
            picture.paste(_TABLE if glow and sum(glow) > 380 else _PRINT, area, label)
        if colours and not under_keys:
            self._draw_strip(picture, colours)
        return picture

    def _draw_body(self) -> Image.Image:
        width, height = self.size
        body = Image.new("RGB", (_SMOOTH * width, _SMOOTH * height), _TABLE)
        pen = ImageDraw.Draw(body)
        outline = [_SMOOTH * edge for edge in (_EDGE, _EDGE, width - _EDGE, height - _EDGE)]
        pen.rounded_rectangle(outline, _SMOOTH * 26, _CASE, _RIM, _SMOOTH * 2)
        bezel = [_SMOOTH * (edge + grow) for edge, grow in zip(self.screen, (-8, -8, 8, 8), strict=True)]
        pen.rounded_rectangle(bezel, _SMOOTH * 9, "black")
        return body.reduce(_SMOOTH)

    def _draw_strip(self, picture: Image.Image, colours: list[tuple[int, ...]]) -> None:
        pitch = min(44, (self.size[0] - 2 * (_EDGE + _GAP)) // len(colours))
        size = pitch * 2 // 3
        x, y = (
            (self.size[0] - pitch * len(colours) + pitch - size) // 2,
            _EDGE + (_GAP + _STRIP_HEIGHT - size) // 2,
        )
        for colour in colours:
            picture.paste(colour, (x, y - 4, x + size, y - 4 + size), _rounded(size, size // 2))
            x += pitch


def _as_seen(light: Sequence[int]) -> tuple[int, ...]:
    """An LED's light is linear, and a monitor's is not."""
    full = max(_FULL_LIGHT, *light)
    return tuple(max(16, round(255 * (channel / full) ** 0.5)) for channel in light)


@cache
def _rounded(size: int, radius: int) -> Image.Image:
    mask = Image.new("L", (_SMOOTH * size, _SMOOTH * size))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), _SMOOTH * radius, 255)
    return mask.reduce(_SMOOTH)


@cache
def _label(label: str) -> Image.Image:
    mask = Image.new("L", (_KEY_SIZE, _KEY_SIZE))
    if drawn := icon(label, 30):
        mask.paste(drawn, ((_KEY_SIZE - drawn.width) // 2, (_KEY_SIZE - drawn.height) // 2))
    else:
        ImageDraw.Draw(mask).text((_KEY_SIZE / 2, _KEY_SIZE / 2), label, 255, typeface(24), "mm")
    return mask
