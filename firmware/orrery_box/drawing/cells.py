"""The painters of cells. Each covers its whole rectangle, and every pixel once, so nothing flickers."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.drawing.font import Face
    from orrery_box.drawing.screen import Cell, Screen

# How far a rounded end's columns stay from its top and bottom, from the outside in.
_CORNER = (5, 3, 2, 1, 1)


def block(screen: Screen, cell: Cell) -> None:
    _, x, y, width, height, colour = cell
    screen.display.fill(x, y, width, height, colour)


def rounded_end(screen: Screen, cell: Cell) -> None:
    _, x, y, width, height, ink, paper, on_the_right = cell
    columns, pixel = screen.columns, screen.display.pixel(ink)
    inside, outside = memoryview(pixel * height), screen.display.pixel(paper)
    for step in range(width):
        if on_the_right:
            step = width - 1 - step
        if step < len(_CORNER):
            corner = outside * _CORNER[step]
            columns += corner
            columns += inside[2 * len(corner) :]
            columns += corner
        else:
            columns += inside
    screen.send(x, y, height)


def line(screen: Screen, cell: Cell) -> None:
    """A text at each end. The left one gives way."""
    _, _, _, width, _, _, _, inset, left, right = cell
    face, room = screen.font.normal, width - inset
    runs: tuple[Cell, ...] = ()
    if right is not None:
        codes, used = face.clip(screen.texts.render(right), room)
        runs = ((width - used, used, codes),)
        room -= used + face.widths[32]
    if left is not None:
        codes, used = face.clip(screen.texts.render(left), room)
        runs = ((inset, used, codes),) + runs
    _write(screen, cell, face, runs)


def placed(screen: Screen, cell: Cell) -> None:
    """One text, large if it fits, with none, one or both halves of the spare room before it."""
    _, _, _, width, height, _, _, text, large, halves = cell
    codes, face = screen.texts.render(text), screen.font.large
    used = face.width(codes) if large and face.height <= height else width + 1
    if used > width:
        face = screen.font.normal
        codes, used = face.clip(codes, width)
    _write(screen, cell, face, (((width - used) * halves // 2, used, codes),))


def _write(screen: Screen, cell: Cell, face: Face, runs: tuple[Cell, ...]) -> None:
    _, x, y, width, height, ink, paper, _, _, _ = cell
    fill, tall = screen.display.fill, face.height
    above = (height - tall + 1) // 2
    if above:
        fill(x, y, width, above, paper)
        y += above
    done = 0
    for offset, used, codes in runs:
        if offset > done:
            fill(x + done, y, offset - done, tall, paper)
        screen.write(x + offset, y, face, codes, ink, paper)
        done = offset + used
    if width > done:
        fill(x + done, y, width - done, tall, paper)
    if height > above + tall:
        fill(x, y + tall, width, height - above - tall, paper)
