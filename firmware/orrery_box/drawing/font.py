"""The fonts that the build makes for a board. On the box, text is bytes: one glyph code a letter."""

from __future__ import annotations

import struct
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from orrery_box.drawing.screen import Run

    Look = tuple[int, int]  # The colours of ink and paper.
else:
    Look = object

STAND_IN = 127  # Shows a letter that the font lacks. The codes below it are ASCII.
FIRST_CAP = 0xE000  # The letters from here on are the board's keys, drawn with their labels.
ELLIPSIS = b"\x80"
GIANT_LETTERS = b"0123456789-"  # All that the fonts of the table view have.
INK = 3  # The shade of full ink. Paper is 0.
BLANK_PIXELS = 400  # The file begins with this much paper, for narrow gaps.
# RGB565: each channel's place in a colour, its place in a pixel, and its highest value there.
_CHANNELS = ((19, 11, 31), (10, 5, 63), (3, 0, 31))


def colour_mix(ink: int, paper: int) -> tuple[int, int]:
    """The pixel of shade 0, and what each further shade adds to it."""
    ground = step = 0
    for in_colour, in_pixel, highest in _CHANNELS:
        start, end = paper >> in_colour & highest, ink >> in_colour & highest
        part = (end - start + INK // 2) // INK
        part = max(-(start // INK), min(part, (highest - start) // INK))
        ground, step = ground + (start << in_pixel), step + (part << in_pixel)
    return ground, step & 0xFFFF


class Font:
    """One size. Its glyphs stay in the file, a byte of shade for each pixel, column by column."""

    height: int
    _coloured_end = 0

    def __init__(self, file: BinaryIO) -> None:
        self.height, count, self.unit = struct.unpack("<3H", file.read(6))
        self.starts = array("H", file.read(2 * count + 2))  # In units of so many bytes.
        self.widths = file.read(count)
        self.first_byte = file.tell()
        self.end = self.first_byte + self.unit * self.starts[count]
        self._coloured: dict[Look, int] = {}
        file.seek(self.end)

    def find_coloured(self, file: BinaryIO) -> None:
        """For the commonest looks, the build has made pixels of the blank and of the first glyphs."""
        self._coloured_end, looks = struct.unpack("<HB", file.read(3))
        for _ in range(looks):
            ink, paper, size = struct.unpack("<3I", file.read(12))
            self._coloured[ink, paper] = file.tell()
            file.seek(file.tell() + size)

    def coloured_at(self, look: Look, runs: tuple[Run, ...]) -> int | None:
        """Where those pixels lie in the file, if they serve for this whole line."""
        start = self._coloured.get(look)
        if start:
            starts, end = self.starts, self._coloured_end
            for _, codes in runs:
                for code in codes:
                    if starts[code] >= end:
                        return None
        return start

    def width(self, codes: bytes) -> int:
        widths, total = self.widths, 0
        for code in codes:
            total += widths[code]
        return total

    def clip(self, codes: bytes, room: int) -> tuple[bytes, int]:
        """As much of the text as fits, and its width."""
        width = self.width(codes)
        if width > room:
            room -= self.width(ELLIPSIS)
            codes = codes[: self._fitting(codes, room)] + ELLIPSIS if room >= 0 else b""
            width = self.width(codes)
        return codes, width

    def wrap(self, codes: bytes, room: int) -> list[bytes]:
        lines = []
        for rest in codes.split(b"\n"):
            while True:
                end = self._fitting(rest, room)
                if end == len(rest):
                    break
                space = rest.rfind(b" ", 0, end + 1)
                if rest[space + 1 : space + 2] in (b"?", b"!", b":", b";"):  # French sets these off.
                    space = rest.rfind(b" ", 0, max(0, space))
                gap = max(space, rest.rfind(b"/", 0, end))
                hyphen = rest.rfind(b"-", 0, end)
                if hyphen > gap + 1:  # Straight after a space it is a minus.
                    gap = hyphen
                end = gap + 1 if gap > 0 else end
                lines.append(rest[:end].rstrip())
                rest = rest[end:].lstrip()
            if rest or not lines:
                lines.append(rest)
        return lines

    def _fitting(self, codes: bytes, room: int) -> int:
        widths, count = self.widths, 0
        for code in codes:
            room -= widths[code]
            if room < 0:
                break
            count += 1
        return count


class Fonts:
    """The giant fonts follow the large one in the file."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        file.seek(BLANK_PIXELS)
        # Those past STAND_IN, in four bytes of UTF-8 each.
        self.letters = file.read(int.from_bytes(file.read(2), "little"))
        self.normal = Font(file)
        self.normal.find_coloured(file)
        self.large = Font(file)

    def encode(self, words: str) -> bytes:
        """By bytes, because CircuitPython looks each one-letter string up among all the names it knows."""
        utf8 = words.encode()
        if len(utf8) == len(words):
            return utf8
        codes, at = bytearray(), 0
        for _ in range(len(words)):
            code, start = utf8[at], at
            at += 1 if code < 0x80 else 2 if code < 0xE0 else 3 if code < 0xF0 else 4
            codes.append(code if code < 0x80 else STAND_IN + 1 + self.letters.find(utf8[start:at]) // 4)
        return bytes(codes)
