"""A row for each player: counts that are changed in place, and what they come to."""

from __future__ import annotations

from orrery_box.drawing.painters import block, centred, line
from orrery_box.ui.dialogs import Field, Form, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Unpack

    from orrery_box.ui.dialogs import FormOptions, Text
    from orrery_box.ui.layout import Layout

_CARRIED, _USUAL_COUNT, _USUAL_SUM = plain("↷"), plain("↷9"), plain("+99")


class Cell(Field):
    """A count in its player's row. It is marked for as long as it has the value that was `carried` over."""

    column = 0
    carried: int | None = None

    @property
    def is_carried(self) -> bool:
        return bool(self.value == self.carried)


class Sheet(Form):
    """Up and down go through the cells, left and right change one, and ok takes the sheet as it is shown.

    For the cells' values, `figures` gives each row a text for each heading. The last one is the row's sum.
    """

    carried_note: Text | None = None  # Says what the mark means.
    warning: Text | None = None
    note: Text | None = None  # If there is room.
    _is_touched = False

    def __init__(
        self,
        title: Text,
        colours: Sequence[str],
        headings: Sequence[Text],
        cells: Sequence[Cell],
        figures: Callable[[list[int]], list[list[Text]]],
        **options: Unpack[FormOptions],
    ) -> None:
        Form.__init__(self, title, cells, **options)
        self.colours, self.headings, self.cells, self.figures = colours, headings, cells, figures

    def press(self, key: str) -> None:
        if self.cells:
            self._is_touched = True
            Form.press(self, key)

    def place(self, layout: Layout) -> None:
        rows, tight = self.figures([cell.value for cell in self.cells]), layout.font.height
        cursor, render = None, layout.screen.texts.render
        for index, cell in enumerate(self.cells):
            row = self.colours.index(str(cell.colour))
            if cell.is_carried:
                rows[row][cell.column] = render(_CARRIED) + render(rows[row][cell.column])
            if index == self.selected:
                cursor = row, cell.column
        widths = _widths(layout, rows, len(self.cells) and self.cells[-1].column + 1)
        self._head(layout, widths, len(rows))
        room = layout.bottom - layout.y
        notes = self._notes(layout, max(1, (room - len(rows) * layout.least_row_height) // tight))
        # The rows keep their place as the cursor comes to longer or shorter hints.
        pitch = max(layout.least_row_height, min(layout.row_height + 2, (room - 2 * tight) // len(rows)))
        notes = notes[: (room - pitch * len(rows)) // tight]
        spacing = int(pitch > tight)
        for row, texts in enumerate(rows):
            x, y, width, height = layout.band(pitch - spacing)
            edge, name_width = layout.mark_width, width - sum(widths)
            layout.add(block, (x, y, edge, height), layout.colour(self.colours[row]))
            area = (x + edge, y, name_width - edge, height)
            layout.add(line, area, layout.panel, self.colours[row], None, edge // 2 + 1)
            x += name_width
            for column, text in enumerate(texts):
                look = layout.focus if (row, column) == cursor else layout.panel
                area = (x, y, widths[column], height)
                if column < len(texts) - 1:
                    layout.add(centred, area, look, text)
                else:
                    layout.add(line, area, look, None, text, 0, edge)
                x += widths[column]
            layout.gap(spacing)
        for words in notes:
            layout.add(line, layout.band(tight), layout.muted, words)

    def _head(self, layout: Layout, widths: list[int], rows: int) -> None:
        """On a small screen, the title shares its line with the headings."""
        tight, beside = layout.font.height, None
        if layout.bottom - layout.y >= rows * layout.least_row_height + 3 * tight:
            layout.header(self.title, self.corner, True)
        else:
            beside = self.title
        x, y, width, _ = layout.band(tight)
        layout.add(line, (x, y, width - sum(widths), tight), layout.normal, beside)
        x += width - sum(widths)
        for heading, wide in zip(self.headings, widths):
            layout.add(centred, (x, y, wide, tight), layout.muted, heading)
            x += wide

    def _notes(self, layout: Layout, room: int) -> list[Text]:
        """What must not be missed comes first, and after the first key the selected count's hint does."""
        texts = [self.carried_note if any([cell.is_carried for cell in self.cells]) else None, self.warning]
        if self.cells:
            texts.insert(0 if self._is_touched else len(texts), self.cells[self.selected].hint)
        lines = [words for text in texts + [self.note] for words in layout.wrap(text, layout.width)]
        return lines[:room]


def _widths(layout: Layout, rows: list[list[Text]], counts: int) -> list[int]:
    """Wide enough for the usual figures, so that the columns seldom move."""
    widths, render = [], layout.screen.texts.render
    for column in range(len(rows[0])):
        usual = _USUAL_SUM if column == len(rows[0]) - 1 else _USUAL_COUNT if column < counts else b""
        texts = [usual] + [row[column] for row in rows]
        widths.append(max([layout.font.width(render(text)) for text in texts]) + 2 + layout.mark_width)
    return widths
