"""Writing the catalog, which `catalog` reads."""

from __future__ import annotations

from binascii import crc32
from struct import pack

from orrery_box.storage.blocks import BLOCK, CATALOG, PAYLOAD, REACH, WINDOW, Blocks
from orrery_box.storage.catalog import FINISHED, HEAD, HEAD_END, ITEM_END, ITEM_HEAD, VALUE, Item, blocks_for
from orrery_box.storage.shadow import padded, stamp, write_window

CATALOG_ROOM = WINDOW * BLOCK - HEAD_END - 4


def pack_item(item: Item) -> bytes:
    fields = (item.name.encode(), item.cells, item.chain, item.attachment)
    sizes = [len(field) for field in fields]
    data = pack(ITEM_HEAD, item.kind, item.words, item.length, item.cursor, *sizes) + b"".join(fields)
    if item.kind in (VALUE, FINISHED):
        return data
    return data + pack(ITEM_END, item.mended_at, item.stride, len(item.checkpoints)) + item.checkpoints


def pack_catalog(blocks: Blocks, file_id: bytes, generation: int, items: list[Item]) -> dict[int, bytes]:
    """Its blocks by number. Items at the end that do not fit are left out."""
    parts, end = [bytes(HEAD_END)], HEAD_END
    for item in items:
        packed = pack_item(item)
        if end + len(packed) > HEAD_END + CATALOG_ROOM:
            break
        end += len(packed)
        parts[-1] += packed
        while len(parts[-1]) > BLOCK:
            parts[-1:] = [parts[-1][:BLOCK], parts[-1][BLOCK:]]
    parts[0] = stamp() + pack(HEAD, file_id, generation, blocks.pool_end, end) + parts[0][HEAD_END:]
    parts += [b""] * (blocks_for(end) - len(parts))
    checksum = 0
    for n, part in enumerate(parts):
        parts[n] = padded(part, BLOCK if n < len(parts) - 1 else PAYLOAD)
        checksum = crc32(parts[n], checksum)
    parts[-1] += pack("<I", checksum)
    return {CATALOG + n: part for n, part in enumerate(parts)}


def write_catalog(blocks: Blocks, catalog: dict[int, bytes]) -> None:
    write_window(blocks, catalog, CATALOG, CATALOG + len(catalog) + REACH)
