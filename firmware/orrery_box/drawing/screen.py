"""Keeps the display equal to a list of cells, by painting those that are new."""

from __future__ import annotations

from orrery_box.drawing.font import SHADES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from orrery_box.drawing.font import Face, Font
    from orrery_box.texts import Texts

    # (painter, x, y, width, height, ...): see cells.py.
    Cell = tuple[Any, ...]

    class Display(Protocol):
        width: int
        height: int

        def pixel(self, colour: int) -> bytes: ...
        def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None: ...
        def blit(self, x: int, y: int, width: int, height: int, columns: bytes) -> None: ...
        def start(self) -> None: ...
        def show(self) -> None: ...
        def dim(self, dimmed: bool) -> None: ...


_TABLES_KEPT = 3
# Short pieces find room in a heap that a long evening has broken up.
_GLYPHS_AT_ONCE = 12


def _blend(paper: int, ink: int, shade: int) -> int:
    colour = 0
    for shift in (16, 8, 0):
        low = paper >> shift & 255
        colour = colour << 8 | low + ((ink >> shift & 255) - low) * shade // (SHADES - 1)
    return colour


class Screen:
    texts: Texts

    def __init__(self, display: Display, font: Font) -> None:
        self.display, self.font = display, font
        self.shown: set[Cell] = set()
        self._tables: list[tuple[int, int, list[bytes]]] = []

    def show(self, cells: list[Cell]) -> None:
        shown, self.shown = self.shown, set()  # If painting fails, everything is painted next time.
        for cell in cells:
            if cell not in shown:
                cell[0](self, *cell[1:])
        self.shown = set(cells)
        self.display.show()

    def write(self, x: int, y: int, face: Face, codes: bytes, ink: int, paper: int) -> None:
        table, tokens, starts = self._table(ink, paper), face.tokens, face.starts
        for first in range(0, len(codes), _GLYPHS_AT_ONCE):
            piece = codes[first : first + _GLYPHS_AT_ONCE]
            glyphs = b"".join([tokens[starts[code] : starts[code + 1]] for code in piece])
            width = face.width(piece)
            self.display.blit(x, y, width, face.height, b"".join([table[token] for token in glyphs]))
            x += width

    def _table(self, ink: int, paper: int) -> list[bytes]:
        """Each token's pixels in these colours."""
        tables = self._tables
        for index, kept in enumerate(tables):
            if kept[0] == ink and kept[1] == paper:
                tables.insert(0, tables.pop(index))
                return kept[2]
        table = [self.display.pixel(_blend(paper, ink, shade)) for shade in range(SHADES)]
        for first, second in zip(self.font.firsts, self.font.seconds):
            table.append(table[first] + table[second])
        self._tables = [(ink, paper, table)] + tables[: _TABLES_KEPT - 1]
        return table
