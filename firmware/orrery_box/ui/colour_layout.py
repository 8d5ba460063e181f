"""The look of colour screens, 240 pixels high."""

from __future__ import annotations

from orrery_box.drawing.painters import block, centred, line, score
from orrery_box.ui.dialogs import SLOTS, plain
from orrery_box.ui.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.drawing.font import Look
    from orrery_box.drawing.screen import Area, Screen
    from orrery_box.ui.dialogs import Card, Entry, Scoreboard, Text

_PAPER, _PANEL, _FOCUS, _CARD, _INK = 0x080C1C, 0x1C2444, 0x34509C, 0xF8F0DC, 0xF8F8FF
PALETTE = {
    "ink": _INK,
    "muted": 0xA0ACCC,
    "accent": 0x58E0D0,
    "red": 0xF04848,
    "green": 0x40C058,
    "blue": 0x40A0FF,
    "orange": 0xFF9020,
    "purple": 0xB868F0,
    "yellow": 0xF8E040,
}
_ON_CARD, _EMPTY_SLOT = (_PAPER, _CARD), (0x988C70, 0xE4D8BC)
_MARK, _INSET, _END = 8, 4, 4
_SCORE_WIDTH, _NUMBER_HEIGHT = 58, 48
_ICON_WIDTH, _SLOT_WIDTH, _SLOT_HEIGHT, _CARD_EDGE = 38, 28, 24, 4
_LEAST_PITCH, _PITCH_WITH_CARD, _MOST_PITCH = 30, 32, 42
# The pixels that a rounded corner lacks: how far from the side, and from the top or bottom.
_CORNER = ((0, 0), (0, 1), (0, 2), (1, 0), (2, 0))


class ColourLayout(Layout):
    margin, line_height, row_height, least_row_height, paragraph_gap, mark_width = 6, 22, 28, 21, 6, 4
    paper, grid, rule = _PAPER, PALETTE["muted"], _PANEL
    normal, panel, focus = (_INK, _PAPER), (_INK, _PANEL), (_INK, _FOCUS)
    muted, accent = (PALETTE["muted"], _PAPER), (PALETTE["accent"], _PAPER)

    def badge(self, colour: str) -> Look:
        return _PAPER, PALETTE[colour]

    def header(self, title: Text, corner: Text | None, tight: bool = False) -> None:
        self.add(line, self.band(self.font.height), self.accent, title, corner)
        self.add(block, self.band(2), _PANEL)
        self.gap(1)

    def footer(self, text: Text, is_news: bool) -> None:
        area = (0, self.y, self.screen.display.width, self.font.height)
        self.add(line, area, self.focus if is_news else self.panel, text, None, self.margin)
        self.y += self.font.height

    def number(self, parts: tuple[Text, Text, Text], height: int) -> None:
        tall = min(height, _NUMBER_HEIGHT)
        self.gap((height - tall) // 2)
        self.spread(parts, self._ends(self.band(tall), None, _FOCUS), self.focus)

    def row(self, area: Area, entry: Entry, detail: Text | None, selected: bool) -> None:
        if selected or entry.colour:
            look = _, ground = self.focus if selected else self.normal
            self.add(line, self._ends(area, entry.colour, ground), look, entry.label, detail, _INSET)
        else:
            self.add(line, area, self.normal, entry.label, detail, _MARK + _INSET, _END)

    def scoreboard(self, board: Scoreboard) -> None:
        self.header(board.title, board.corner)
        rows, tight = board.entries, self.font.height
        # Cards differ in height, and the scores above them stay where they are.
        pitch = _PITCH_WITH_CARD if board.card else _LEAST_PITCH
        spare = self.bottom - self.y - self.line_height - len(rows) * pitch
        if board.card:
            spare -= self._card_height(board.card) + self.paragraph_gap // 2
        instruction = self.wrap(board.instruction, self.width, max(1, spare // tight))
        lines = board.lines[: spare // tight - len(instruction)]
        board.hides_lines = not lines
        spare -= (len(instruction) + len(lines)) * tight
        if not board.card:
            pitch = min(_MOST_PITCH, pitch + spare // len(rows))
        spacing = 2 + (pitch - _LEAST_PITCH) // 6
        for index, entry in enumerate(rows):
            look, detail = self.panel, entry.detail
            if index == board.selected:
                look, detail = self.focus, ("signed", board.running) if board.running else detail
            _, ground = look
            x, y, width, height = self._ends(self.band(pitch - spacing), entry.colour, ground)
            width -= _SCORE_WIDTH
            self.add(line, (x, y, width, height), look, entry.label, detail, _INSET)
            self.add(score, (x + width, y, _SCORE_WIDTH, height), look, entry.value)
            self.gap(spacing)
        self.banner(board.banner, self.line_height)
        if board.card:
            self._card(board.card)
        for words in instruction:
            self.add(centred, self.band(tight), self.normal, words)
        for words in lines:
            self.add(centred, self.band(tight), self.muted, words)

    def card(self, card: Card) -> None:
        self.gap(self.paragraph_gap // 2)
        self._card(card)

    def _card(self, card: Card) -> None:
        """Its icon on a field of its colour, and beside that its words above its slots."""
        lines = self._card_lines(card)
        x, y, width, height = self._ends(self.band(self._card_height(card)), card.colour, _CARD, _END)
        self.add(centred, (x, y, _ICON_WIDTH, height), self.badge(card.colour), plain(card.icon), True)
        x, width = x + _ICON_WIDTH, width - _ICON_WIDTH
        if card.slots:
            height -= _SLOT_HEIGHT + _CARD_EDGE
            self.add(_slots, (x, y + height, width, _SLOT_HEIGHT), _CARD, tuple(card.slots))
            self.add(block, (x, y + height + _SLOT_HEIGHT, width, _CARD_EDGE), _CARD)
        end = y + height
        for left in range(len(lines), 0, -1):
            tall = (end - y) // left
            self.add(centred, (x, y, width, tall), _ON_CARD, lines[-left])
            y += tall
        self.gap(self.paragraph_gap // 2)

    def _card_lines(self, card: Card) -> list[Text]:
        return self.wrap(card.text, self.width - _ICON_WIDTH - 2 * _END - _INSET, 1 if card.slots else 3)

    def _card_height(self, card: Card) -> int:
        words = len(self._card_lines(card)) * self.font.height
        return max(
            2 * self.font.height + 2 * _CARD_EDGE, words + _CARD_EDGE + bool(card.slots) * _SLOT_HEIGHT
        )

    def _ends(self, area: Area, mark: str | None, ground: int, wide: int = _MARK) -> Area:
        """Rounds both ends of a bar, the left one in its owner's colour. Gives the area between."""
        x, y, width, height = area
        self.add(_rounded_end, (x, y, wide, height), PALETTE[mark] if mark else ground, False)
        self.add(_rounded_end, (x + width - _END, y, _END, height), ground, True)
        return x + wide, y, width - wide - _END, height


def _rounded_end(screen: Screen, area: Area, colour: int, on_the_right: bool) -> None:
    x, y, width, height = area
    display = screen.display
    paint, paper = display.paint, int.from_bytes(display.pixel(_PAPER), "little")
    paint.fill(int.from_bytes(display.pixel(colour), "little"))
    for from_edge, from_top in _CORNER:
        top = (width - 1 - from_edge if on_the_right else from_edge) * height
        paint[top + from_top] = paint[top + height - 1 - from_top] = paper
    display.blit(x, y, width, height, memoryview(paint)[: width * height])  # type: ignore[arg-type]


def _slots(screen: Screen, area: Area, ground: int, filled: tuple[int, ...]) -> None:
    x, y, width, height = area
    end, gap = x + width, (width - SLOTS * _SLOT_WIDTH) // (SLOTS + 1)
    screen.replaced = None
    for slot in range(1, SLOTS + 1):
        screen.display.fill(x, y, gap, height, ground)
        look = ColourLayout.focus if slot in filled else _EMPTY_SLOT
        centred(screen, (x + gap, y, _SLOT_WIDTH, height), look, slot)
        x += gap + _SLOT_WIDTH
    screen.display.fill(x, y, end - x, height, ground)
