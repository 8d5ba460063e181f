"""The catalog: the list of everything in the save file, and where in the pool it lies."""

from __future__ import annotations

from struct import unpack_from

from orrery_box.storage.blocks import BLOCK, CATALOG, EMPTY_CHAIN, STAMP_SIZE, WINDOW, is_sealed
from orrery_box.storage.errors import SaveUnusable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from orrery_box.storage.blocks import Blocks

RUNNING, VALUE, FINISHED = 0, 1, 2
VALUE_LIMIT = 16
NAME_LIMIT = 32

# After the stamp: the file's id, its generation, the pool's end, and where the items end.
HEAD = "<4sIHH"
HEAD_END = STAMP_SIZE + 12
NO_ID = b"\0\0\0\0"
# Kind, words, length, cursor, and the sizes of the four fields that follow.
ITEM_HEAD = "<BHHIBHHH"
ITEM_HEAD_SIZE = 16


def blocks_for(items_end: int) -> int:
    """The catalog fills whole blocks, and their last four bytes are its checksum."""
    return (items_end + 4 + BLOCK - 1) // BLOCK


class Item:
    """A game, or a named value (which uses only its name and chain)."""

    def __init__(self, kind: int, name: str) -> None:
        self.kind = kind
        self.name = name
        # How many WORDS the game's rules had.
        self.words = 0
        # The steps that are not undone: how many, and where in the chain they end.
        self.length = self.cursor = 0
        self.cells = b""
        self.chain = self.attachment = EMPTY_CHAIN


class Catalog:
    def __init__(self, blocks: Blocks) -> None:
        self.file_id, self.generation, pool_end, self._end = unpack_from(
            HEAD, blocks.read(CATALOG), STAMP_SIZE
        )
        self._data = blocks.read(CATALOG, min(WINDOW, blocks_for(self._end)))
        if self._end < HEAD_END or not is_sealed(self._data) or pool_end > blocks.pool_end:
            raise SaveUnusable("unreadable")

    def items(self) -> Iterator[Item]:
        """Running games, then values, then finished games from the newest to the oldest."""
        data = self._data
        at = HEAD_END
        while at < self._end:
            head = unpack_from(ITEM_HEAD, data, at)
            at += ITEM_HEAD_SIZE
            fields = []
            for size in head[4:]:
                fields.append(data[at : at + size])
                at += size
            item = Item(head[0], fields[0].decode())
            item.words, item.length, item.cursor = head[1:4]
            item.cells, item.chain, item.attachment = fields[1:]
            yield item
