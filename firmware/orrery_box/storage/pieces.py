"""Bytes that are read a piece at a time, because the heap could not hold them whole."""

from __future__ import annotations

from orrery_rules.core import Attachment

_PART = 128


class Pieces:
    """Like bytes, it has a length, and a slice of it gives bytes."""

    def __init__(self, read: Attachment, size: int) -> None:
        self._read, self._size = read, size

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, span: slice) -> bytes:
        start = span.start or 0
        return self.read(start, (self._size if span.stop is None else span.stop) - start)

    def read(self, offset: int, size: int) -> bytes:
        size = min(size, self._size - offset)
        return self._read(offset, size) if size > 0 else b""

    def part(self, start: int, end: int | None = None) -> Pieces:
        """A slice that is not read yet."""
        end = self._size if end is None else min(end, self._size)
        return Pieces(lambda offset, size: self._read(start + offset, size), max(0, end - start))


def read_once(pieces: Pieces) -> Pieces:
    """The same bytes, held in parts that are small enough for any heap."""
    parts = [pieces.read(start, _PART) for start in range(0, len(pieces), _PART)]

    def read(offset: int, size: int) -> bytes:
        data = b"".join(parts[offset // _PART : (offset + size - 1) // _PART + 1])
        return data[offset % _PART : offset % _PART + size]

    return Pieces(read, len(pieces))


def joined(*parts: bytes | Pieces) -> Pieces:
    def read(offset: int, size: int) -> bytes:
        data = b""
        for part in parts:
            if offset + size > 0:
                data += part[max(0, offset) : offset + size]
            offset -= len(part)
        return data

    return Pieces(read, sum([len(part) for part in parts]))
