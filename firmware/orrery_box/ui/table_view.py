"""The scoreboard for the far side of the table: the scores as large as can be, and little else."""

from __future__ import annotations

from orrery_box.drawing.fitting import fitted
from orrery_box.drawing.font import GIANT_LETTERS, INK, Font
from orrery_box.drawing.painters import block, centred, line, score
from orrery_box.ui.dialogs import joined, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.drawing.font import Look
    from orrery_box.drawing.screen import Area, Patch, Screen
    from orrery_box.ui.dialogs import Entry, Scoreboard
    from orrery_box.ui.layout import Layout

_CURSOR = plain("▶")
_GIANT_SIZES = 3


def place(layout: Layout, board: Scoreboard) -> list[Patch]:
    """The scores get what a card and its instruction leave. The banner shows if it costs them no size."""
    layout.start()
    display, tight, rows = layout.screen.display, layout.font.height, board.entries
    fonts = _giant_fonts(layout.screen)
    if board.card:
        layout.card(board.card)
        room = display.height - layout.y - len(rows) * (fonts[0].height + 1)
        lines = layout.wrap(board.instruction, layout.width, room // tight)
        for words in lines:
            layout.add(centred, layout.band(tight), layout.normal, words)
    aside = 0
    if board.in_short:
        if (display.height - 2 * tight) // len(rows) > fonts[0].height:
            layout.add(line, layout.band(tight), layout.accent, board.title, board.corner)
        else:
            aside = tight + layout.mark_width
    pitch = (display.height - layout.y) // len(rows)
    with_banner = (display.height - layout.y - tight) // len(rows)
    if with_banner > fonts[0].height:
        pitch = with_banner
    spacing = min(pitch - fonts[0].height, layout.paragraph_gap // 2 + 1) // 2
    for index, entry in enumerate(rows):
        x, y, width, height = layout.band(pitch - spacing)
        if aside:
            sign = board.in_short[index] if index < len(board.in_short) else b""
            layout.add(centred, (x, y, aside, height), layout.accent, sign, True)
        _place_row(layout, (x + aside, y, width - aside, height), entry, index == board.selected, fonts)
        layout.gap(spacing)
    if pitch == with_banner:
        layout.add(centred, layout.band(tight), layout.accent, board.banner)
    layout.gap(display.height - layout.y)
    for x in (0, layout.margin + layout.width):
        layout.add(block, (x, 0, layout.margin, display.height), layout.paper)
    return layout.patches


def _place_row(layout: Layout, area: Area, entry: Entry, selected: bool, fonts: list[Font]) -> None:
    x, y, width, height = area
    look, edge = layout.focus if selected else layout.panel, layout.mark_width
    _, ground = look
    mark = 3 * edge
    layout.add(centred, (x, y, mark, height), layout.badge(entry.colour or "muted"), plain(""))
    layout.add(block, (x + width - edge, y, edge, height), ground)
    x, width = x + mark, width - mark - edge
    label = joined(_CURSOR, entry.label) if selected else entry.label
    texts = [label] if entry.detail is None else [label, entry.detail]
    if height < len(texts) * layout.font.height:
        texts = [joined(*texts)]
    if layout.screen.texts.names:
        texts = [fitted(layout.screen, text, width * 2 // 3) for text in texts]
    wide = edge + max([layout.font.width(layout.screen.texts.render(text)) for text in texts]) + edge
    for index, text in enumerate(texts):
        top, end = y + height * index // len(texts), y + height * (index + 1) // len(texts)
        layout.add(line, (x, top, wide, end - top), look, text, None, edge)
    area = (x + wide, y, width - wide, height)
    digits = bytes([GIANT_LETTERS.find(bytes((letter,))) for letter in b"%d" % entry.value])
    for font in reversed(fonts):
        if font.height <= height and font.width(digits) <= width - wide:
            layout.add(giant_number, area, look, entry.value, digits, font)
            return
    layout.add(score, area, look, entry.value)


def _giant_fonts(screen: Screen) -> list[Font]:
    screen.fonts.file.seek(screen.fonts.large.end)
    return [Font(screen.fonts.file) for _ in range(_GIANT_SIZES)]


def giant_number(screen: Screen, area: Area, look: Look, number: int, digits: bytes, font: Font) -> None:
    """The glyphs of a giant font are runs of one shade, which end with their column."""
    x, y, width, height = area
    display, file, (ink, ground) = screen.display, screen.fonts.file, look
    above, gap = (height - font.height) // 2, width - font.width(digits)
    for top, end in ((y, y + above), (y + above + font.height, y + height)):
        if end > top:
            display.fill(x, top, width, end - top, ground)
    if gap:
        display.fill(x, y + above, gap, font.height, ground)
    x, size = x + gap, len(display.pixel(ink))
    steps = INK if size > 1 else 1
    shades = [
        memoryview(display.pixel(_between(ground, ink, step, steps)) * font.height)
        for step in range(steps + 1)
    ]
    pixels = bytearray()
    for digit in digits:
        file.seek(font.first_byte + font.starts[digit])
        for run in file.read(font.starts[digit + 1] - font.starts[digit]):
            pixels += shades[run % (INK + 1)][: run // (INK + 1) * size]
            if len(pixels) == font.height * size:
                display.blit(x, y + above, 1, font.height, pixels)
                x, pixels[:] = x + 1, b""


def _between(start: int, end: int, step: int, steps: int) -> int:
    return sum(
        [
            ((start >> at & 255) * (steps - step) + (end >> at & 255) * step) // steps << at
            for at in (0, 8, 16)
        ]
    )
