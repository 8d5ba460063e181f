"""Places a dialog's parts from top to bottom. A subclass gives one kind of screen its look."""

from __future__ import annotations

from orrery_box.drawing.cells import block, line, placed
from orrery_box.ui.dialogs import Entry, Form, Number, Page, Scoreboard, joined, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from orrery_box.drawing.screen import Cell, Screen
    from orrery_box.ui.dialogs import Card, Dialog, Text

_BEFORE, _AFTER = plain("◀"), plain("▶")


class Layout:
    margin: int  # At the sides; the right one holds the scroll bar.
    line_height: int
    row_height: int
    paragraph_gap: int
    mark_width: int
    paper: int
    ink: int
    muted: int
    accent: int

    def __init__(self, screen: Screen, key_cap: Callable[[str], str]) -> None:
        self.screen, self.key_cap = screen, key_cap
        self.face = screen.font.normal
        self.width = screen.display.width - 2 * self.margin
        self.bottom = screen.display.height - self.face.height
        self.forget()

    def forget(self) -> None:
        """The same ids now mean other words."""
        self._wrapped: dict[Any, list[Text]] = {}
        self._hints: tuple[Any, Text] = (None, 0)
        self.screen.shown = set()

    def place(self, dialog: Any, toast: Text | None) -> list[Cell]:
        self.cells: list[Cell] = []
        self.y = 0
        self._scroll = (0, 0, 0)
        self._wrapped_before, self._wrapped = self._wrapped, {}
        self.header(dialog)
        if isinstance(dialog, Scoreboard):
            self.scoreboard(dialog)
        elif hasattr(dialog, "place"):
            dialog.place(self)
        else:
            if dialog.card:
                self.card(dialog.card)
            for words in self.wrap(dialog.prompt, self.width):
                self.line(words, self.ink)
            if isinstance(dialog, Page):
                self._page(dialog)
            else:
                self._entries(dialog)
        self.gap(self.bottom - self.y)
        self._scroll_bar()
        if toast is None:
            self.line(self._key_hints(dialog), self.muted, self.face.height)
        else:
            codes = self.face.clip(self.screen.texts.render(toast).replace(b"\n", b" "), self.width)
            self.line((None, codes), self.accent, self.face.height)
        return self.cells

    @property
    def shows_selection(self) -> bool:
        return self._scroll[1] > 0 or not self._scroll[2]

    def header(self, dialog: Dialog) -> None:
        raise NotImplementedError

    def scoreboard(self, board: Scoreboard) -> None:
        raise NotImplementedError

    def card(self, card: Card) -> None:
        raise NotImplementedError

    def row(self, entry: Entry, detail: Text | None, selected: bool) -> None:
        raise NotImplementedError

    def colour(self, name: str) -> int:
        raise NotImplementedError

    def gap(self, height: int, colour: int | None = None) -> None:
        if height > 0:
            colour = self.paper if colour is None else colour
            self.cells.append((block, self.margin, self.y, self.width, height, colour))
            self.y += height

    def line(self, left: Text | None, ink: int, height: int = 0, right: Text | None = None) -> None:
        height = height or self.line_height
        self.cells.append((line, (self.margin, self.y, self.width, height, ink, self.paper), 0, left, right))
        self.y += height

    def centred(self, text: Text, ink: int, height: int) -> None:
        self.cells.append(
            (placed, (self.margin, self.y, self.width, height, ink, self.paper), text, False, 1)
        )
        self.y += height

    def wrap(self, text: Text | None, width: int, most: int = 999) -> list[Text]:
        if text is None:
            return []
        key = (text, width)
        lines = self._wrapped.get(key) or self._wrapped_before.get(key)
        if lines is None:
            parts = self.face.wrap(self.screen.texts.render(text), width)
            if len(parts) > most:
                parts[most - 1 :] = [self.face.clip(b" ".join(parts[most - 1 :]), width)]
            lines = [(None, part) for part in parts]
        self._wrapped[key] = lines
        return lines

    def _entries(self, dialog: Any) -> None:
        entries, selected = dialog.entries, dialog.selected
        is_form = isinstance(dialog, Form)
        result = dialog.result(dialog.answer()) if is_form and dialog.result else None
        hint = self.wrap(entries[selected].hint, self.width)
        if result is not None:
            hint = [result] + hint
        # Hints give way before the last rows do.
        spare = self.bottom - self.y - self.row_height * min(len(entries), 2)
        hint = hint[: max(spare // self.line_height, result is not None)]
        end = self.bottom - len(hint) * self.line_height
        if isinstance(dialog, Number):
            self._number(entries[0], end - self.y)
        else:
            count = min(len(entries), (end - self.y) // self.row_height)
            first = max(min(dialog.first_shown, selected, len(entries) - count), selected - count + 1)
            dialog.first_shown = first
            self.gap(min(self.paragraph_gap // 2, end - self.y - count * self.row_height))
            for index in range(first, first + count):
                entry = entries[index]
                turns = is_form and index == selected
                self.row(
                    entry, joined(_BEFORE, entry.detail, _AFTER) if turns else entry.detail, index == selected
                )
            self._scroll = (first, count, len(entries))
            self.gap(end - self.y)
        for words in hint:
            self.line(words, self.accent if words is result else self.muted)

    def _number(self, field: Any, height: int) -> None:
        x, side = self.margin, self.width // 5
        for text, width in (
            (_BEFORE if field.value > field.low else plain(""), side),
            (field.detail, self.width - 2 * side),
            (_AFTER if field.value < field.high else plain(""), side),
        ):
            self.cells.append(
                (placed, (x, self.y, width, height, self.ink, self.paper), text, width > side, 1)
            )
            x += width
        self.y += height

    def _page(self, page: Page) -> None:
        index, skipped = page.starts[-1]
        page.next_start = None
        while not page.next_start:
            try:
                paragraph = page.paragraphs[index]
            except IndexError:
                break
            mark = paragraph.colour if isinstance(paragraph, Entry) else None
            indent = 3 * self.mark_width if mark else 0
            lines = self.wrap(
                paragraph.label if isinstance(paragraph, Entry) else paragraph, self.width - indent
            )
            gap = self.paragraph_gap if index > page.starts[-1][0] else 0
            room = (self.bottom - self.y - gap) // self.line_height
            # A paragraph is split only if that leaves more than one of its lines here.
            if gap and room < min(len(lines), 2):
                room = 0
            if room < len(lines) - skipped:
                page.next_start = (index, skipped + max(room, 0))
            lines = lines[skipped : skipped + max(room, 0)]
            if lines:
                self.gap(gap)
                self._paragraph(lines, mark, indent)
            index, skipped = index + 1, 0
        if page.next_start or len(page.starts) > 1:
            turned = len(page.starts) - 1
            left = 1 + (len(page.paragraphs) - index) // 4 if page.next_start else 0
            self._scroll = (turned, 1, turned + 1 + left)

    def _paragraph(self, lines: list[Text], mark: str | None, indent: int) -> None:
        x = self.margin
        if mark:
            height = len(lines) * self.line_height
            self.cells.append((block, x, self.y, self.mark_width, height, self.colour(mark)))
            x, indent = x + self.mark_width, indent - self.mark_width
        for words in lines:
            area = (x, self.y, self.margin + self.width - x, self.line_height, self.ink, self.paper)
            self.cells.append((line, area, indent, words, None))
            self.y += self.line_height

    def _scroll_bar(self) -> None:
        first, count, total = self._scroll
        top = end = 0
        if count < total:
            start = self.line_height + 2
            length = max(self.line_height // 2, (self.bottom - start) * count // total)
            top = start + (self.bottom - start - length) * first // (total - count)
            end = top + length
        width = (self.margin + 1) // 2
        x = self.screen.display.width - width
        for y, stop, colour in ((0, top, self.paper), (top, end, self.muted), (end, self.bottom, self.paper)):
            if stop > y:
                self.cells.append((block, x, y, width, stop - y, colour))

    def _key_hints(self, dialog: Any) -> Text:
        """What the keys do, the most useful first, as far as the line holds them."""
        hints: list[tuple[str, Text]] = [("ok", dialog.ok)]
        back = [("back", dialog.back_label)] if dialog.back_label else []
        if isinstance(dialog, Scoreboard):
            hints += [("menu", "menu")] + back + [("left right", plain("±")), ("undo", plain("↶"))]
        else:
            if isinstance(dialog, Form):
                hints.append(("left right", "change"))
            elif isinstance(dialog, Page) and dialog.next_start:
                hints.append(("down", "more"))
            hints += back or [("menu", "menu") if dialog.is_home else ("back", "back")]
            if len(dialog.entries) > 1:
                hints.append(("down", "move"))
        if hints != self._hints[0]:
            codes = b""
            for keys, words in hints:
                caps = plain("".join([self.key_cap(key) for key in keys.split()]))
                longer = codes + (b"  " if codes else b"") + self.screen.texts.render(joined(caps, words))
                if not codes or self.face.width(longer) <= self.width:
                    codes = longer
            self._hints = (hints, (None, codes))
        return self._hints[1]
