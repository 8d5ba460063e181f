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
                return (self.count - len(self.points)) % _POINTS_A_PICTURE == 0
        return False

    def place(self, layout: Layout) -> None:
        colours = tuple(layout.colour(colour) for _, colour in self.sides) + (layout.muted, layout.paper)
        for (label, colour), total, legend in zip(self.sides, self.totals, _LEGEND):
            layout.row(Entry(joined(plain(legend), label), colour=colour), total, False)
        x, y, height = layout.margin, layout.y + 1, layout.bottom - layout.y - 2
        layout.gap(1)
        values = [value for point in self.points + [self.totals, (0, 1)] for value in point]
        low, high, thick = min(values), max(values), 1 + layout.mark_width // 2
        heights = [
            tuple((high - value) * (height - thick) // (high - low) for value in point + (0,))
            for point in self.points
        ]
        end, spans = x + layout.width, max(1, self.count - 1)
        for index in range(min(len(heights) - (self.count > 1), spans)):
            start = x + layout.width * (spans - 1 - index) // spans
            older = heights[min(index + 1, len(heights) - 1)]
            layout.cells.append(
                (_segment, start, y, end - start, height, colours, older, heights[index], thick)
            )
            end = start
        if end > x:
            layout.cells.append((block, x, y, end - x, height, layout.paper))
        layout.y += height


def _segment(screen: Screen, cell: Cell) -> None:
    """Both lines and the zero line, between two points."""
    _, x, y, width, height, colours, before, after, thick = cell
    inks = [screen.display.pixel(colour) for colour in colours]
    blank, size = inks[3] * height, len(inks[3])
    for step in range(width):
        screen.columns.extend(blank)
        shown = (True, (x + step) // (2 * thick) % 3 < 2, (x + step) % 4 == 0)
        for side in (2, 0, 1):
            if shown[side]:
                rise = after[side] - before[side]
                here, there = before[side] + rise * step // width, before[side] + rise * (step + 1) // width
                top, end = min(here, there), max(here, there) + (1 if side == 2 else thick)
                screen.columns[top * size : end * size] = inks[side] * (end - top)
        screen.send(x + step, y, height)
