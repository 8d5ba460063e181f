"""Writing blocks so that a cut harms nothing.

Writing a block erases its whole flash sector, and where sectors begin is not known. So the new blocks
go first to the shadow, with every block that could share a sector with them, and only then to their
place. A cut in the first half leaves the place untouched; one in the second leaves the shadow whole.
"""

from __future__ import annotations

from struct import pack

from orrery_box.storage.blocks import (
    BLOCK,
    MAGIC,
    PAYLOAD,
    SHADOW,
    SHADOW_HEAD,
    VERSION,
    WINDOW,
    sealed,
    shadow_checksum,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.storage.blocks import Blocks


def stamp() -> bytes:
    return sealed(MAGIC + pack("<H", VERSION))


def padded(data: bytes, size: int) -> bytes:
    return data + b"\xff" * (size - len(data))


def write_window(blocks: Blocks, new: dict[int, bytes], first: int, end: int) -> None:
    """Write whole blocks, by number, that span no more than WINDOW: all of them or none.

    From `first` to before `end` lie these and every block in use within REACH of them.
    """
    checksum = 0
    for block in range(first, end):
        checksum = shadow_checksum(new.get(block) or blocks.read(block), checksum)
    head = stamp() + pack(SHADOW_HEAD, first, end - first, checksum)
    # Every read pushes the flash cache out, at the cost of an erase: so write in batches.
    batch = {SHADOW: sealed(padded(head, PAYLOAD))}
    for block in range(first, end):
        batch[SHADOW + 1 + block - first] = new.get(block) or blocks.read(block)
        if len(batch) == WINDOW or block == end - 1:
            _write(blocks, batch)
            batch = {}
    _write(blocks, new)


def copy_back(blocks: Blocks, first: int, count: int) -> None:
    # Only what differs: an intact block at the edge may share its sector with one that has no copy.
    for done in range(0, count, WINDOW):
        batch = {}
        for index in range(done, min(done + WINDOW, count)):
            data = blocks.read(SHADOW + 1 + index)
            if data != blocks.read(first + index):
                batch[first + index] = data
        _write(blocks, batch)


def _write(blocks: Blocks, batch: dict[int, bytes]) -> None:
    blocks.cached_block, blocks.cached = 0, b""
    following = None
    for block in sorted(batch):
        if block != following:
            blocks.file.seek(block * BLOCK)
        blocks.file.write(batch[block])
        following = block + 1
    # flush() would erase the directory's sector too. Reading a whole block pushes out just the data.
    blocks.read(0)
