"""Keeps the display equal to a list of patches, by painting those that are new."""

from __future__ import annotations

from orrery_box.drawing.colouring import Colouring
from orrery_box.drawing.font import BLANK_PIXELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from displayio import Bitmap

    from orrery_box.drawing.font import Font, Fonts, Look
    from orrery_box.texts import Texts

    Area = tuple[int, int, int, int]  # x, y, width, height
    # A painter, and the details that it takes after the screen and the area. The first is its colours.
    Painting = tuple[Callable[..., None], tuple[object, ...]]
    Patch = tuple[Area, Painting]
    Run = tuple[int, bytes]  # A gap, and the glyphs after it.

    class Display(Protocol):
        width: int
        height: int
        paint: Bitmap  # One row of its pixels, for whoever paints. `fill` may overwrite it.

        def pixel(self, colour: int) -> bytes: ...
        def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None: ...
        def blit(self, x: int, y: int, width: int, height: int, columns: bytearray | memoryview) -> None: ...
        def show(self) -> None: ...
        def dim(self, dimmed: bool) -> None: ...
else:
    Area = Patch = Display = object


_NOTHING: Patch = ((0, 0, 0, 0), (lambda: None, ()))


class Screen:
    texts: Texts
    # While a patch is painted over one of the same area, painter and colours: the details of that one.
    replaced: tuple[object, ...] | None = None

    def __init__(self, display: Display, fonts: Fonts) -> None:
        self.display, self.fonts = display, fonts
        self.shown: list[Patch] = []
        self.colouring = Colouring(display.paint)

    def show(self, patches: list[Patch]) -> None:
        for (area, (painter, details)), replaced in self._new_among(patches):
            self.replaced = replaced
            painter(self, area, *details)
        self.shown = patches
        self.display.show()

    def _new_among(self, patches: list[Patch]) -> list[tuple[Patch, tuple[object, ...] | None]]:
        """Each with its `replaced`. The old picture leaves the heap, so a failed painting is done whole."""
        shown, self.shown = self.shown, []
        new, corners = [], None
        for patch, before in zip(patches, shown + [_NOTHING] * (len(patches) - len(shown))):
            if patch == before:  # Most presses leave most patches as they are, and where they are.
                continue
            area, (painter, details) = patch
            if area != before[0]:
                # One number for each area is found much sooner than a tuple.
                corners = corners or [y << 9 | x for (x, y, _, _), _ in shown]
                corner = area[1] << 9 | area[0]
                before = shown[corners.index(corner)] if corner in corners else _NOTHING
            if patch != before:
                old_area, (old_painter, old_details) = before
                is_alike = painter is old_painter and area == old_area and details[0] == old_details[0]
                new.append((patch, old_details if is_alike else None))
        return new

    def write(self, x: int, y: int, font: Font, look: Look, *runs: Run) -> None:
        """A line of text. Its glyphs go from flash into a buffer, which is sent whenever it is full."""
        coloured_at = font.coloured_at(look, runs)
        if coloured_at:
            buffer, unit, to_colour = self.colouring.pixels, 2 * font.unit, None
            blank_at, first_byte = coloured_at, coloured_at + 2 * BLANK_PIXELS
        else:
            buffer, unit, to_colour = self.colouring.shades, font.unit, look
            blank_at, first_byte = 0, font.first_byte
        file, starts, widths, height = self.fonts.file, font.starts, font.widths, font.height
        seek, read = file.seek, file.readinto  # type: ignore[attr-defined]
        room, filled = len(buffer), 0
        for gap, codes in runs:
            end = filled + gap * height
            # A narrow gap goes out sooner with its text than by itself.
            if end > room or gap * height > BLANK_PIXELS or not (filled or codes):
                if filled:
                    x, filled = self._send(x, y, height, filled, to_colour), 0
                if gap:
                    self.display.fill(x, y, gap, height, look[1])
                    x += gap
            elif gap:
                seek(blank_at)
                read(buffer[filled:end])
                filled = end
            for code in codes:
                end = filled + widths[code] * height
                if end > room:
                    x, end, filled = self._send(x, y, height, filled, to_colour), end - filled, 0
                seek(first_byte + unit * starts[code])
                read(buffer[filled:end])
                filled = end
        if filled:
            self._send(x, y, height, filled, to_colour)

    def _send(self, x: int, y: int, height: int, count: int, to_colour: Look | None) -> int:
        """Empties the buffer onto the display, and gives the x at which the line goes on."""
        if to_colour:
            self.colouring.apply(to_colour, count)
        width = count // height
        self.display.blit(x, y, width, height, self.colouring.pixels[:count])
        return x + width
