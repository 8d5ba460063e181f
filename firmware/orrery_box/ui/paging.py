"""Places paragraphs a page at a time."""

from __future__ import annotations

from orrery_box.drawing.painters import block, line
from orrery_box.ui.dialogs import Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from orrery_box.ui.dialogs import Page, Text
    from orrery_box.ui.layout import Layout

_FEWEST_LINES_SPLIT_OFF = 3


def place_page(layout: Layout, page: Page, gutters: Sequence[int] = ()) -> list[tuple[int, int, int]]:
    """Gives the position, y and height of each paragraph shown. The caller fills the gutter beside it."""
    index, skipped = page.starts[-1]
    page.next_start = None
    shown: list[tuple[int, int, int]] = []
    least = layout.screen.fonts.large.height if gutters else 0
    while not page.next_start:
        try:
            paragraph = page.paragraphs[index]
        except IndexError:
            break
        mark = paragraph.colour if isinstance(paragraph, Entry) else None
        gutter = gutters[index] if gutters else 0
        indent = 3 * layout.mark_width if mark else 0
        words = paragraph.label if isinstance(paragraph, Entry) else paragraph
        lines = layout.wrap(words, layout.width - gutter - indent)
        gap = layout.paragraph_gap if shown else 0
        room = layout.bottom - layout.y - gap
        room = room // layout.line_height if room >= least else 0
        if room < len(lines) - skipped:
            room = min(room, max(len(lines) - skipped - 2, 1))  # Leaves no last line alone.
            if shown and (gutter or room < _FEWEST_LINES_SPLIT_OFF):
                room = 0
            page.next_start = (index, skipped + room)
        lines = lines[skipped : skipped + room]
        if lines:
            layout.gap(gap)
            height = max(least, len(lines) * layout.line_height)
            shown.append((index, layout.y, height))
            _paragraph(layout, lines, mark, gutter, height // len(lines))
        index, skipped = index + 1, 0
    if page.next_start or len(page.starts) > 1:
        left = 1 + (len(page.paragraphs) - index) // 4 if page.next_start else 0
        layout.scroll = len(page.starts) - 1, 1, len(page.starts) + left
    return shown


def _paragraph(layout: Layout, lines: list[Text], mark: str | None, gutter: int, height: int) -> None:
    x, inset = layout.margin + gutter, 0
    if mark:
        layout.add(block, (x, layout.y, layout.mark_width, len(lines) * height), layout.colour(mark))
        x, inset = x + layout.mark_width, 2 * layout.mark_width
    width = layout.margin + layout.width - x
    for words in lines:
        layout.add(line, (x, layout.y, width, height), layout.normal, words, None, inset)
        layout.y += height
