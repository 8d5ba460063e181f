"""The guide's pictures of a breadboard as it fills, from the board's file."""

from illustrations.steps.style import (
    BLACK,
    BLUE,
    GOLD,
    GREY,
    LIGHT_WIRES,
    ORANGE,
    PICO,
    RED,
    STEEL,
    TEXT,
    wire,
)
from orrery.boards import Board
from orrery.sketch import PAPER, Disc, Line, Point, Rectangle, Shape, Sketch, Words
from orrery.wiring.connections import is_first_row, pin_number, place_from_usb

_PITCH, _COLUMNS, _TOP = 3.2, 46, 22
# In steps from the top. The gap lies between f and e, and "-" is the lower edge's blue rail.
_ROWS = {"j": 0, "i": 1, "h": 2, "g": 3, "f": 4, "e": 7, "d": 8, "c": 9, "b": 10, "a": 11, "-": 14}
_DISPLAY_GROUND, _KEYS_GROUND = 3, 18  # Pins of the Pico.
_FIRST_BUTTON, _BUTTON_STEP = 24, 6
_KEY_WIRES = (BLUE, ORANGE, "#7a3fb0", "#0e8f8f")


def breadboard_steps(board: Board) -> dict[str, Sketch]:
    """Each shows the Pico and what its step adds."""
    additions = {"pico": [], "display": _display(board), "keys": _keys(board), "lights": _lights()}
    heights = {"pico": 74, "display": 108, "keys": 94, "lights": 74}
    return {
        f"breadboard-{name}": Sketch(165, heights[name], [*_breadboard(), *_pico(), *shapes])
        for name, shapes in additions.items()
    }


def _x(column: int) -> float:
    return 8 + column * _PITCH


def _y(row: str) -> float:
    return _TOP + _ROWS[row] * _PITCH


def _hole(row: str, column: int) -> Point:
    return _x(column), _y(row)


def _beside(number: int) -> tuple[str, int]:
    """The outermost hole that is joined to a pin of the Pico."""
    return "a" if is_first_row(number) else "j", place_from_usb(number)


def _breadboard() -> list[Shape]:
    rail = _y("-") + 2.2
    shapes: list[Shape] = [
        Rectangle(3, _TOP - 7, 158, 57, "#f3f1ea", GREY, 1.5),
        Line([(8, rail), (158, rail)], BLUE, 0.5),
    ]
    for row in _ROWS:
        shapes.append(Words(5.5, _y(row), row, 2.6, "middle", GREY))
        # One dotted line is far smaller in a file than a row of circles.
        left, y = _hole(row, 1)
        shapes.append(Line([(left - 0.5, y), (left + _COLUMNS * _PITCH, y)], "#b4b0a4", 1, (1, _PITCH - 1)))
    for column in (1, *range(5, _COLUMNS, 5)):
        shapes.append(Words(_x(column), _TOP - 4, str(column), 2.6, "middle", GREY))
    return shapes


def _pico() -> list[Shape]:
    (left, top), (right, bottom) = _hole("h", 1), _hole("c", 20)
    middle = (top + bottom) / 2
    return [
        Rectangle(left - 1.8, top - 1.8, right - left + 3.6, bottom - top + 3.6, PICO, radius=1),
        Rectangle(left - 3.6, middle - 4.5, 9, 9, STEEL, GREY),
        Words(left + 0.9, middle, "USB", 3, "middle"),
        Words((left + right) / 2, middle, "Pico", 5, "middle", PAPER),
        *(Disc(*_hole(row, column), 0.9, GOLD) for row in "hc" for column in range(1, 21)),
    ]


def _display(board: Board) -> list[Shape]:
    """A module's pins are named, because their order differs."""
    pins = board.display.pins
    wires = (
        ("GND", _DISPLAY_GROUND, BLACK),
        ("SDA", pin_number(pins["sda"]), BLUE),
        ("SCL", pin_number(pins["scl"]), ORANGE),
        ("VCC", pin_number("3V3"), RED),
    )
    shapes: list[Shape] = [Rectangle(12, 84, 60, 22, "#1b4f9c", radius=1), Rectangle(16, 94, 52, 10, BLACK)]
    for place, (name, number, colour) in enumerate(wires):
        row, column = _beside(number)
        (x, y), end = _hole(row, column), 21 + 14 * place
        way = [(x, 11), (78, 11), (78, 78), (end, 80)] if row == "j" else [(x, 74), (end, 80)]
        shapes += [
            wire(colour, (x, y), *way, (end, 86)),
            Disc(x, y, 1.2, colour),
            Words(end, 90, name, TEXT, "middle", PAPER),
            Words(84, 84 + 6 * place, f"{name} to {row}{column}", TEXT, colour=colour, bold=True),
        ]
    return shapes


def _keys(board: Board) -> list[Shape]:
    ground = _hole(*_beside(_KEYS_GROUND)), _hole("-", 21)
    shapes: list[Shape] = [wire(BLACK, *ground), *(Disc(*end, 1.2, BLACK) for end in ground)]
    for place, (key, colour) in enumerate(zip(board.keys, _KEY_WIRES, strict=True)):
        column, (row, pin_column) = _FIRST_BUTTON + place * _BUTTON_STEP, _beside(pin_number(key.pin))
        start, end, below = _hole(row, pin_column), _hole("a", column), 74.5 + 2.2 * place
        (left, top), (right, bottom) = _hole("f", column), _hole("e", column + 2)
        to_rail = _hole("a", column + 2), _hole("-", column + 2)
        shapes += [
            *(Line([(x, top), (x, bottom)], GREY, 1) for x in (left, right)),
            Rectangle(left - 1, top + 1, right - left + 2, bottom - top - 2, BLACK, radius=0.8),
            Words((left + right) / 2, (top + bottom) / 2, key.label, 4.5, "middle", PAPER),
            wire(colour, start, (_x(pin_column), below), (_x(column), below), end),
            wire(BLACK, *to_rail),
            *(Disc(*hole, 1.2, colour) for hole in (start, end)),
            *(Disc(*hole, 1.2, BLACK) for hole in to_rail),
            Words(_x(column), 88, f"{row}{pin_column}–a{column}", TEXT, "middle", colour, bold=True),
        ]
    return shapes


def _lights() -> list[Shape]:
    shapes: list[Shape] = []
    for place, (pin, colour, _) in enumerate(LIGHT_WIRES):
        row, column = _beside(pin_number(pin))
        (x, y), above = _hole(row, column), 3 + 4.4 * place
        shapes += [
            wire(colour, (x, y), (x, above), (80, above)),
            Disc(x, y, 1.2, colour),
            Words(82, above, f"{pin} in {row}{column}", TEXT, colour=colour, bold=True),
        ]
    return shapes
