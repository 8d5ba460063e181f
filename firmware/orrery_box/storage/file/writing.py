"""Writing to the file so that a cut harms nothing: bytes to the pool's free blocks, and the catalog.

Writing a block erases its whole flash sector, and where sectors begin is not known. So the new blocks
go first to the shadow, with every block that could share a sector with them, and only then to their
place. A cut in the first half leaves the place untouched; one in the second leaves the shadow whole.
"""

from array import array
from binascii import crc32
from collections.abc import Iterable
from struct import pack, unpack_from

from orrery_box.storage.errors import SaveUnusable
from orrery_box.storage.file.blocks import (
    BLOCK,
    CATALOG,
    MAGIC,
    PAYLOAD,
    POOL,
    REACH,
    SHADOW,
    VERSION,
    WINDOW,
    Blocks,
    chain_size,
    is_sealed,
    sealed,
    version_of,
)
from orrery_box.storage.file.catalog import (
    HEAD,
    HEAD_END,
    ITEM_END,
    ITEM_HEAD,
    ITEM_ID,
    NO_END,
    VALUE,
    Item,
    blocks_for,
)
from orrery_box.storage.pieces import Pieces

_FREE, _USED = b"\0", b"\1"
# The stamp, the first block that the shadow copies, how many, and their checksum.
_SHADOW_HEAD = "<12sHHI"
# The new blocks that the heap holds at once, and also the copied ones. More would save erases.
_HELD = 4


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
        if len(self._waiting) == _HELD or (self._waiting and block >= min(self._waiting) + WINDOW):
            self.flush()
        self._waiting[block] = sealed(_padded(data, PAYLOAD))
        return block


def pack_item(item: Item, attachments: list[bytes]) -> bytes:
    """`attachments` gathers those of the items before it. One that is there is given by its position."""
    attachment = item.attachment
    if attachment in attachments:
        attachment = bytes((attachments.index(attachment),))
    else:
        attachments.append(attachment)
    fields = (item.name.encode(), item.cells, item.chain, attachment)
    sizes = [len(field) for field in fields]
    data = pack(ITEM_HEAD, item.kind, item.words, item.length, item.cursor, *sizes) + b"".join(fields)
    if item.kind != VALUE:
        data += pack(ITEM_ID, item.id, item.revision)
    if item.kind in NO_END:
        return data
    return data + pack(ITEM_END, item.mended_at, item.stride, len(item.checkpoints)) + item.checkpoints


def write_catalog(blocks: Blocks, file_id: bytes, generation: int, items: list[Item]) -> None:
    """`items` is emptied, as writing needs their heap."""
    catalog = _pack_catalog(blocks, file_id, generation, items)
    items.clear()
    write_window(blocks, catalog, CATALOG, CATALOG + len(catalog) + REACH)


def _pack_catalog(blocks: Blocks, file_id: bytes, generation: int, items: list[Item]) -> dict[int, bytes]:
    """Its blocks by number. Items at the end that do not fit are left out."""
    parts, end = [bytes(HEAD_END)], HEAD_END
    attachments: list[bytes] = []
    for item in items:
        packed = pack_item(item, attachments)
        if blocks_for(end + len(packed)) > WINDOW:
            break
        end += len(packed)
        parts[-1] += packed
        while len(parts[-1]) > BLOCK:
            parts[-1:] = [parts[-1][:BLOCK], parts[-1][BLOCK:]]
    parts[0] = pack(HEAD, _stamp(), file_id, generation, blocks.pool_end, end) + parts[0][HEAD_END:]
    parts += [b""] * (blocks_for(end) - len(parts))
    checksum = 0
    for n, part in enumerate(parts):
        parts[n] = _padded(part, BLOCK if n < len(parts) - 1 else PAYLOAD)
        checksum = crc32(parts[n], checksum)
    parts[-1] += pack("<I", checksum)
    return {CATALOG + n: part for n, part in enumerate(parts)}


def _stamp() -> bytes:
    return sealed(MAGIC + pack("<H", VERSION))


def _padded(data: bytes, size: int) -> bytes:
    return data + b"\xff" * (size - len(data))


def write_window(blocks: Blocks, new: dict[int, bytes], first: int, end: int) -> None:
    """Write whole blocks, by number, that span no more than WINDOW: all of them or none.

    From `first` to before `end` lie these and every block in use within REACH of them. `new` is emptied.
    """
    head = pack(_SHADOW_HEAD, _stamp(), first, end - first, _checksum(blocks, new, first, end - first))
    # Every read pushes the flash cache out, at the cost of an erase: so write in batches.
    batch, copied = {SHADOW: sealed(_padded(head, PAYLOAD))}, 0
    for block in range(first, end):
        try:
            data = new.get(block) or blocks.read(block)
        except MemoryError:  # The heap is in pieces, so this batch is a small one.
            _write(blocks, batch)
            data, copied = blocks.read(block), 0
        batch[SHADOW + 1 + block - first] = data
        copied += block not in new
        if copied == _HELD or block == end - 1:
            _write(blocks, batch)
            copied = 0
    _write(blocks, new)


def recover(blocks: Blocks) -> None:
    """Finish the last write from its shadow, if a cut broke into it."""
    head = blocks.read(SHADOW)
    if max(version_of(head), version_of(blocks.read(CATALOG))) > VERSION:
        raise SaveUnusable("newer")
    _, first, count, checksum = unpack_from(_SHADOW_HEAD, head)
    if (
        version_of(head)
        and is_sealed(head)
        and max(first, SHADOW + 1) + count <= blocks.pool_end
        and _checksum(blocks, {}, first, count) != checksum
        and _checksum(blocks, {}, SHADOW + 1, count) == checksum
    ):
        # Only what differs: an intact block at the edge may share its sector with one that has no copy.
        for done in range(0, count, WINDOW):
            batch = {}
            for index in range(done, min(done + WINDOW, count)):
                data = blocks.read(SHADOW + 1 + index)
                if data != blocks.read(first + index):
                    batch[first + index] = data
            _write(blocks, batch)


def _checksum(blocks: Blocks, new: dict[int, bytes], first: int, count: int) -> int:
    checksum = 0
    blocks.cached_block, blocks.cached = 0, b""  # The heap may have no other place for a block.
    for block in range(first, first + count):
        checksum = _with_block(checksum, new.get(block) or blocks.read(block))
    return checksum


def _with_block(checksum: int, data: bytes) -> int:
    """A plain CRC is the same for all sealed blocks, and would not tell an old one from a new one."""
    return crc32(data, crc32(data[PAYLOAD:], checksum))


def _write(blocks: Blocks, batch: dict[int, bytes]) -> None:
    """Empties the batch."""
    blocks.cached_block, blocks.cached = 0, b""
    following = None
    for block in sorted(batch):
        if block != following:
            blocks.file.seek(block * BLOCK)
        blocks.file.write(batch.pop(block))
        following = block + 1
    # flush() would erase the directory's sector too. Reading a whole block pushes out just the data.
    blocks.read(0)
