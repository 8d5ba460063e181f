"""The catalog: the list of everything in the save file, and where in the pool it lies."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Iterator
from struct import unpack_from

from orrery_box.storage.blocks import (
    BLOCK,
    CATALOG,
    EMPTY_CHAIN,
    SEALED,
    STAMP_SIZE,
    WINDOW,
    Blocks,
    version_of,
)
from orrery_box.storage.errors import SaveUnusable

# The last two are versions of a running game: as it was before a mend, and after one that was undone.
RUNNING, VALUE, FINISHED, EARLIER, LATER = 0, 1, 2, 3, 4
VALUE_LIMIT = 16
NAME_LIMIT = 32

# After the stamp: the file's id, its generation, the pool's end, and where the items end.
HEAD = "<4sIHH"
HEAD_END = STAMP_SIZE + 12
NO_ID = b"\0\0\0\0"
# Kind, words, length, cursor, and the sizes of the four fields that follow.
ITEM_HEAD = "<BHHIBHHH"
ITEM_HEAD_SIZE = 16
# Running games and their versions go on with: mended_at, stride, and the size of the checkpoints' chain.
ITEM_END = "<HHH"
ITEM_END_SIZE = 6


def blocks_for(items_end: int) -> int:
    """The catalog fills whole blocks, and their last four bytes are its checksum."""
    return (items_end + 4 + BLOCK - 1) // BLOCK


class Item:
    """A game, or a named value (which uses only its name and chain)."""

    # How many WORDS the game's rules had.
    words = 0
    # The steps that are not undone: how many, and where in the chain they end.
    length = cursor = 0
    # The length at which undo leads to the earlier version.
    mended_at = 0
    # The steps from one checkpoint to the next; 0 until the game's checkpoints have been seen to.
    stride = 0
    cells = b""
    chain = attachment = checkpoints = EMPTY_CHAIN

    def __init__(self, kind: int, name: str) -> None:
        self.kind = kind
        self.name = name


class Catalog:
    def __init__(self, blocks: Blocks) -> None:
        self.file_id, self.generation, pool_end, self._end = unpack_from(
            HEAD, blocks.read(CATALOG), STAMP_SIZE
        )
        # Block by block, as the heap may have no larger piece.
        self._blocks = [blocks.read(CATALOG + n) for n in range(min(WINDOW, blocks_for(self._end)))]
        checksum = 0
        for block in self._blocks:
            checksum = crc32(block, checksum)
        if not HEAD_END <= self._end < WINDOW * BLOCK or checksum != SEALED or pool_end > blocks.pool_end:
            raise SaveUnusable("unreadable")

    def items(self) -> Iterator[Item]:
        """From what must stay to what goes first when room is short: see `NextCatalog`."""
        has_ends = version_of(self._blocks[0]) > 1
        self._at = HEAD_END
        attachments: dict[bytes, bytes] = {}  # Games with one deck need only one copy of its chain.
        while self._at < self._end:
            kind, words, length, cursor, *sizes = unpack_from(ITEM_HEAD, self._take(ITEM_HEAD_SIZE))
            name, cells, chain, attachment = [self._take(size) for size in sizes]
            item = Item(kind, name.decode())
            item.words, item.length, item.cursor, item.cells, item.chain = words, length, cursor, cells, chain
            item.attachment = attachments.setdefault(attachment, attachment)
            if has_ends and item.kind not in (VALUE, FINISHED):
                item.mended_at, item.stride, size = unpack_from(ITEM_END, self._take(ITEM_END_SIZE))
                item.checkpoints = self._take(size)
            yield item

    def _take(self, size: int) -> bytes:
        index, start = divmod(self._at, BLOCK)
        self._at += size
        if self._at > self._end:
            raise SaveUnusable("unreadable")
        data = self._blocks[index][start : start + size]
        while len(data) < size:
            index += 1
            data += self._blocks[index][: size - len(data)]
        # Most attachments are empty, and need no object each.
        return EMPTY_CHAIN if data == EMPTY_CHAIN else data
