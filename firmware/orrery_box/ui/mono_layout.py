"""The look of 128x64 screens, where a selection is inverted and names stand in for colours."""

from __future__ import annotations

from orrery_box.drawing.cells import block, line, placed
from orrery_box.ui.dialogs import joined, plain
from orrery_box.ui.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.ui.dialogs import Card, Dialog, Entry, Scoreboard, Text

_WHITE = 0xFFFFFF
_SCORE_WIDTH = 28


class MonoLayout(Layout):
    margin, line_height, row_height, paragraph_gap, mark_width = 2, 9, 9, 1, 1
    paper, ink, muted, accent = 0, _WHITE, _WHITE, _WHITE
    inks = ((_WHITE, 0), (0, _WHITE))

    def colour(self, name: str) -> int:
        return _WHITE

    def header(self, dialog: Dialog) -> None:
        self.line(dialog.title, _WHITE, self.face.height, dialog.corner)
        # Four scores or more, with their banner and a line, need every pixel.
        if len(dialog.entries) < 4 or not hasattr(dialog, "banner"):
            self.gap(1, _WHITE)
            self.gap(1)

    def footer(self, text: Text, is_news: bool) -> None:
        self.line(text, _WHITE, self.face.height)

    def number(self, parts: tuple[Text, Text, Text], height: int) -> None:
        self.spread(parts, self.margin, self.width, height, 0)

    def row(self, entry: Entry, detail: Text | None, selected: bool) -> None:
        ink, paper = self.inks[selected]
        self.cells.append(
            (line, self.margin, self.y, self.width, self.row_height, ink, paper, 1, entry.label, detail)
        )
        self.y += self.row_height

    def scoreboard(self, board: Scoreboard) -> None:
        rows, tight = board.entries, self.face.height
        room = self.bottom - self.y - tight
        if board.card:
            room -= len(self._card_lines(board.card)) * tight + 3
        lines = board.lines[: max(0, room // tight - len(rows))]
        pitch = min(self.screen.font.large.height + 1, (room - len(lines) * tight) // len(rows))
        width = self.width - _SCORE_WIDTH
        for index, entry in enumerate(rows):
            selected = index == board.selected
            detail = ("signed", board.running) if selected and board.running else entry.detail
            x, (ink, paper) = self.margin, self.inks[selected]
            self.cells.append((line, x, self.y, width, pitch, ink, paper, 1, entry.label, detail))
            self.cells.append(
                (placed, x + width, self.y, _SCORE_WIDTH, pitch, ink, paper, entry.value, True, 2)
            )
            self.y += pitch
        self.centred(board.banner, _WHITE, tight)
        if board.card:
            self.card(board.card)
        for words in lines:
            self.centred(words, _WHITE, tight)

    def card(self, card: Card) -> None:
        lines, tight = self._card_lines(card), self.face.height
        self.gap(1, _WHITE)
        for x in (self.margin, self.margin + self.width - 1):
            self.cells.append((block, x, self.y, 1, len(lines) * tight + 1, _WHITE))
        for index, words in enumerate(lines):
            height = tight + (index == 0)
            self.cells.append(
                (placed, self.margin + 1, self.y, self.width - 2, height, _WHITE, 0, words, False, 1)
            )
            self.y += height
        self.gap(1, _WHITE)

    def _card_lines(self, card: Card) -> list[Text]:
        return self.wrap(joined(plain(card.icon), card.text), self.width - 4, 2)
