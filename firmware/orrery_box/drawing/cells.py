"""The painters of cells. Each covers its whole rectangle, and every pixel once, so nothing flickers."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.drawing.font import Face
    from orrery_box.drawing.screen import Screen
    from orrery_box.ui.dialogs import Text

    # x, y, width, height, ink, paper
    Area = tuple[int, int, int, int, int, int]

# How far a rounded end's outer columns stay from its top and bottom.
_CORNER = (5, 3, 2, 1, 1)


def block(screen: Screen, x: int, y: int, width: int, height: int, colour: int) -> None:
    screen.display.fill(x, y, width, height, colour)


def rounded_end(screen: Screen, area: Area, on_the_right: bool) -> None:
    x, y, width, height, ink, paper = area
    inside, outside = screen.display.pixel(ink), screen.display.pixel(paper)
    columns = [outside * cut + inside * (height - 2 * cut) + outside * cut for cut in _CORNER]
    columns += [inside * height] * (width - len(_CORNER))
    if on_the_right:
        columns.reverse()
    screen.display.blit(x, y, width, height, b"".join(columns))


def line(screen: Screen, area: Area, inset: int, left: Text | None, right: Text | None) -> None:
    """A text at each end. The left one gives way."""
    face, room = screen.font.normal, area[2] - inset
    runs = []
    if right is not None:
        codes = face.clip(screen.texts.render(right), room)
        width = face.width(codes)
        runs.append((area[2] - width, width, codes))
        room -= width + face.widths[32]
    if left is not None:
        codes = screen.texts.render(left)
        width = face.width(codes)
        if width > room:
            codes = face.clip(codes, room)
            width = face.width(codes)
        runs.insert(0, (inset, width, codes))
    _write(screen, area, face, runs)


def placed(screen: Screen, area: Area, text: Text, large: bool, halves: int) -> None:
    """One text with one half (centred) or both halves of the spare room before it; large if it fits."""
    codes = screen.texts.render(text)
    face = screen.font.large
    if not large or face.width(codes) > area[2] or face.height > area[3]:
        face = screen.font.normal
        codes = face.clip(codes, area[2])
    width = face.width(codes)
    _write(screen, area, face, [((area[2] - width) * halves // 2, width, codes)])


def _write(screen: Screen, area: Area, face: Face, runs: list[tuple[int, int, bytes]]) -> None:
    x, y, width, height, ink, paper = area
    fill, tall = screen.display.fill, face.height
    above = (height - tall + 1) // 2
    if above:
        fill(x, y, width, above, paper)
        y += above
    done = 0
    for offset, run_width, codes in runs:
        if offset > done:
            fill(x + done, y, offset - done, tall, paper)
        screen.write(x + offset, y, face, codes, ink, paper)
        done = offset + run_width
    if width > done:
        fill(x + done, y, width - done, tall, paper)
    if height > above + tall:
        fill(x, y + tall, width, height - above - tall, paper)
