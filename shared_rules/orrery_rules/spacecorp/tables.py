"""Reads the owner's tables, a piece at a time. The computer packs them.

Version 2, little-endian:
  version    one byte
  headers    for each sheet and era: how many rows (u8), its section's offset and its cases' size (u16)
  a section  an entry a row: its text's offset and size (u16), its amount (s8), and its terms (u8):
             a bit for each thing at a site with which it holds, and above those who is paid
             the cases, in UTF-8 with 0xFF around each. Eras with the same rows share a section
  the texts  in UTF-8, between the sections. Rows with the same text share it

Version 1 has no terms. The last two bytes of its entries are the amount + 0x8000, or 0 for none.
"""

import struct

from orrery_rules.core import Attachment

CONTRACTS, SITES, COLONIES, PROGRESS, SITE_ACTIONS = 0, 1, 2, 3, 4
DISCOVERY, BASES, EDGES, OFFERS, SET_UP = 5, 6, 7, 8, 9

VERSION = 2
HEADER, HEADER_SIZE = "<BHH", 5
ENTRY, ENTRY_SIZE = "<HHbB", 6
SEPARATOR = b"\xff"
MOST_AMOUNT, NO_AMOUNT, ASKED_FOR = 99, -128, 127
EMPTY, ITS_TEAM, ITS_BASE, YOUR_BASE, YOUR_TEAM = 1, 2, 4, 8, 16
# The terms hold the payee's position in SIDES plus 1, or 0 if the row does not say.
WHEN_MASK, PAYEE_SHIFT = 0b11111, 5


class Sheet:
    """One sheet's rows for an era, those for all eras among them, numbered from 0 as they were typed.

    Without tables, or with those of a later release, `size` is 0.
    """

    def __init__(self, read: Attachment | None, which: int, era: int) -> None:
        self.which = which
        self.size: int = 0
        self._start = self._length = 0
        self._read = read or (lambda offset, size: b"")
        self._version = sum(self._read(0, 1))
        if 1 <= self._version <= VERSION:
            header = self._read(1 + (3 * which + era) * HEADER_SIZE, HEADER_SIZE)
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
        offset, size, _, _ = self._entry(row)
        return self._read(offset, size).decode()

    def amount(self, row: int) -> int | None:
        _, _, amount, _ = self._entry(row)
        return None if amount in (NO_AMOUNT, ASKED_FOR) else amount

    def asks(self, row: int) -> bool:
        """Whether its amount is to be asked for."""
        _, _, amount, _ = self._entry(row)
        return amount == ASKED_FOR

    def payee(self, row: int) -> int | None:
        """A position in SIDES."""
        _, _, _, terms = self._entry(row)
        return (terms >> PAYEE_SHIFT) - 1 if terms >> PAYEE_SHIFT else None

    def whens(self) -> list[int]:
        """For each row, the bits of what is at a site when it holds; 0 if it does not say."""
        if self._version == 1:
            return [0] * self.size
        entries = self._read(self._start, self.size * ENTRY_SIZE)
        return [entries[at] & WHEN_MASK for at in range(ENTRY_SIZE - 1, len(entries), ENTRY_SIZE)]

    def _cases(self) -> bytes:
        return self._read(self._start + self.size * ENTRY_SIZE, self._length)

    def _entry(self, row: int) -> tuple[int, ...]:
        entry = self._read(self._start + row * ENTRY_SIZE, ENTRY_SIZE)
        offset, size, amount, terms = struct.unpack(ENTRY, entry)
        if self._version == 1:
            return offset, size, amount if terms else NO_AMOUNT, 0
        return offset, size, amount, terms
