"""The icons of colour screens, drawn from shapes at any size."""

from collections.abc import Callable
from math import cos, pi, sin

from PIL import Image, ImageDraw

# Icons are drawn on a grid 100 high, where capitals reach from 15 to 80.
_GRID = 100
_Pen = ImageDraw.ImageDraw


def _polygon(*points: float) -> Callable[[_Pen], None]:
    return lambda pen: pen.polygon(points, 255)


def _strokes(*lines: tuple[float, ...]) -> Callable[[_Pen], None]:
    def draw(pen: _Pen) -> None:
        for line in lines:
            pen.line(line, 255, 12, "curve")

    return draw


def _star(pen: _Pen) -> None:
    corners = [(pi * step / 5, 17 if step % 2 else 42) for step in range(10)]
    pen.polygon([(42 + radius * sin(angle), 50 - radius * cos(angle)) for angle, radius in corners], 255)


def _turn_back(pen: _Pen) -> None:
    pen.arc((22, 26, 76, 82), -90, 90, 255, 11)
    pen.line((22, 31, 50, 31), 255, 11)
    pen.line((26, 77, 50, 77), 255, 11)
    pen.polygon((2, 31, 30, 9, 30, 53), 255)


def _sun(pen: _Pen) -> None:
    pen.ellipse((23, 29, 61, 67), 255)
    for step in range(8):
        x, y = sin(pi * step / 4), cos(pi * step / 4)
        pen.line((42 + 27 * x, 48 + 27 * y, 42 + 40 * x, 48 + 40 * y), 255, 9)


def _moon(pen: _Pen) -> None:
    pen.ellipse((3, 13, 73, 83), 255)
    pen.ellipse((26, 5, 86, 65), 0)


def _lock(pen: _Pen) -> None:
    pen.rounded_rectangle((14, 12, 50, 70), 18, None, 255, 9)
    pen.rounded_rectangle((6, 42, 58, 82), 6, 255)


def _planet(pen: _Pen) -> None:
    pen.ellipse((20, 20, 80, 80), 255)
    pen.line((0, 70, 100, 30), 0, 19)
    pen.line((2, 69, 98, 31), 255, 8)


def _cards(pen: _Pen) -> None:
    pen.rounded_rectangle((4, 10, 54, 76), 7, 255)
    pen.rounded_rectangle((20, 18, 84, 96), 12, 255, 0, 7)


def _switch(on: bool) -> Callable[[_Pen], None]:
    def draw(pen: _Pen) -> None:
        pen.rounded_rectangle((5, 10, 150, 85), 37, 255 * on, 255, 8)
        pen.ellipse((87, 22, 138, 73) if on else (22, 27, 63, 68), 255 * (not on))

    return draw


def _stand_in(pen: _Pen) -> None:
    pen.rectangle((5, 15, 50, 80), None, 255, 7)
    pen.line((8, 78, 47, 17), 255, 6)


# Each icon's width on the grid, and how to draw it.
_ICONS: dict[str, tuple[int, Callable[[_Pen], None]]] = {
    "●": (45, lambda pen: pen.ellipse((2, 30, 42, 70), 255)),
    "○": (45, lambda pen: pen.ellipse((4, 32, 40, 68), None, 255, 5)),
    "★": (85, _star),
    "✓": (70, _strokes((6, 50, 26, 74, 64, 20))),
    "✗": (65, _strokes((8, 24, 56, 76), (8, 76, 56, 24))),
    "→": (80, _strokes((4, 50, 66, 50), (44, 26, 68, 50, 44, 74))),
    "◀": (50, _polygon(4, 50, 42, 24, 42, 76)),
    "▶": (50, _polygon(46, 50, 8, 24, 8, 76)),
    "▲": (65, _polygon(32, 24, 3, 72, 61, 72)),
    "▼": (65, _polygon(32, 76, 3, 28, 61, 28)),
    "↶": (80, _turn_back),
    "☀": (85, _sun),
    "☾": (75, _moon),
    "🔒": (60, _lock),
    "◆": (70, _polygon(35, 14, 67, 50, 35, 86, 3, 50)),
    "◉": (100, _planet),
    "▤": (85, _cards),
    "☐": (155, _switch(False)),
    "☑": (155, _switch(True)),
    "□": (55, _stand_in),
}
_MIRRORED = {"↷": "↶"}


def icon(letter: str, height: int) -> Image.Image | None:
    if letter in _MIRRORED:
        original = icon(_MIRRORED[letter], height)
        return original and original.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if letter not in _ICONS:
        return None
    width, draw = _ICONS[letter]
    drawing = Image.new("L", (width, _GRID))
    draw(ImageDraw.Draw(drawing))
    return drawing.resize((round(width * height / _GRID), height), Image.Resampling.BOX)
