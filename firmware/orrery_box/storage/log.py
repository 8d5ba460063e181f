"""The log in nvm: a packet for each thing done since the catalog was written. Adding one erases nothing."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Iterator
from struct import pack

from orrery_box.storage.file.blocks import sealed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Nvm(Protocol):
        """microcontroller.nvm, which is read and written by slices."""

        def __getitem__(self, span: slice) -> bytearray: ...
        def __setitem__(self, span: slice, data: bytes | bytearray) -> None: ...
else:
    Nvm = object


NVM_SIZE = 4096
_TAG_SIZE = 12
# Written last: a log that ends in it was once whole, so a bad packet there is damaged, not torn.
_SEAL = b"\xa5\x5a"
# A packet's size, checksum and seal.
WRAPPING = 8
_PIECE = 512


def wipe(nvm: Nvm, head: bytes = b"") -> None:
    """A write onto used bytes erases all of nvm, and puts back what lies outside it."""
    end = max(_used(nvm), len(head))
    try:
        image = bytearray(b"\xff") * end
    except MemoryError:
        # The heap is in pieces. The head goes last, so a cut leaves nothing that counts as the new log.
        image = bytearray(b"\xff") * _PIECE
        for start in range((end - 1) // _PIECE * _PIECE, 0, -_PIECE):
            nvm[start : start + _PIECE] = image
    image[: len(head)] = head
    if image:
        nvm[0 : len(image)] = image


def _used(nvm: Nvm) -> int:
    """Only blank bytes follow so many."""
    for start in range(NVM_SIZE - _PIECE, -1, -_PIECE):
        size = len(nvm[start : start + _PIECE].rstrip(b"\xff"))
        if size:
            return start + size
    return 0


class Log:
    def __init__(self, nvm: Nvm, file_id: bytes, generation: int) -> None:
        self._nvm = nvm
        self._tag = sealed(file_id + pack("<I", generation))
        self._seed = crc32(self._tag[:8])
        self.free = 0
        self.damaged = False

    def replay(self, limit: int) -> Iterator[tuple[int, bytearray]]:
        """Each good packet that starts before `limit`, and where. Another catalog's log is started afresh."""
        nvm, seed, at = self._nvm, self._seed, 2 * _TAG_SIZE
        # Two tags, so that one damaged byte cannot disown the whole log.
        if self._tag not in (bytes(nvm[0:_TAG_SIZE]), bytes(nvm[_TAG_SIZE:at])):
            wipe(nvm, self._tag * 2)
        while at + WRAPPING < NVM_SIZE and at + 2 < limit:
            size = nvm[at : at + 2]
            end = at + 2 + (size[0] | size[1] << 8)
            if end + 6 > NVM_SIZE:
                break
            packet = nvm[at + 2 : end]
            if nvm[end : end + 4] != pack("<I", crc32(packet, crc32(size, seed))):
                break
            yield at + 2, packet
            at = end + 6
        used = _used(nvm)
        self.damaged = used > at and nvm[used - 2 : used] == _SEAL
        # Writing onto the remains of a bad packet would erase all of nvm: such a log counts as full.
        if used <= at:
            self.free = NVM_SIZE - at

    def add(self, packet: bytes) -> int:
        """Write a packet that fits in `free` with its WRAPPING, and return where it starts."""
        data = pack("<H", len(packet)) + packet
        data += pack("<I", crc32(data, self._seed)) + _SEAL
        at = NVM_SIZE - self.free
        self.free -= len(data)
        self._nvm[at : at + len(data)] = data
        return at + 2
