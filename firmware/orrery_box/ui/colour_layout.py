"""The look of colour screens, 240 pixels high."""

from __future__ import annotations

from orrery_box.drawing.cells import block, line, placed, rounded_end
from orrery_box.ui.dialogs import plain
from orrery_box.ui.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.ui.dialogs import Card, Dialog, Entry, Scoreboard, Text

PALETTE = {
    "paper": 0x080C1C,
    "panel": 0x1C2444,
    "focus": 0x34509C,
    "card": 0xF8F0DC,
    "ink": 0xF8F8FF,
    "muted": 0xA0ACCC,
    "accent": 0x58E0D0,
    "red": 0xF04848,
    "green": 0x40C058,
    "blue": 0x40A0FF,
    "orange": 0xFF9020,
    "purple": 0xB868F0,
    "yellow": 0xF8E040,
}
_PANEL, _FOCUS, _CARD = PALETTE["panel"], PALETTE["focus"], PALETTE["card"]
_MARK, _INSET, _END = 8, 4, 6
_SCORE_WIDTH, _NUMBER_HEIGHT = 58, 48
_CARD_MARK, _ICON_WIDTH = 14, 34
_LEAST_PITCH, _MOST_PITCH = 31, 42


class ColourLayout(Layout):
    margin, line_height, row_height, paragraph_gap, mark_width = 6, 22, 28, 6, 4
    paper, ink, muted, accent = PALETTE["paper"], PALETTE["ink"], PALETTE["muted"], PALETTE["accent"]
    inks = ((ink, paper), (ink, _FOCUS), (ink, _PANEL), (muted, paper), (accent, paper), (paper, _CARD))

    def colour(self, name: str) -> int:
        return PALETTE[name]

    def header(self, dialog: Dialog) -> None:
        self.line(dialog.title, self.accent, self.face.height + 1, dialog.corner)
        self.gap(2, _PANEL)
        self.gap(1)

    def footer(self, text: Text, is_news: bool) -> None:
        width, height, ground = self.screen.display.width, self.face.height, _FOCUS if is_news else _PANEL
        self.cells.append((line, 0, self.y, width, height, self.ink, ground, self.margin, text, None))
        self.y += height

    def number(self, parts: tuple[Text, Text, Text], height: int) -> None:
        end, tall = self.y + height, min(height, _NUMBER_HEIGHT)
        self.gap((height - tall) // 2)
        x, width = self._ends(tall, None, _FOCUS)
        self.spread(parts, x, width, tall, _FOCUS)
        self.gap(end - self.y)

    def row(self, entry: Entry, detail: Text | None, selected: bool) -> None:
        ground = _FOCUS if selected else self.paper
        if selected or entry.colour:
            x, width = self._ends(self.row_height, entry.colour, ground)
            inset = _INSET
        else:
            x, width, inset = self.margin, self.width - _END, _MARK + _INSET
            self.cells.append((block, x + width, self.y, _END, self.row_height, ground))
        self.cells.append(
            (line, x, self.y, width, self.row_height, self.ink, ground, inset, entry.label, detail)
        )
        self.y += self.row_height

    def scoreboard(self, board: Scoreboard) -> None:
        rows = board.entries
        room = self.bottom - self.y - self.line_height
        if board.card:
            room -= self._card_height(self._card_lines(board.card)) + self.paragraph_gap
        lines = board.lines[: (room - len(rows) * _LEAST_PITCH + 2) // self.face.height]
        room -= len(lines) * self.face.height
        pitch = max(_LEAST_PITCH, min(_MOST_PITCH, room // len(rows)))
        spacing = 1 + (pitch - _LEAST_PITCH) // 4
        for index, entry in enumerate(rows):
            ground, detail, height = _PANEL, entry.detail, pitch - spacing
            if index == board.selected:
                ground, detail = _FOCUS, ("signed", board.running) if board.running else detail
            x, width = self._ends(height, entry.colour, ground)
            width -= _SCORE_WIDTH
            self.cells.append((line, x, self.y, width, height, self.ink, ground, _INSET, entry.label, detail))
            x += width
            self.cells.append(
                (placed, x, self.y, _SCORE_WIDTH, height, self.ink, ground, entry.value, True, 2)
            )
            self.y += height
            self.gap(spacing)
        spare = room - pitch * len(rows)
        self.centred(board.banner, self.accent, self.line_height + min(spare, 8))
        if board.card:
            self.card(board.card)
        for words in lines:
            self.centred(words, self.muted, self.face.height)

    def card(self, card: Card) -> None:
        self.gap(self.paragraph_gap // 2)
        lines = self._card_lines(card)
        top, height = self.y, self._card_height(lines)
        x, width = self._ends(height, card.colour, _CARD, _CARD_MARK)
        self.cells.append((placed, x, top, _ICON_WIDTH, height, self.paper, _CARD, plain(card.icon), True, 2))
        x, width, y = x + _ICON_WIDTH, width - _ICON_WIDTH, top
        for count, words in enumerate(lines, 1):
            tall = top + height * count // len(lines) - y
            self.cells.append((placed, x, y, width, tall, self.paper, _CARD, words, False, 1))
            y += tall
        self.y += height
        self.gap(self.paragraph_gap // 2)

    def _card_lines(self, card: Card) -> list[Text]:
        return self.wrap(card.text, self.width - _CARD_MARK - _ICON_WIDTH - _INSET - _END, 3)

    def _card_height(self, lines: list[Text]) -> int:
        return max(len(lines), 2) * self.face.height + 8

    def _ends(self, height: int, mark: str | None, ground: int, wide: int = _MARK) -> tuple[int, int]:
        """Rounds both ends of a bar, the left one in its owner's colour. Gives the x and width between."""
        x, y, width, paper = self.margin, self.y, self.width - wide - _END, self.paper
        self.cells.append((rounded_end, x, y, wide, height, PALETTE[mark] if mark else ground, paper, False))
        if ground == paper:
            self.cells.append((block, x + wide + width, y, _END, height, paper))
        else:
            self.cells.append((rounded_end, x + wide + width, y, _END, height, ground, paper, True))
        return x + wide, width
