"""The font that the build makes for a board. On the box, text is bytes: one glyph code a letter."""

from __future__ import annotations

import struct
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

SHADES = 4
STAND_IN = 127  # Shows a letter that the font lacks. The codes below it are ASCII.
FIRST_CAP = 0xE000  # The letters from here on are the board's keys, drawn with their labels.
ELLIPSIS = b"\x80"


class Face:
    """One size. A glyph is a string of tokens that give its shades column by column."""

    def __init__(self, file: BinaryIO) -> None:
        self.height, count = file.read(2)
        self.widths = file.read(count)
        self.starts = array("H", file.read(2 * count + 2))
        self.tokens = file.read(self.starts[count])

    def width(self, codes: bytes) -> int:
        widths = self.widths
        return sum([widths[code] for code in codes])

    def clip(self, codes: bytes, room: int) -> bytes:
        if self.width(codes) <= room:
            return codes
        room -= self.width(ELLIPSIS)
        return codes[: self._fitting(codes, room)] + ELLIPSIS if room >= 0 else b""

    def wrap(self, codes: bytes, room: int) -> list[bytes]:
        lines = []
        for rest in codes.split(b"\n"):
            while True:
                end = self._fitting(rest, room)
                if end == len(rest):
                    break
                gap = max(rest.rfind(b" ", 0, end + 1), rest.rfind(b"/", 0, end))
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


class Font:
    def __init__(self, file: BinaryIO) -> None:
        pairs, letters = struct.unpack("<HH", file.read(4))
        # The first SHADES tokens are single pixels; each later one is two earlier ones.
        self.firsts, self.seconds = file.read(pairs), file.read(pairs)
        self.letters = file.read(letters).decode()  # Those past STAND_IN, in the order of their codes.
        self.normal, self.large = Face(file), Face(file)

    def encode(self, words: str) -> bytes:
        codes = words.encode()
        if len(codes) == len(words):
            return codes
        find = self.letters.find
        return bytes([ord(letter) if letter < "\x7f" else STAND_IN + 1 + find(letter) for letter in words])
