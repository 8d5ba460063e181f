"""Keeps the display equal to a list of cells, by painting those that are new.

Painting makes next to no garbage: one collection would take longer than a whole score press may.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from orrery_box.drawing.font import Face, Font
    from orrery_box.texts import Texts

    # (painter, x, y, width, height, ink, paper, ...): see cells.py.
    Cell = tuple[Any, ...]

    class Display(Protocol):
        width: int
        height: int

        def pixel(self, colour: int) -> bytes: ...
        def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None: ...
        def blit(self, x: int, y: int, width: int, height: int, columns: Any) -> None: ...
        def start(self) -> None: ...
        def show(self) -> None: ...
        def dim(self, dimmed: bool) -> None: ...


_SEND_FROM, _LARGEST_GLYPH = 1800, 1400  # Bytes.


class Screen:
    texts: Texts

    def __init__(self, display: Display, font: Font) -> None:
        self.display, self.font = display, font
        self.shown: set[Cell] = set()
        # An emptied bytearray keeps its room.
        self.columns = bytearray(_SEND_FROM + _LARGEST_GLYPH)
        self._pixel_size = len(display.pixel(0))

    def show(self, cells: list[Cell]) -> None:
        shown, self.shown = self.shown, set()  # If painting fails, everything is painted next time.
        self.columns[:] = b""
        for cell in cells:
            if cell not in shown:
                cell[0](self, cell)
        self.shown = set(cells)
        self.display.show()

    def lend_heap(self, job: Callable[[], None]) -> None:
        """Does without the painting buffer while the job runs."""
        self.columns = bytearray()
        job()
        self.columns = bytearray(_SEND_FROM + _LARGEST_GLYPH)

    def write(self, x: int, y: int, face: Face, codes: bytes, ink: int, paper: int) -> None:
        self.font.dye(ink, paper)
        columns, pixels, tokens, starts = self.columns, self.font.pixels, face.tokens, face.starts
        for code in codes:
            for token in tokens[starts[code] : starts[code + 1]]:
                columns += pixels[token]
            if len(columns) > _SEND_FROM:
                x += self.send(x, y, face.height)
        if columns:
            self.send(x, y, face.height)

    def send(self, x: int, y: int, height: int) -> int:
        """Empties `columns` onto the display, and gives their number."""
        width = len(self.columns) // (height * self._pixel_size)
        self.display.blit(x, y, width, height, self.columns)
        self.columns[:] = b""
        return width
