"""Writing blocks so that a cut harms nothing.

Writing a block erases its whole flash sector, and where sectors begin is not known. So the new blocks
go first to the shadow, with every block that could share a sector with them, and only then to their
place. A cut in the first half leaves the place untouched; one in the second leaves the shadow whole.
"""

from __future__ import annotations

from binascii import crc32
from struct import pack, unpack_from

from orrery_box.storage.blocks import (
    BLOCK,
    CATALOG,
    MAGIC,
    PAYLOAD,
    SHADOW,
    STAMP_SIZE,
    VERSION,
    WINDOW,
    Blocks,
    is_sealed,
    sealed,
    version_of,
)
from orrery_box.storage.errors import SaveUnusable

# After the stamp: the first block that the shadow copies, how many, and their checksum.
_HEAD = "<HHI"
# The new blocks that the heap holds at once, and also the copied ones. More would save erases.
HELD = 4


def stamp() -> bytes:
    return sealed(MAGIC + pack("<H", VERSION))


def padded(data: bytes, size: int) -> bytes:
    return data + b"\xff" * (size - len(data))


def write_window(blocks: Blocks, new: dict[int, bytes], first: int, end: int) -> None:
    """Write whole blocks, by number, that span no more than WINDOW: all of them or none.

    From `first` to before `end` lie these and every block in use within REACH of them. `new` is emptied.
    """
    head = stamp() + pack(_HEAD, first, end - first, _checksum(blocks, new, first, end - first))
    # Every read pushes the flash cache out, at the cost of an erase: so write in batches.
    batch, copied = {SHADOW: sealed(padded(head, PAYLOAD))}, 0
    for block in range(first, end):
        try:
            data = new.get(block) or blocks.read(block)
        except MemoryError:  # The heap is in pieces, so this batch is a small one.
            _write(blocks, batch)
            data, copied = blocks.read(block), 0
        batch[SHADOW + 1 + block - first] = data
        copied += block not in new
        if copied == HELD or block == end - 1:
            _write(blocks, batch)
            copied = 0
    _write(blocks, new)


def recover(blocks: Blocks) -> None:
    """Finish the last write from its shadow, if a cut broke into it."""
    head = blocks.read(SHADOW)
    if max(version_of(head), version_of(blocks.read(CATALOG))) > VERSION:
        raise SaveUnusable("newer")
    first, count, checksum = unpack_from(_HEAD, head, STAMP_SIZE)
    if (
        version_of(head)
        and is_sealed(head)
        and max(first, SHADOW + 1) + count <= blocks.pool_end
        and _checksum(blocks, {}, first, count) != checksum
        and _checksum(blocks, {}, SHADOW + 1, count) == checksum
    ):
        _copy_back(blocks, first, count)


def _checksum(blocks: Blocks, new: dict[int, bytes], first: int, count: int) -> int:
    checksum = 0
    for block in range(first, first + count):
        data = new.get(block) or blocks.read(block)
        # A plain CRC is the same for all sealed blocks, and would not tell an old one from a new one.
        checksum = crc32(data, crc32(data[PAYLOAD:], checksum))
    return checksum


def _copy_back(blocks: Blocks, first: int, count: int) -> None:
    # Only what differs: an intact block at the edge may share its sector with one that has no copy.
    for done in range(0, count, WINDOW):
        batch = {}
        for index in range(done, min(done + WINDOW, count)):
            data = blocks.read(SHADOW + 1 + index)
            if data != blocks.read(first + index):
                batch[first + index] = data
        _write(blocks, batch)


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
