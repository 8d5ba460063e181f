"""Rewriting the catalog, which moves the log to the file, and so makes room in nvm.

New bytes go to free blocks; then one write of the catalog, with the next generation, makes them count
and disowns the log. A cut before that write leaves the old catalog and its log.
"""

from __future__ import annotations

from struct import pack

from orrery_box.storage.blocks import PAYLOAD
from orrery_box.storage.catalog import (
    FINISHED,
    RUNNING,
    VALUE,
    Catalog,
    Item,
)
from orrery_box.storage.errors import DamagedRecord, GameFull
from orrery_box.storage.pool import Pool, blocks_needed, pack_catalog, write_catalog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.storage.journal import Journal
    from orrery_box.storage.store import Store

RING_LIMIT = 40


def pack_cells(cells: list[int]) -> bytes:
    return pack(f"<{len(cells)}h", *cells)


class Rewrite:
    """The next catalog, from the store's present state."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._blocks = store.blocks
        catalog = Catalog(store.blocks)
        self._file_id, self._generation = catalog.file_id, catalog.generation
        self._before = list(catalog.items())
        self._ring = [item for item in self._before if item.kind == FINISHED]
        self._values = {item.name: item for item in self._before if item.kind == VALUE}
        self._games: list[Item] = []
        # Chains to write: (item, field) -> the blocks that stay, the bytes after them.
        self._growth: dict[tuple[Item, str], tuple[bytes, bytes]] = {}
        for journal in store.journals:
            self._games.append(self._snapshot(journal, RUNNING, journal.kept + len(journal.tail), b""))
        for name in sorted(store.logged):
            self._set_value(name, store.get(name) or b"")

    def commit(self, keep_free: int = 0, ended: str = "") -> None:
        store = self._store
        pool, catalog = self._place_chains(keep_free)
        self._before, self._ring, self._growth = [], [], {}  # Writing needs their heap.
        pool.flush()
        write_catalog(self._blocks, catalog)
        store.writes += 1
        store.journals = [journal for journal in store.journals if journal.item.name != ended]
        store.load()

    def _place_chains(self, keep_free: int) -> tuple[Pool, dict[int, bytes]]:
        """The pool, with the last new blocks still to be flushed, and the catalog that names them."""
        blocks = self._blocks
        items = self._games + [self._values[name] for name in sorted(self._values)] + self._ring[:RING_LIMIT]
        growth = [
            (item, field) + self._growth[item, field]
            for item in items
            for field in ("chain", "attachment")
            if (item, field) in self._growth
        ]
        needed = sum(blocks_needed(len(data)) for _, _, _, data in growth)
        pool, dropped = self._find_blocks(needed, keep_free, items)
        self._store.unsettled = True
        if dropped:
            # The oldest games must be out of the catalog before their blocks are written over.
            write_catalog(blocks, pack_catalog(blocks, self._file_id, self._generation, self._before))
        pool.prefer_run(needed)
        for item, field, stay, data in growth:
            setattr(item, field, pack("<I", len(stay) // 2 * PAYLOAD + len(data)) + stay + pool.add(data))
        items = [item for item in items if item not in dropped]
        return pool, pack_catalog(blocks, self._file_id, self._generation + 1, items)

    def _find_blocks(self, needed: int, keep_free: int, items: list[Item]) -> tuple[Pool, list[Item]]:
        """The free blocks, and the oldest finished games that had to give up theirs."""
        lasting = [item for item in self._before if item.kind != FINISHED]
        # A new game may share its attachment with a finished one that goes.
        lasting += [item for item in items if item.kind != FINISHED]
        if Pool(self._blocks, lasting).free < needed + keep_free:
            raise GameFull
        dropped: list[Item] = []
        while True:
            pool = Pool(self._blocks, self._before + self._games)
            if pool.free >= needed:
                return pool, dropped
            dropped.append(self._before.pop())

    def _snapshot(self, journal: Journal, kind: int, size: int, ending: bytes) -> Item:
        """The journal as an item whose chain holds its first `size` bytes, and then `ending`."""
        old = journal.item
        game = Item(kind, old.name)
        game.words, game.length, game.cursor = old.words, journal.length, journal.cursor
        game.cells = pack_cells(journal.cells)
        game.chain, game.attachment = old.chain, old.attachment
        kept = min(size, journal.kept)
        data = bytes(journal.tail[: size - kept]) + ending
        if data:
            whole = kept // PAYLOAD
            try:
                data = self._blocks.read_chain(old.chain, whole * PAYLOAD, kept % PAYLOAD) + data
            except DamagedRecord:
                # The bad block stays, where undo and history stop; the new steps start in the next.
                whole += 1
                if game.cursor >= kept:
                    game.cursor += whole * PAYLOAD - kept
            self._growth[game, "chain"] = (old.chain[4 : 4 + 2 * whole], data)
        return game

    def _set_value(self, name: str, data: bytes) -> None:
        item = self._values[name] = Item(VALUE, name)
        self._growth[item, "chain"] = (b"", data)
