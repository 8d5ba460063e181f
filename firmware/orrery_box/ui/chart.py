"""Both sides' totals over a game, with a scale and its rounds or eras."""

from __future__ import annotations

from orrery_box.drawing.painters import block, centred, line
from orrery_box.ui.dialogs import Dialog, Entry, joined, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from orrery_box.drawing.screen import Area, Screen
    from orrery_box.ui.dialogs import Text
    from orrery_box.ui.layout import Layout

    # The number of steps played, the chapter, and both totals.
    Point = tuple[int, int, int, int]
else:
    Point = object

# One line is thick and the other thin, so that they differ without colour, and neither has a gap.
_LEGEND = ("━", "—")
_SCALE_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 20000)


class Chart(Dialog):
    """Opens with the totals. `source` then gives the points, the newest first, with None as a pause."""

    working = True

    def __init__(
        self,
        title: Text,
        sides: Sequence[tuple[Text, str]],
        totals: Sequence[int],
        source: Iterator[Point | None],
    ) -> None:
        Dialog.__init__(self, title)
        self.sides, self.totals, self._source = sides, totals, source
        self.points: list[Point] = []

    def work(self) -> bool:
        if not self.working:
            return False
        for point in self._source:
            if point:
                self.points.insert(0, point)
            return False
        self.working = False
        return True

    def place(self, layout: Layout) -> None:
        if layout.bottom > 8 * layout.line_height:  # A small screen needs the room more than a title.
            layout.header(self.title, None)
        for (label, colour), total, legend in zip(self.sides, self.totals, _LEGEND):
            entry = Entry(joined(plain(legend), label), colour=colour)
            layout.row(layout.band(layout.least_row_height), entry, total, False)
        if self.working:
            return
        layout.gap(layout.paragraph_gap)
        tight = layout.font.height
        x, y, width, height = layout.band(layout.bottom - layout.y - tight)
        low, high, step = _scale(self.points, max(1, 2 * height // (3 * tight)))
        thick = 2 + layout.mark_width // 2

        def row_of(value: int) -> int:
            return (high - value) * (height - thick) // (high - low)

        marks = range(high, low - 1, -step)
        gutter = max([layout.font.width(b"%d" % value) for value in (low, high)]) + layout.mark_width
        top = 0
        for value in marks:
            start = max(0, min(row_of(value) - tight // 2, height - tight))
            end = height if value == low else start + tight
            if start > top:
                layout.add(block, (x, y + top, gutter, start - top), layout.paper)
            layout.add(line, (x, y + start, gutter, end - start), layout.muted, value)
            top = end
        x, width = x + gutter, width - gutter
        points = self.points if len(self.points) > 1 else self.points * 2
        lengths = [steps for steps, _, _, _ in points]
        columns = [
            (steps - lengths[0]) * (width - 1) // max(1, lengths[-1] - lengths[0]) for steps in lengths
        ]
        columns[-1] = width - 1
        starts = self._chapter_starts(points, columns)
        colours = tuple([layout.colour(colour) for _, colour in self.sides] + [layout.grid, layout.paper])
        lines = (
            bytes([row_of(total) for _, _, total, _ in points]),
            bytes([row_of(total) for _, _, _, total in points]),
        )
        rules = bytes([row_of(value) + thick // 2 for value in marks])
        layout.add(
            _plot, (x, y, width, height), colours, tuple(columns), lines, rules, tuple(starts[1:]), thick
        )
        layout.add(block, (layout.margin, layout.y, gutter, tight), layout.paper)
        for (left, number), (right, _) in zip(starts, starts[1:] + [(width, 0)]):
            fits = layout.font.width(b"%d" % number) <= right - left
            layout.add(
                centred, (x + left, layout.y, right - left, tight), layout.muted, number if fits else b""
            )
        layout.y += tight

    def _chapter_starts(self, points: list[Point], columns: list[int]) -> list[tuple[int, int]]:
        """The column where each begins, and its number."""
        starts: list[tuple[int, int]] = []
        start, current = -1, 0
        for column, (_, chapter, _, _) in zip(columns, points):
            if chapter != current and column > start:
                start, current = column, chapter
                starts.append((start, current))
        return starts


def _scale(points: list[Point], most_steps: int) -> tuple[int, int, int]:
    """Round numbers that hold every total: the lowest, the highest, and the step between two marks."""
    totals = [0, 1] + [total for _, _, first, second in points for total in (first, second)]
    for step in _SCALE_STEPS:
        low, high = min(totals) // step * step, -(-max(totals) // step) * step
        if high - low <= max(most_steps, 4) * step:
            break
    return low, high, step if high - low <= most_steps * step else high - low


def _plot(
    screen: Screen,
    area: Area,
    colours: tuple[int, ...],
    columns: tuple[int, ...],
    lines: tuple[bytes, ...],
    rules: bytes,
    chapters: tuple[tuple[int, int], ...],
    thick: int,
) -> None:
    """`columns` and each of `lines` have a place for every point; `rules` are the scale's rows."""
    x, y, width, height = area
    first_ink, second_ink, grid, paper = [screen.display.pixel(colour) for colour in colours]
    size, borders = len(paper), [column for column, _ in chapters]
    ruled, border = bytearray(paper * height), ((grid + paper * 3) * (height // 4 + 1))[: height * size]
    for row in rules:
        ruled[row * size : (row + 1) * size] = grid
    blank, pixels, point = paper * height, bytearray(), 0
    strokes = ((lines[0], first_ink, 0, thick), (lines[1], second_ink, thick // 4, thick // 2))
    for column in range(width):
        pixels[:] = border if column in borders else blank if column % 4 else ruled
        before = point
        while point + 1 < len(columns) and columns[point + 1] <= column + 1:
            point += 1
        for rows, ink, offset, weight in strokes:
            here, there = _row_at(column, columns, rows, before), _row_at(column + 1, columns, rows, point)
            top, end = min(here, there) + offset, max(here, there) + offset + weight
            pixels[top * size : end * size] = ink * (end - top)
        screen.display.blit(x + column, y, 1, height, pixels)


def _row_at(column: int, columns: tuple[int, ...], rows: bytes, point: int) -> int:
    """Where a line is in that column, which lies at or after the point."""
    if point + 1 == len(columns) or column == columns[point]:
        return rows[point]
    rise, run = rows[point + 1] - rows[point], columns[point + 1] - columns[point]
    return rows[point] + rise * (column - columns[point]) // run
