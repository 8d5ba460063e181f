"""The catalog: the list of everything in the save file, and where in the pool it lies."""

from binascii import crc32
from collections.abc import Iterator
from struct import unpack_from

from orrery_box.storage.errors import SaveUnusable
from orrery_box.storage.file.blocks import BLOCK, CATALOG, EMPTY_CHAIN, SEALED, WINDOW, Blocks, version_of

# The last two are versions of a running game: as it was before a mend, and after one that was undone.
RUNNING, VALUE, FINISHED, EARLIER, LATER = 0, 1, 2, 3, 4
VALUE_LIMIT = 16
NAME_LIMIT = 32

# The stamp, the file's id, its generation, the pool's end, and where the items end.
HEAD, HEAD_END = "<12s4sIHH", 24
CATALOG_ROOM = WINDOW * BLOCK - HEAD_END - 4
NO_ID = b"\0\0\0\0"
# Kind, words, length, cursor, and the sizes of the four fields that follow.
ITEM_HEAD, _ITEM_HEAD_SIZE = "<BHHIBHHH", 16
# Games go on with their id and revision.
ITEM_ID, _ITEM_ID_SIZE = "<II", 8
# Running games and their versions end with: mended_at, stride, and the size of the checkpoints' chain.
ITEM_END, _ITEM_END_SIZE = "<HHH", 6
NO_END = (VALUE, FINISHED)
# What the catalog needs for values at their most, without their blocks.
VALUES_ROOM = VALUE_LIMIT * (_ITEM_HEAD_SIZE + NAME_LIMIT + 2 * len(EMPTY_CHAIN))


def blocks_for(items_end: int) -> int:
    """The catalog fills whole blocks, and their last four bytes are its checksum."""
    return (items_end + 4 + BLOCK - 1) // BLOCK


class Item:
    """A game, or a named value (which uses only its name and chain)."""

    # Drawn at the game's start, so that the computer knows it in any backup. 0 if it has none.
    id = 0
    # Rises whenever the game is mended, named afterwards or retired: it tells the later of two backups.
    revision = 0
    # The length at which undo leads to the earlier version.
    mended_at = 0
    # The steps from one checkpoint to the next; 0 until the game's checkpoints have been seen to.
    stride = 0
    cells = b""
    chain = attachment = checkpoints = EMPTY_CHAIN

    def __init__(self, kind: int, name: str, words: int = 0, length: int = 0, cursor: int = 0) -> None:
        """The game's rules had so many WORDS. Its `length` steps that are not undone end at `cursor`."""
        self.kind, self.name, self.words, self.length, self.cursor = kind, name, words, length, cursor


class Catalog:
    def __init__(self, blocks: Blocks) -> None:
        _, self.file_id, self.generation, pool_end, self._end = unpack_from(HEAD, blocks.read(CATALOG))
        # Block by block, as the heap may have no larger piece.
        self._blocks = [blocks.read(CATALOG + n) for n in range(min(WINDOW, blocks_for(self._end)))]
        checksum = 0
        for block in self._blocks:
            checksum = crc32(block, checksum)
        if not HEAD_END <= self._end < WINDOW * BLOCK or checksum != SEALED or pool_end > blocks.pool_end:
            raise SaveUnusable("unreadable")

    def items(self) -> Iterator[Item]:
        """From what must stay to what goes first when room is short: see `NextCatalog`."""
        version = version_of(self._blocks[0])
        self._at = HEAD_END
        attachments: list[bytes] = []  # Games with one deck need only one copy of its chain.
        while self._at < self._end:
            kind, words, length, cursor, *sizes = unpack_from(ITEM_HEAD, self._take(_ITEM_HEAD_SIZE))
            name, cells, chain, attachment = [self._take(size) for size in sizes]
            item = Item(kind, name.decode(), words, length, cursor)
            item.cells, item.chain = cells, chain
            if len(attachment) == 1:  # Its position among the earlier ones.
                attachment = attachments[attachment[0]]
            if attachment not in attachments:
                attachments.append(attachment)
            item.attachment = attachments[attachments.index(attachment)]
            if version > 2 and kind != VALUE:
                item.id, item.revision = unpack_from(ITEM_ID, self._take(_ITEM_ID_SIZE))
            if version > 1 and kind not in NO_END:
                item.mended_at, item.stride, size = unpack_from(ITEM_END, self._take(_ITEM_END_SIZE))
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
