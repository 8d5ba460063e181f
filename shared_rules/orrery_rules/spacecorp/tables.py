"""Reads the owner's tables, a piece at a time. The computer packs them.

Version 1, little-endian:
  version    one byte
  headers    for each sheet and era: how many rows (u8), its section's offset and its cases' size (u16)
  a section  an entry a row: its text's offset and size, and its amount + 0x8000, or 0 for none (u16)
             the cases, in UTF-8 with 0xFF around each. Eras with the same rows share a section
  the texts  in UTF-8, between the sections. Rows with the same text share it
"""

import struct

from orrery_rules.core import Attachment

CONTRACTS, SITES, COLONIES, PROGRESS, SITE_ACTIONS = 0, 1, 2, 3, 4
DISCOVERY, BASES, EDGES, OFFERS, SET_UP = 5, 6, 7, 8, 9

VERSION = 1
HEADER, HEADER_SIZE = "<BHH", 5
ENTRY, ENTRY_SIZE = "<HHH", 6
SEPARATOR = b"\xff"
ZERO = 0x8000


class Sheet:
    """One sheet's rows for an era, those for all eras among them, numbered from 0 as they were typed.

    Without tables, or with those of a later release, `size` is 0.
    """

    def __init__(self, read: Attachment | None, sheet: int, era: int) -> None:
        self.size: int = 0
        self._start = self._length = 0
        self._read = read or (lambda offset, size: b"")
        if self._read(0, 1) == bytes((VERSION,)):
            header = self._read(1 + (3 * sheet + era) * HEADER_SIZE, HEADER_SIZE)
            self.size, self._start, self._length = struct.unpack(HEADER, header)

    def cases(self) -> list[str]:
        return [case.decode() for case in self._cases().split(SEPARATOR)[1:-1]]

    def find(self, case: int | str) -> int | None:
        """The row of a case. A Progress card such as A/SC is also found by its letters alone."""
        cases = self._cases()
        for name in (str(case), str(case).split("/")[-1]):
            at = cases.find(SEPARATOR + name.encode() + SEPARATOR)
            if at >= 0:
                return cases.count(SEPARATOR, 0, at)
        return None

    def words_for(self, case: int | str) -> str:
        """Nothing if the sheet lacks the case."""
        row = self.find(case) if self.size else None
        return "" if row is None else self.text(row)

    def amount_for(self, case: int | str) -> int | None:
        row = self.find(case) if self.size else None
        return None if row is None else self.amount(row)

    def text(self, row: int) -> str:
        offset, size, _ = self._entry(row)
        return self._read(offset, size).decode()

    def amount(self, row: int) -> int | None:
        _, _, amount = self._entry(row)
        return amount - ZERO if amount else None

    def _cases(self) -> bytes:
        return self._read(self._start + self.size * ENTRY_SIZE, self._length)

    def _entry(self, row: int) -> tuple[int, ...]:
        return struct.unpack(ENTRY, self._read(self._start + row * ENTRY_SIZE, ENTRY_SIZE))
