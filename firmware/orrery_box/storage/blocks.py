"""The save file's layout, and reading from it."""

from __future__ import annotations

from binascii import crc32
from struct import pack, unpack_from

from orrery_box.storage.errors import DamagedRecord, SaveUnusable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

VERSION = 1
MAGIC = b"ORRERY"
STAMP_SIZE = 12

BLOCK = 512
PAYLOAD = BLOCK - 4
# Wherever the file lies, a block shares its flash sector only with blocks this near to it.
REACH = 7
# The most blocks that one write spans.
WINDOW = 8

SHADOW = REACH
CATALOG = SHADOW + 1 + REACH + WINDOW + REACH + REACH
POOL = CATALOG + WINDOW
_SMALLEST_POOL = 64
# The catalog could not list more blocks, so the rest of a longer file stays unused.
_MOST_BLOCKS = 512

# After the stamp: the first block that the shadow copies, how many, and their checksum.
SHADOW_HEAD = "<HHI"
# A chain is a run of bytes in the pool: their number, then the blocks that hold them.
EMPTY_CHAIN = b"\0\0\0\0"


def sealed(data: bytes) -> bytes:
    return data + pack("<I", crc32(data))


def is_sealed(data: bytes) -> bool:
    # The checksum of any bytes followed by their own checksum.
    return crc32(data) == 0x2144DF1C


def shadow_checksum(block: bytes, so_far: int) -> int:
    # A plain CRC is the same for all sealed blocks, and would not tell an old one from a new one.
    return crc32(block, crc32(block[PAYLOAD:], so_far))


def chain_size(chain: bytes) -> int:
    size: int = unpack_from("<I", chain)[0]
    return size


class Blocks:
    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self.pool_end = min(file.seek(0, 2) // BLOCK, _MOST_BLOCKS) - REACH
        if self.pool_end < POOL + _SMALLEST_POOL:
            raise SaveUnusable("unreadable")
        self.damaged = False
        self.cached_block = 0
        self.cached = b""

    def read(self, block: int, count: int = 1) -> bytes:
        self.file.seek(block * BLOCK)
        return self.file.read(count * BLOCK)

    def read_chain(self, chain: bytes, offset: int, size: int) -> bytes:
        end = min(offset + size, chain_size(chain))
        parts = []
        while offset < end:
            block = unpack_from("<H", chain, 4 + offset // PAYLOAD * 2)[0]
            if block != self.cached_block:
                data = self.read(block)
                if not is_sealed(data):
                    self.damaged = True
                    raise DamagedRecord(block)
                self.cached_block, self.cached = block, data
            start = offset % PAYLOAD
            parts.append(self.cached[start : min(PAYLOAD, start + end - offset)])
            offset += PAYLOAD - start
        return b"".join(parts)

    def recover(self) -> None:
        """Finish the last write from its shadow, if a cut broke into it."""
        head = self.read(SHADOW)
        if max(_version(head), _version(self.read(CATALOG))) > VERSION:
            raise SaveUnusable("newer")
        first, count, checksum = unpack_from(SHADOW_HEAD, head, STAMP_SIZE)
        if (
            _version(head)
            and is_sealed(head)
            and first + count <= self.pool_end
            and self._checksum(first, count) != checksum
            and self._checksum(SHADOW + 1, count) == checksum
        ):
            from orrery_box.storage.shadow import copy_back

            copy_back(self, first, count)

    def _checksum(self, first: int, count: int) -> int:
        checksum = 0
        for block in range(first, first + count):
            checksum = shadow_checksum(self.read(block), checksum)
        return checksum


def _version(block: bytes) -> int:
    stamp = block[:STAMP_SIZE]
    return stamp[6] | stamp[7] << 8 if stamp.startswith(MAGIC) and is_sealed(stamp) else 0
