"""The save file's layout, and reading from it."""

from binascii import crc32
from struct import pack, unpack_from
from typing import BinaryIO

from orrery_box.storage.errors import DamagedRecord, SaveUnusable

VERSION = 3
MAGIC = b"ORRERY"
_STAMP_SIZE = 12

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

# A chain is a run of bytes in the pool: their number, then the blocks that hold them.
EMPTY_CHAIN = b"\0\0\0\0"
# The checksum of any bytes followed by their own checksum.
SEALED = 0x2144DF1C


def sealed(data: bytes) -> bytes:
    return data + pack("<I", crc32(data))


def is_sealed(data: bytes) -> bool:
    return crc32(data) == SEALED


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

    def read(self, block: int) -> bytes:
        self.file.seek(block * BLOCK)
        return self.file.read(BLOCK)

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


def version_of(block: bytes) -> int:
    """What the block's stamp says, or 0 if it has none."""
    stamp = block[:_STAMP_SIZE]
    is_stamp = stamp.startswith(MAGIC) and is_sealed(stamp)
    return int.from_bytes(stamp[len(MAGIC) : len(MAGIC) + 2], "little") if is_stamp else 0
