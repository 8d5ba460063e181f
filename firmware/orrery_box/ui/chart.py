"""Two lines over time. The points arrive from the newest to the oldest, while the chart is open."""

from __future__ import annotations

from orrery_box.drawing.cells import block
from orrery_box.ui.dialogs import Dialog, Entry, joined, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from orrery_box.drawing.screen import Cell, Screen
    from orrery_box.ui.dialogs import Text
    from orrery_box.ui.layout import Layout

# The second side's line is dashed, so that the two differ without colour.
_LEGEND = ("——", "- - -")
_POINTS_A_PICTURE = 8


class Chart(Dialog):
    def __init__(
        self,
        title: Text,
        sides: Sequence[tuple[Text, str]],
        totals: tuple[int, int],
        count: int,
        source: Iterator[tuple[int, int] | None],
    ) -> None:
        Dialog.__init__(self, title)
        self.sides, self.totals, self.count, self._source = sides, totals, count, source
        self.points: list[tuple[int, int]] = []

    def work(self) -> bool:
        self.working = len(self.points) < self.count
        if self.working:
            point = next(self._source)
            if point:
                self.points.append(point)
                known = len(self.points)
                return known == self.count or (known > 1 and known % _POINTS_A_PICTURE == 1)
        return False

    def place(self, layout: Layout) -> None:
        colours = tuple(layout.colour(colour) for _, colour in self.sides) + (layout.muted, layout.paper)
        for (label, colour), total, legend in zip(self.sides, self.totals, _LEGEND):
            layout.row(Entry(joined(plain(legend), label), colour=colour), total, False)
        x, y, height = layout.margin, layout.y + 1, layout.bottom - layout.y - 2
        layout.gap(1)
        values = [value for point in self.points + [self.totals, (0, 1)] for value in point]
        low, high, thick = min(values), max(values), 1 + layout.mark_width // 2
        spans = max(1, self.count - 1)
        heights = bytes([(high - value) * (height - thick) // (high - low) for value in values[:-4] + [0]])
        if self.count == 1:
            heights = heights[:-1] + heights
        known = max(0, len(heights) // 2 - 1)
        start = x + layout.width * (spans - known) // spans
        if start > x:
            layout.cells.append((block, x, y, start - x, height, layout.paper))
        # A few long cells, because one for each point would take a tenth of the free heap.
        end = x + layout.width
        for newest in range(0, known, _POINTS_A_PICTURE):
            oldest = min(known, newest + _POINTS_A_PICTURE)
            start = x + layout.width * (spans - oldest) // spans
            part = heights[2 * newest : 2 * oldest + 2]
            layout.cells.append((_stretch, start, y, end - start, height, colours, part, heights[-1], thick))
            end = start
        layout.y += height


def _stretch(screen: Screen, cell: Cell) -> None:
    """Both lines and the zero line. `heights` has two for each point, from right to left."""
    _, x, y, width, height, colours, heights, zero, thick = cell
    inks = [screen.display.pixel(colour) for colour in colours]
    blank, size, spans = inks[3] * height, len(inks[3]), len(heights) // 2 - 1
    columns = screen.columns
    for span in range(spans):
        left, right = x + width * span // spans, x + width * (span + 1) // spans
        at = 2 * (spans - span)
        for column in range(left, right):
            columns += blank
            if column % 4 == 0:
                columns[zero * size : (zero + 1) * size] = inks[2]
            for side in (0, 1) if column // (2 * thick) % 3 < 2 else (0,):
                before = heights[at + side]
                rise = heights[at + side - 2] - before
                here = before + rise * (column - left) // (right - left)
                there = before + rise * (column + 1 - left) // (right - left)
                top, end = min(here, there), max(here, there) + thick
                columns[top * size : end * size] = inks[side] * (end - top)
            screen.send(column, y, height)
