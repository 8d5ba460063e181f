"""Places a dialog's parts from top to bottom. A subclass gives one kind of screen its look."""

from __future__ import annotations

from orrery_box.drawing.fitting import fitted
from orrery_box.drawing.painters import banner, block, centred, line
from orrery_box.ui.dialogs import Form, Number, Page, Scoreboard
from orrery_box.ui.key_hints import KeyHints
from orrery_box.ui.listing import place_entries, place_number
from orrery_box.ui.paging import place_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVarTuple, Unpack

    from orrery_box.drawing.font import Look
    from orrery_box.drawing.screen import Area, Patch, Screen
    from orrery_box.ui.dialogs import Card, Dialog, Entry, Text

    Details = TypeVarTuple("Details")

_FEW_FIELDS = 3


class Layout:
    margin: int  # At the sides; the right one holds the scroll bar.
    line_height: int
    row_height: int
    least_row_height: int
    paragraph_gap: int
    mark_width: int
    paper: int
    grid: int
    rule: int
    normal: Look
    muted: Look
    accent: Look
    panel: Look
    focus: Look

    def __init__(self, screen: Screen, key_cap: Callable[[str], str]) -> None:
        self.screen = screen
        self.font = screen.fonts.normal
        self.width = screen.display.width - 2 * self.margin
        self.bottom = screen.display.height - self.font.height
        self.hints = KeyHints(screen, key_cap, self.width)
        self.forget()

    def forget(self) -> None:
        """Drops all that is kept of earlier pictures: the ids mean other words now, or the heap is needed."""
        self._wrapped: dict[object, list[Text]] = {}
        self.hints.recent.clear()
        self.screen.shown = []

    def start(self) -> None:
        self.patches: list[Patch] = []
        self.y = 0
        self.scroll = (0, 0, 0)  # Of the entries or pages: the first one shown, how many are, and all.
        self._wrapped_before, self._wrapped = self._wrapped, {}

    def place(self, dialog: Dialog, toast: Text | None) -> list[Patch]:
        self.start()
        if isinstance(dialog, Scoreboard):
            self.scoreboard(dialog)
        elif hasattr(dialog, "place"):
            dialog.place(self)
        else:
            self.introduce(dialog)
            if isinstance(dialog, Page):
                place_page(self, dialog)
            elif isinstance(dialog, Number):
                place_number(self, dialog)
            else:
                place_entries(self, dialog)
        self.gap(self.bottom - self.y)
        self._scroll_bar()
        toast = dialog.footer if toast is None else toast
        if toast is None:
            self.footer(self.hints.line(dialog), False)
        else:
            self.footer(self._clip(self.screen.texts.render(toast).replace(b"\n", b" "), self.width), True)
        self._wrapped_before = {}
        return self.patches

    @property
    def shows_selection(self) -> bool:
        _, shown, total = self.scroll
        return shown > 0 or not total

    def header(self, title: Text, corner: Text | None, tight: bool = False) -> None:
        raise NotImplementedError

    def footer(self, text: Text, is_news: bool) -> None:
        raise NotImplementedError

    def number(self, parts: tuple[Text, Text, Text], height: int) -> None:
        """A number between its arrows, in the middle of this height."""
        raise NotImplementedError

    def scoreboard(self, board: Scoreboard) -> None:
        raise NotImplementedError

    def card(self, card: Card) -> None:
        raise NotImplementedError

    def row(self, area: Area, entry: Entry, detail: Text | None, selected: bool) -> None:
        raise NotImplementedError

    def badge(self, colour: str) -> Look:
        """For an icon on its owner's colour."""
        raise NotImplementedError

    def colour(self, name: str) -> int:
        _, ground = self.badge(name)
        return ground

    def add(
        self,
        painter: Callable[[Screen, Area, Unpack[Details]], None],
        area: Area,
        *details: Unpack[Details],  # noqa: UP044
    ) -> None:
        self.patches.append((area, (painter, details)))

    def band(self, height: int) -> Area:
        """The next area down, between the margins."""
        self.y += height
        return self.margin, self.y - height, self.width, height

    def gap(self, height: int) -> None:
        if height > 0:
            self.add(block, self.band(height), self.paper)

    def introduce(self, dialog: Dialog) -> None:
        is_crowded = isinstance(dialog, Form) and len(dialog.entries) > _FEW_FIELDS
        self.leading = self.font.height if is_crowded else self.line_height
        self.header(dialog.title, dialog.corner, is_crowded)
        if dialog.card:
            self.card(dialog.card)
        for words in self.wrap(dialog.prompt, self.width):
            self.add(line, self.band(self.leading), self.normal, words)

    def spread(self, parts: tuple[Text, Text, Text], area: Area, look: Look) -> None:
        """A large text between two small ones."""
        x, y, width, height = area
        side = width // 5
        for text, part in zip(parts, (side, width - 2 * side, side)):
            self.add(centred, (x, y, part, height), look, text, part > side)
            x += part

    def wrap(self, text: Text | None, width: int, most: int = 999) -> list[Text]:
        if text is None:
            return []
        key = (text, width, most)
        lines = self._wrapped.get(key) or self._wrapped_before.get(key)
        if lines is None:
            parts = self.font.wrap(self.screen.texts.render(text), width)
            if len(parts) > most:
                parts[most - 1 :] = [self._clip(b" ".join(parts[most - 1 :]), width)]
            lines = list(parts)
        self._wrapped[key] = lines
        return lines

    def _clip(self, codes: bytes, width: int) -> bytes:
        return self.font.clip(fitted(self.screen, codes, width) if self.screen.texts.names else codes, width)[
            0
        ]

    def banner(self, text: Text, height: int) -> None:
        self.add(banner, self.band(height), self.accent, self.screen.texts.render(text))

    def _scroll_bar(self) -> None:
        first, shown, total = self.scroll
        top = end = 0
        if shown < total:
            start = self.line_height + 2
            length = max(self.line_height // 2, (self.bottom - start) * shown // total)
            top = start + (self.bottom - start - length) * first // (total - shown)
            end = top + length
        width, (grey, _) = (self.margin + 1) // 2, self.muted
        x = self.screen.display.width - width
        for y, stop, colour in ((0, top, self.paper), (top, end, grey), (end, self.bottom, self.paper)):
            if stop > y:
                self.add(block, (x, y, width, stop - y), colour)
