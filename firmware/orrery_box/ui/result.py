"""What has happened, as one picture with a row for each player. The reasons are one key away."""

from __future__ import annotations

from orrery_box.drawing.painters import block, centred, line, score
from orrery_box.ui.dialogs import Page, joined, plain
from orrery_box.ui.paging import place_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Unpack

    from orrery_box.drawing.screen import Area
    from orrery_box.ui.dialogs import Entry, Options, Text
    from orrery_box.ui.layout import Layout

_BEFORE_NUMBER = 3
_PICTURE = (-1, 0)  # Where the first page starts: before the first paragraph.


class Row:
    """Reads "icon label  before→after detail  +amount". The amount is large, or else a number `after`."""

    def __init__(
        self,
        label: Text,
        colour: str,
        icon: str = "",
        before: Text | None = None,
        after: Text | None = None,
        detail: Text | None = None,
        amount: int | None = None,
    ) -> None:
        self.label, self.colour, self.icon = label, colour, icon
        self.before, self.after, self.detail, self.amount = before, after, detail, amount


class Result(Page):
    """Down turns to the paragraphs, and ok leaves. With `change`, left and right give that answer."""

    def __init__(
        self,
        title: Text,
        rows: Sequence[Row],
        paragraphs: Sequence[Text | Entry] = (),
        line: Text | None = None,
        change: object = None,
        **options: Unpack[Options],
    ) -> None:
        Page.__init__(self, title, paragraphs, **options)
        self.rows, self.line, self._change = rows, line, change
        self.starts = [_PICTURE]

    @property
    def has_more(self) -> bool:
        return len(self.starts) > 1 and bool(self.next_start)

    def use_ok(self) -> bool:
        return self.has_more and Page.use_ok(self)

    def press(self, key: str) -> None:
        if self._change is not None and key in ("left", "right"):
            self.finished = True
        else:
            Page.press(self, key)

    def answer(self) -> object:
        return self._change if self.finished else None

    def place(self, layout: Layout) -> None:
        self.own_keys = () if self._change is None else (("left right", "edit"), ("left right", plain("±")))
        if len(self.starts) > 1:
            layout.introduce(self)
            place_page(layout, self)
            return
        if len(self.paragraphs):
            self.next_start = (0, 0)
            self.own_keys = (("down", plain("?") if self.own_keys else "why"),) + self.own_keys
        tight, large = layout.font.height, layout.screen.fonts.large.height
        layout.header(self.title, self.corner, len(self.rows) > 3)
        room = layout.bottom - layout.y
        lines = layout.wrap(
            self.line, layout.width, max(1, (room - len(self.rows) * layout.row_height) // tight)
        )
        pitch = min(large + large // 2, (room - len(lines) * tight) // len(self.rows))
        spacing = 0 if pitch <= tight else 1 + pitch // 20
        for row in self.rows:
            _place_row(layout, layout.band(pitch - spacing), row)
            layout.gap(spacing)
        for words in lines:
            layout.add(centred, layout.band(tight), layout.accent, words)


def _place_row(layout: Layout, area: Area, row: Row) -> None:
    x, y, width, height = area
    icon_width, fonts, (_, ground) = layout.font.height + 1, layout.screen.fonts, layout.panel
    layout.add(centred, (x, y, icon_width, height), layout.badge(row.colour), plain(row.icon))
    after = b"" if row.after is None else row.after
    number: Text | None = None if row.amount is None else ("signed", row.amount)
    if number is None and isinstance(after, int):
        number, after = after, b""
    edge = layout.mark_width
    x, width = x + icon_width, width - icon_width - edge
    layout.add(block, (x + width, y, edge, height), ground)
    if number is not None:
        font = fonts.large if fonts.large.height <= height else fonts.normal
        wide = font.width(layout.screen.texts.render(number)) + edge + _BEFORE_NUMBER
        width -= wide
        layout.add(score, (x + width, y, wide, height), layout.panel, number)
    detail = b"" if row.detail is None else row.detail
    words = joined(after, detail)
    if row.before is not None and row.before != row.after:
        words = joined(("became", row.before, after), detail)
        if fonts.normal.width(layout.screen.texts.render(joined(row.label, words))) > width - edge:
            words = joined(("became", b"", after), detail)
    layout.add(line, (x, y, width, height), layout.panel, row.label, words, edge)
