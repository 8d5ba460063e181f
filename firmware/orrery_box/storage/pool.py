"""Giving out the pool's blocks, and filling them."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from struct import pack

from orrery_box.storage.blocks import PAYLOAD, POOL, REACH, WINDOW, Blocks, chain_size, sealed
from orrery_box.storage.catalog import Item
from orrery_box.storage.pieces import Pieces
from orrery_box.storage.shadow import HELD, padded, write_window

_FREE, _USED = b"\0", b"\1"


def pack_cells(cells: Sequence[int]) -> bytes:
    return bytes(array("h", cells))


def blocks_needed(size: int) -> int:
    return (size + PAYLOAD - 1) // PAYLOAD


def cut_chain(chain: bytes, size: int) -> bytes:
    """The chain of its first `size` bytes."""
    return pack("<I", size) + chain[4 : 4 + 2 * blocks_needed(size)]


class Pool:
    """The blocks that `items` leave free. Writing to them changes nothing until a catalog names them."""

    def __init__(self, blocks: Blocks, items: Iterable[Item], with_checkpoints: bool = True) -> None:
        self._blocks = blocks
        self._used = bytearray(_USED * POOL + _FREE * (blocks.pool_end - POOL))
        self._waiting: dict[int, bytes] = {}
        for item in items:
            for chain in (item.chain, item.attachment, item.checkpoints if with_checkpoints else b""):
                for block in array("H", chain[4:]):
                    self._used[block] = 1
        # Below 0, so many blocks were asked for in vain.
        self.free = self._used.count(_FREE)
        self._next = POOL

    def prefer_run(self, count: int) -> None:
        """Blocks that lie together cost fewer erases."""
        self._next = max(POOL, self._used.find(_FREE * count))

    def extend(self, chain: bytes, data: bytes | Pieces) -> bytes:
        """The chain with these bytes after it, in free blocks. It must end at a block's end."""
        numbers = chain[4:]
        for start in range(0, len(data), PAYLOAD):
            self.free -= 1
            numbers += pack("<H", self._add(data[start : start + PAYLOAD]) if self.free >= 0 else 0)
        return pack("<I", chain_size(chain) + len(data)) + numbers

    def flush(self) -> None:
        if self._waiting:
            first = self._used.find(_USED, min(self._waiting) - REACH)
            last = self._used.rfind(_USED, 0, max(self._waiting) + REACH + 1)
            write_window(self._blocks, self._waiting, first, last + 1)

    def _add(self, data: bytes) -> int:
        block = self._used.index(_FREE, self._next)
        self._used[block] = 1
        if len(self._waiting) == HELD or (self._waiting and block >= min(self._waiting) + WINDOW):
            self.flush()
        self._waiting[block] = sealed(padded(data, PAYLOAD))
        return block
