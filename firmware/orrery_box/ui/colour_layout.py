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
_SCORE_WIDTH, _ICON_WIDTH = 58, 36
_LEAST_PITCH, _MOST_PITCH = 31, 42


class ColourLayout(Layout):
    margin, line_height, row_height, paragraph_gap, mark_width = 6, 22, 28, 6, 4
    paper, ink, muted, accent = PALETTE["paper"], PALETTE["ink"], PALETTE["muted"], PALETTE["accent"]
    row_padding = _MARK + _INSET + _END

    def colour(self, name: str) -> int:
        return PALETTE[name]

    def header(self, dialog: Dialog) -> None:
        self.line(dialog.title, self.accent, self.face.height + 1, dialog.corner)
        self.gap(2, _PANEL)
        self.gap(1)

    def row(self, entry: Entry, detail: Text | None, selected: bool) -> None:
        ground = _FOCUS if selected else self.paper
        if selected or entry.colour:
            x, width = self._ends(self.row_height, entry.colour, ground)
            inset = _INSET
        else:
            x, width, inset = self.margin, self.width - _END, _MARK + _INSET
            self.cells.append((block, x + width, self.y, _END, self.row_height, ground))
        self.cells.append(
            (line, (x, self.y, width, self.row_height, self.ink, ground), inset, entry.label, detail)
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
            self.cells.append(
                (line, (x, self.y, width, height, self.ink, ground), _INSET, entry.label, detail)
            )
            score_area = (x + width, self.y, _SCORE_WIDTH, height, self.ink, ground)
            self.cells.append((placed, score_area, entry.value, True, 2))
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
        x, width = self._ends(height, card.colour, _CARD)
        icon_area = (x, top, _ICON_WIDTH, height, self.paper, PALETTE[card.colour])
        self.cells.append((placed, icon_area, plain(card.icon), True, 0))
        for index, words in enumerate(lines):
            y, end = (top + height * part // len(lines) for part in (index, index + 1))
            area = (x + _ICON_WIDTH, y, width - _ICON_WIDTH, end - y, self.paper, _CARD)
            self.cells.append((placed, area, words, False, 1))
        self.y += height
        self.gap(self.paragraph_gap // 2)

    def _card_lines(self, card: Card) -> list[Text]:
        return self.wrap(card.text, self.width - self.row_padding - _ICON_WIDTH, 3)

    def _card_height(self, lines: list[Text]) -> int:
        return max(len(lines), 2) * self.face.height + 8

    def _ends(self, height: int, mark: str | None, ground: int) -> tuple[int, int]:
        """Rounds both ends of a bar, the left one in its owner's colour. Gives the x and width between."""
        x, y, width = self.margin, self.y, self.width - _MARK - _END
        self.cells.append(
            (rounded_end, (x, y, _MARK, height, PALETTE[mark] if mark else ground, self.paper), False)
        )
        self.cells.append((rounded_end, (x + _MARK + width, y, _END, height, ground, self.paper), True))
        return x + _MARK, width
