"""The log in nvm: what changed since the catalog was written. Adding to it erases nothing."""

from __future__ import annotations

from binascii import crc32
from struct import pack

from orrery_box.storage.blocks import sealed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    # microcontroller.nvm, which is read and written by slices.
    Nvm = Any

NVM_SIZE = 4096
_TAG_SIZE = 12
# Written last: a log that ends in it was once whole, so a bad record there is damaged, not torn.
_SEAL = b"\xa5\x5a"
# A record's size, checksum and seal.
FRAME = 8


def wipe(nvm: Nvm, head: bytes = b"") -> None:
    image = bytearray(b"\xff") * NVM_SIZE
    image[: len(head)] = head
    nvm[0:NVM_SIZE] = image


class Log:
    def __init__(self, nvm: Nvm, file_id: bytes, generation: int) -> None:
        self._nvm = nvm
        self._tag = sealed(file_id + pack("<I", generation))
        self._seed = crc32(self._tag[:8])
        self.free = 0
        self.damaged = False

    def replay(self) -> Iterator[tuple[int, bytearray]]:
        """Each good record and its place. A log of another file or generation is started afresh."""
        at = 2 * _TAG_SIZE
        # Two tags, so that one damaged byte cannot disown the whole log.
        if self._tag not in (bytes(self.read(0, _TAG_SIZE)), bytes(self.read(_TAG_SIZE, _TAG_SIZE))):
            wipe(self._nvm, self._tag * 2)
        data = self.read(0, NVM_SIZE)
        seed = self._seed
        while at + FRAME < NVM_SIZE:
            end = at + 2 + (data[at] | data[at + 1] << 8)
            if end + 6 > NVM_SIZE or data[end : end + 4] != pack("<I", crc32(data[at:end], seed)):
                break
            yield at + 2, data[at + 2 : end]
            at = end + 6
        data = data.rstrip(b"\xff")
        self.damaged = len(data) > at and data[-2:] == _SEAL
        # Writing onto the remains of a bad record would erase all of nvm: such a log counts as full.
        if len(data) <= at:
            self.free = NVM_SIZE - at

    def read(self, at: int, size: int) -> bytearray:
        data: bytearray = self._nvm[at : at + size]
        return data

    def add(self, record: bytes) -> int:
        """Write a record that fits in `free` with its FRAME, and return its place."""
        data = pack("<H", len(record)) + record
        data += pack("<I", crc32(data, self._seed)) + _SEAL
        at = NVM_SIZE - self.free
        self.free -= len(data)
        self._nvm[at : at + len(data)] = data
        return at + 2
