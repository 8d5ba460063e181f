"""The guide's pictures of plugging a Pico, the lights and a display pack onto an expander."""

from illustrations.steps.style import BLACK, GOLD, GREY, LIGHT_WIRES, PICO, RED, STEEL, TEXT, WIDTH, wire
from orrery.case.measures import PIN_PITCH, PINS_A_ROW, ROW_SPACING
from orrery.sketch import DASHED, PAPER, Disc, Line, Rectangle, Sketch, Words
from orrery.wiring.connections import PICO_PINS, is_first_row, pin_number, place_from_usb

_EXPANDER = "#3b3f4a"
_ROWS = (-ROW_SPACING / 2, ROW_SPACING / 2)


def expander_steps() -> dict[str, Sketch]:
    return {"pico": _pico(), "deck": _deck(), "stack": _stack()}


def _pico() -> Sketch:
    sketch, middle = Sketch(WIDTH, 74), WIDTH / 2
    sketch.add(Rectangle(middle - 47, 11, 94, 54, _EXPANDER, radius=2))
    sketch.add(Rectangle(middle - 10.5, 12.5, 21, 51, PICO, radius=1))
    for across, name in ((-31, "A deck of pins"), (0, "The Pico"), (31, "A deck of pins")):
        sketch.add(Words(middle + across, 69.5, name, TEXT, "middle"))
        for x in (middle + across + row for row in _ROWS):
            sketch.add(*(Disc(x, 13.9 + PIN_PITCH * pin, 0.8, GOLD) for pin in range(PINS_A_ROW)))
    sketch.add(
        Rectangle(middle - 4, 10, 8, 6, STEEL, GREY),
        Rectangle(middle - 3.5, 35, 7, 7, BLACK),
        Rectangle(middle - 5.5, 22, 3.4, 4.4, PAPER, radius=1.2),
        Words(middle, 5.5, "The USB socket at the end that is marked for it", TEXT, "middle"),
    )
    return sketch


def _deck() -> Sketch:
    """A deck's pins point up, so it is a Pico's underside."""
    sketch, pitch = Sketch(WIDTH, 72), 7
    sketch.add(Rectangle(12, 3, 145, 42, _EXPANDER, radius=2), Words(2, 24, "USB", TEXT))
    used = {pin_number(light_wire.pico_pin): light_wire.colour for light_wire in LIGHT_WIRES}
    for number, name in enumerate(PICO_PINS, 1):
        place = place_from_usb(number)
        x = 11 + pitch * place
        y, name_y = (8, 13) if is_first_row(number) else (40, 34.5)
        ink = PAPER if number in used else "#a9b0bd"
        sketch.add(Words(x, name_y, name.replace("3V3_", ""), 2.3, "middle", ink))
        if number in used:
            colour, end = used[number], 66 if name == "VSYS" else 58
            sketch.add(
                wire(colour, (x, y), (x, end)),
                Rectangle(x - 2.8, y - 2.8, 5.6, 5.6, colour, PAPER),
                Words(x + 2, end - 1, f"{name}: place {place} from the USB end", TEXT, colour=colour),
            )
        else:
            sketch.add(Disc(x, y, 1.3, GOLD))
    return sketch


def _stack() -> Sketch:
    """From the USB end, pulled apart."""
    sketch, deck = Sketch(WIDTH, 92), 68
    for x in (deck + row for row in _ROWS):
        for top in (28, 51):
            sketch.add(
                Line([(x, top), (x, top + 10)], GOLD, 0.8), Rectangle(x - 1.3, top + 10, 2.6, 8.5, BLACK)
            )
        sketch.add(Rectangle(x - 1.3, 10, 2.6, 6, BLACK), Line([(x, 74), (x, 84)], GOLD, 0.8))
        sketch.add(Rectangle(x - 1.3, 81.5, 2.6, 2.5, BLACK), Rectangle(x + 29.7, 73, 2.6, 11, BLACK))
        sketch.add(Line([(x + 62, 75), (x + 62, 84)], GOLD, 0.8))
    sketch.add(
        Rectangle(deck - 22, 6, 44, 2.5, "#4a5d96"),
        Rectangle(deck - 23.5, 8.5, 47, 1.6, _EXPANDER),
        Line([(deck - 24, 22), (deck + 78, 22)], GREY, 0.6, dashes=DASHED),
        Words(deck + 78, 18, "The case's face, if you print one", TEXT, "end", GREY),
        Rectangle(deck - 16, 84, 94, 1.6, _EXPANDER),
        Rectangle(deck + 20.5, 72, 21, 1, PICO),
        Rectangle(deck + 27, 69.3, 8, 2.7, STEEL, GREY),
        wire(RED, (deck + 70.9, 68), (deck + 70.9, 64), (deck + 75, 61), (deck + 85, 61)),
        Rectangle(deck + 69.6, 67.5, 2.6, 14, BLACK),
        Words(deck + 85, 57, "To the lights", TEXT, "end"),
        Words(deck + 31, 65, "Pico", TEXT, "middle"),
    )
    for y, name in ((8, "Display"), (42, "Two more headers"), (65, "Two stacking headers"), (84, "Expander")):
        sketch.add(Words(3, y, name, TEXT))
    return sketch
