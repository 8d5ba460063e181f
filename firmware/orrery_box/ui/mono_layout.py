"""The look of 128x64 screens, where a selection is inverted and names stand in for colours."""

from __future__ import annotations

from orrery_box.drawing.painters import block, centred, line, score
from orrery_box.ui.dialogs import SLOTS, joined, plain
from orrery_box.ui.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.drawing.font import Look
    from orrery_box.drawing.screen import Area
    from orrery_box.ui.dialogs import Card, Entry, Scoreboard, Text

_WHITE = 0xFFFFFF
_SCORE_WIDTH, _TWO_DIGITS, _SLOT_WIDTH = 28, 19, 7
_FIRST_OF_TWO, _BETWEEN_TWO = 48, 2  # The width of the first score, where two stand side by side.
_FRAME = 3  # What a card's frame adds to its lines.


class MonoLayout(Layout):
    margin, line_height, row_height, least_row_height, paragraph_gap, mark_width = 2, 9, 9, 8, 1, 1
    paper, grid, rule = 0, _WHITE, _WHITE
    normal = muted = accent = panel = (_WHITE, 0)
    focus = (0, _WHITE)

    def badge(self, colour: str) -> Look:
        return self.normal

    def colour(self, name: str) -> int:
        return _WHITE

    def header(self, title: Text, corner: Text | None, tight: bool = False) -> None:
        self.add(line, self.band(self.font.height), self.normal, title, corner)
        if not tight:
            self.add(block, self.band(1), _WHITE)
            self.gap(1)

    def footer(self, text: Text, is_news: bool) -> None:
        self.add(line, self.band(self.font.height), self.normal, text)

    def number(self, parts: tuple[Text, Text, Text], height: int) -> None:
        self.spread(parts, self.band(height), self.normal)

    def row(self, area: Area, entry: Entry, detail: Text | None, selected: bool) -> None:
        self.add(line, area, self.focus if selected else self.normal, entry.label, detail, 1)

    def scoreboard(self, board: Scoreboard) -> None:
        """Eight lines hold it all. Beside a card two scores share one; five push the instruction up."""
        tight = self.font.height
        side_by_side = bool(board.card) and len(board.entries) == 2
        rows = 1 if side_by_side else len(board.entries)
        free_lines = self.bottom // tight - rows - bool(board.card) - 2  # The title and the banner.
        instruction = self.wrap(board.instruction, self.width, free_lines) if free_lines else []
        lines = board.lines[: free_lines - len(instruction)]
        board.hides_lines = not lines
        spare = (free_lines - len(instruction) - len(lines)) * tight
        card_lines: list[Text] = []
        if board.card:
            card_lines = self._card_lines(board.card, 2 if spare >= tight + _FRAME else 1)
            spare -= (len(card_lines) - 1) * tight
        framed = bool(card_lines) and spare >= _FRAME
        spare -= framed * _FRAME
        corner = board.corner if free_lines or board.instruction is None else board.instruction
        if side_by_side and board.running:  # Beside the score there is room only for its name.
            corner = ("signed", board.running)
        self.header(board.title, corner, spare < 2)
        pitch = tight + (spare - (self.y - tight)) // rows
        self._scores(board, min(self.screen.fonts.large.height + 1, pitch), side_by_side)
        self.banner(board.banner, tight)
        if board.card:
            self._card(board.card, card_lines, framed)
        for words in instruction + list(lines):
            self.add(centred, self.band(tight), self.normal, words)

    def _scores(self, board: Scoreboard, height: int, side_by_side: bool) -> None:
        x, y, width, _ = self.band(height if side_by_side else height * len(board.entries))
        if side_by_side:
            self.add(block, (x + _FIRST_OF_TWO, y, _BETWEEN_TWO, height), 0)
        for index, entry in enumerate(board.entries):
            selected = index == board.selected
            look, label, detail = self.focus if selected else self.normal, entry.label, entry.detail
            if selected and board.running:
                detail = ("signed", board.running)
            if side_by_side:
                width = self.width - _FIRST_OF_TWO - _BETWEEN_TWO if index else _FIRST_OF_TWO
                label, detail = label if entry.detail is None else entry.detail, None
            if side_by_side and (
                height < self.screen.fonts.large.height
                or not -9 <= entry.value <= 99
                or self.font.width(self.screen.texts.render(label)) >= width - _TWO_DIGITS
            ):
                self.add(line, (x, y, width, height), look, label, entry.value, 1)
            else:
                wide = _TWO_DIGITS if side_by_side else _SCORE_WIDTH
                self.add(line, (x, y, width - wide, height), look, label, detail, 1)
                self.add(score, (x + width - wide, y, wide, height), look, entry.value)
            x, y = (x + width + _BETWEEN_TWO, y) if side_by_side else (x, y + height)

    def card(self, card: Card) -> None:
        self._card(card, self._card_lines(card, 2), True)

    def _card(self, card: Card, lines: list[Text], framed: bool) -> None:
        tight = self.font.height
        if framed:
            self.add(block, self.band(1), _WHITE)
        x, y, width, height = self.band(len(lines) * tight + framed)
        self.add(block, (x, y, 1, height), _WHITE * framed)
        self.add(block, (x + width - 1, y, 1, height), _WHITE * framed)
        x, width = x + 1, width - 2
        for slot in range(SLOTS, 0, -1) if card.slots else ():
            width -= _SLOT_WIDTH
            look = self.focus if slot in card.slots else self.normal
            self.add(
                centred, (x + width, y, _SLOT_WIDTH, height), look, slot if slot in card.slots else plain(".")
            )
        for index, words in enumerate(lines):
            tall = tight + (framed and not index)
            self.add(centred, (x, y, width, tall), self.normal, words)
            y += tall
        if framed:
            self.add(block, self.band(1), _WHITE)

    def _card_lines(self, card: Card, most: int) -> list[Text]:
        width = self.width - 4 - bool(card.slots) * SLOTS * _SLOT_WIDTH
        return self.wrap(joined(plain(card.icon), card.text), width, most)
