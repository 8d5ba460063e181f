"""The wiring as an SVG: the board from above, and a labelled wire from each pin in use."""

from xml.sax.saxutils import escape

from orrery.boards import Board
from orrery.wiring.connections import PICO_PINS, Connection, connections, is_pico

_WIDTH, _TOP, _PITCH = 860, 92, 24
_MIDDLE, _HALF_BOARD, _WIRE = _WIDTH // 2, 88, 92
_INK = "#1d2430"
_COLOURS = {"display": "#1667b8", "key": "#7a3fb0", "lights": "#1d7a3c", "power": "#c22d2d", "ground": _INK}
# Each runs outwards from the pin.
_PLAIN_WIRE = f"h{_WIRE}"
_SWITCH_TO_GROUND = "h26 l20 -9 m0 9 h28 m0 -8 v16 m5 -13 v10 m5 -7 v4"
_RESISTOR = "h28 v-6 h36 v12 h-36 v-6 m36 0 h28"


def wiring_svg(board: Board) -> str:
    wired = connections(board)
    # Of another board we know only the pins in use, not where they are.
    pins = PICO_PINS if is_pico(board) else tuple(use.pin for use in wired)
    by_number = {use.number or number: use for number, use in enumerate(wired, 1)}
    rows = -(-len(pins) // 2)
    bottom = _TOP + rows * _PITCH
    parts = [
        f'<rect width="{_WIDTH}" height="{bottom + 44}" fill="#fff"/>',
        _text(_MIDDLE, 28, board.title, 'text-anchor="middle" font-size="18" font-weight="bold"'),
        f'<rect x="{_MIDDLE - _HALF_BOARD}" y="{_TOP - 28}" width="{2 * _HALF_BOARD}" '
        f'height="{bottom - _TOP + 24}" rx="8" fill="#17603a"/>',
        f'<rect x="{_MIDDLE - 24}" y="{_TOP - 42}" width="48" height="28" rx="3" fill="#c9ced6"/>',
        _text(_MIDDLE, _TOP - 28, "USB", 'text-anchor="middle" font-size="12"'),
    ]
    for number, pin in enumerate(pins, 1):
        side, row = (-1, number - 1) if number <= rows else (1, 2 * rows - number)
        parts += _pin(board, pin, number, side, _TOP + row * _PITCH, by_number.get(number))
    note = "Seen from above. Every key connects its pin to GND. The resistor is 330 Ω."
    if not is_pico(board):
        note = "The pins in use, by name; their places on the board differ."
    parts.append(_text(_MIDDLE, bottom + 22, note, 'text-anchor="middle"'))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {bottom + 44}" '
        f'font-family="sans-serif" font-size="14" fill="{_INK}">\n' + "\n".join(parts) + "\n</svg>\n"
    )


def _pin(board: Board, name: str, number: int, side: int, y: int, use: Connection | None) -> list[str]:
    edge = _MIDDLE + side * _HALF_BOARD
    inwards, outwards = ("start", "end") if side < 0 else ("end", "start")
    label = name if not is_pico(board) else f"{number} {name}" if side < 0 else f"{name} {number}"
    ink = "#fff" if use else "#8fbfa4"
    parts = [
        f'<circle cx="{edge - side * 9}" cy="{y}" r="5" fill="{"#ffd65a" if use else "#7d9a68"}"/>',
        _text(edge - side * 19, y, label, f'text-anchor="{inwards}" font-size="11" fill="{ink}"'),
    ]
    if use:
        resistor = use.kind == "lights" and is_pico(board)
        shape = _SWITCH_TO_GROUND if use.kind == "key" else _RESISTOR if resistor else _PLAIN_WIRE
        colour = _COLOURS[use.kind]
        parts += [
            f'<path transform="translate({edge} {y}) scale({side} 1)" d="M-4 0 h4 {shape}" '
            f'fill="none" stroke="{colour}" stroke-width="2"/>',
            _text(edge + side * (_WIRE + 6), y, use.goes_to, f'text-anchor="{outwards}" fill="{colour}"'),
        ]
    return parts


def _text(x: int, middle: int, text: str, style: str) -> str:
    return f'<text x="{x}" y="{middle + 4}" {style}>{escape(text)}</text>'
