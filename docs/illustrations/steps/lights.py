"""The guide's pictures of preparing the lights."""

from illustrations.steps.style import BLACK, GOLD, GREEN, GREY, LIGHT_WIRES, RED, STEEL, TEXT, WIDTH, wire
from orrery.sketch import DASHED, INK, PAPER, Disc, Line, Rectangle, Sketch, Words


def light_steps() -> dict[str, Sketch]:
    return {"strip": _strip(), "terminals": _terminals()}


def _strip() -> Sketch:
    sketch, start, pitch = Sketch(WIDTH, 40), 32, 6.94
    for row, light_wire in enumerate(LIGHT_WIRES):
        sketch.add(wire(light_wire.colour, (12, 18 + 2 * row), (start, 18 + 2 * row)))
    cut = start + 16 * pitch
    sketch.add(
        Rectangle(3, 15, 12, 10, BLACK, radius=1),
        Rectangle(start, 14, WIDTH - start, 12, BLACK),
        Words(3, 10, "The plug at the DIN end", TEXT),
        Line(
            [(start, 31), (start + 20, 31), (start + 17, 29.5), (start + 17, 32.5), (start + 20, 31)],
            INK,
            0.5,
        ),
        Words(start + 23, 31, "The strip's arrows point away from it", TEXT),
        Line([(cut, 7), (cut, 33)], RED, 0.6, dashes=DASHED),
        Words(cut, 4, "Cut here", TEXT, "middle", RED, bold=True),
    )
    for light in range(18):
        x = start + (light + 0.5) * pitch
        sketch.add(Rectangle(x - 2.5, 17.5, 5, 5, PAPER if light < 16 else GREY, radius=0.5))
        sketch.add(Words(x, 20, str(light + 1), 3, "middle"))
    return sketch


def _terminals() -> Sketch:
    sketch, left, right = Sketch(WIDTH, 72), 66, 92
    supply, ground, data, spare = rows = (18, 30, 42, 54)
    for (pin, colour, name), y in zip(LIGHT_WIRES, rows, strict=False):
        sketch.add(
            wire(colour, (28, y), (left, y)),
            Rectangle(20, y - 1.3, 12, 2.6, BLACK),
            Words(18, y, pin, TEXT, "end", colour, bold=True),
            Words(right + 22, (66 if y == data else y) - 3, name, TEXT, colour=colour, bold=True),
        )
    sketch.add(
        Words(20, 7, "Jumper wires, to the Pico", TEXT),
        Words(WIDTH - 3, 7, "The lead that fits the strip's plug", TEXT, "end"),
        wire(RED, (right, supply), (124, supply), (134, 33), (142, 33)),
        wire(BLACK, (right, ground), (124, ground), (134, 36), (142, 36)),
        wire(GREEN, (left, spare), (58, spare), (58, 66), (128, 66), (136, 39), (142, 39)),
        Rectangle(142, 30, 14, 12, BLACK, radius=1),
        Line([(right, data), (98, data), (98, spare), (right, spare)], GREY, 0.6),
        Rectangle(96.4, data + 2.5, 3.2, 7, "#d8b98a", INK, 1.2),
        Words(102, data + 6, "330 Ω, either way", TEXT),
        Rectangle(left, 12, right - left, 48, "#eef0f3", GREY, 1.5),
    )
    for y in rows:
        sketch.add(Rectangle(left + 2, y - 2, right - left - 4, 4, GOLD))
        for x in (left + 7, right - 7):
            sketch.add(Disc(x, y, 3, STEEL, GREY), Line([(x - 2, y + 2), (x + 2, y - 2)], GREY, 0.6))
    return sketch
