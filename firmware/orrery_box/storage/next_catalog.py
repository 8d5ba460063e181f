"""The catalog that follows the present one. Writing it moves the log to the file, and so makes room in nvm.

New bytes go to free blocks; then one write of the catalog, with the next generation, makes them count
and disowns the log. A cut before that write leaves the old catalog and its log.
"""

from __future__ import annotations

from orrery_box.storage.blocks import EMPTY_CHAIN, PAYLOAD, Blocks
from orrery_box.storage.catalog import FINISHED, RUNNING, VALUE, Catalog, Item
from orrery_box.storage.errors import DamagedRecord, GameFull
from orrery_box.storage.journal import Journal
from orrery_box.storage.packing import pack_catalog, write_catalog
from orrery_box.storage.pieces import Pieces, joined
from orrery_box.storage.pool import Pool, blocks_needed, cut_chain, pack_cells

RING_LIMIT = 40
# Blocks that a new game, value or mend must leave free, so that a game can always be retired.
LAST_BLOCKS = 4


class NextCatalog:
    def __init__(self, blocks: Blocks, journals: list[Journal], logged_values: dict[str, Pieces]) -> None:
        self._blocks = blocks
        catalog = Catalog(blocks)
        self._file_id, self._generation = catalog.file_id, catalog.generation
        self._before = list(catalog.items())
        self._ring = [item for item in self._before if item.kind == FINISHED]
        self._values = {item.name: item for item in self._before if item.kind == VALUE}
        # A game's versions of each kind, from the nearest to the farthest.
        self._versions = [
            item
            for journal in journals
            for item in self._before
            if item.name == journal.item.name and item.kind in journal.versions
        ]
        # Chains to write: (item, field) -> the chain that stays, the bytes after it.
        self._growth: dict[tuple[Item, str], tuple[bytes, bytes | Pieces]] = {}
        self._games = [self._snapshot(journal, RUNNING, journal.size) for journal in journals]
        for name in logged_values:
            self._set_value(name, logged_values[name])
        # Blocks that must be free afterwards, if the finished games went.
        self._keep_free = 0
        # A version that becomes the running game must be there until it has.
        self._resumed: Item | None = None

    def write(self) -> None:
        needed = self._needed()
        pool, dropped = self._find_blocks(needed)
        if dropped is not None:
            self._write_without(dropped)
        items = [item for item in self._items() if item not in (dropped or ())]
        self._before, self._ring = [], []
        pool.prefer_run(needed)
        for item, field in self._growing(items):
            setattr(item, field, pool.extend(*self._growth.pop((item, field))))
        pool.flush()
        catalog = pack_catalog(self._blocks, self._file_id, (self._generation + 1) & 0xFFFFFFFF, items)
        del items  # Writing needs their heap.
        self._games, self._values, self._versions = [], {}, []
        write_catalog(self._blocks, catalog)

    def _items(self) -> list[Item]:
        """In the catalog's order. When room is short, they go from the end.

        Taking back the latest mend counts for more than a finished game, and taking back older ones for less.
        """
        nearest: list[Item] = []
        for item in self._versions:
            if (item.name, item.kind) not in [(other.name, other.kind) for other in nearest]:
                nearest.append(item)
        values = [self._values[name] for name in sorted(self._values)]
        farther = [item for item in self._versions if item not in nearest]
        return self._games + values + nearest + self._ring[:RING_LIMIT] + farther

    def _growing(self, items: list[Item]) -> list[tuple[Item, str]]:
        fields = ("chain", "attachment", "checkpoints")
        return [(item, field) for item in items for field in fields if (item, field) in self._growth]

    def _needed(self) -> int:
        return sum([blocks_needed(len(self._growth[key][1])) for key in self._growing(self._items())])

    def _find_blocks(self, needed: int) -> tuple[Pool, list[Item] | None]:
        """A pool with that many free blocks, and what had to go for them; None if they were free."""
        items = self._items()
        new = [item for item in items if item not in self._before]
        lasting = [item for item in self._before if item.kind < FINISHED or item is self._resumed] + new
        if Pool(self._blocks, lasting, with_checkpoints=False).free < needed + self._keep_free:
            raise GameFull
        spare = [item for item in items if item.kind >= FINISHED and item not in new]
        # These are not in the next catalog in any case.
        spare += [item for item in self._before if item not in items and item not in lasting]
        dropped: list[Item] | None = None
        while True:
            pool = Pool(self._blocks, lasting + spare)
            if pool.free >= needed:
                return pool, dropped
            dropped = dropped or []
            if spare:
                dropped.append(spare.pop())
            else:
                for item in lasting:
                    item.checkpoints = EMPTY_CHAIN

    def _write_without(self, dropped: list[Item]) -> None:
        """What goes must be out of the catalog before its blocks are written over. The log stays valid."""
        items = [item for item in self._before if item not in dropped]
        write_catalog(self._blocks, pack_catalog(self._blocks, self._file_id, self._generation, items))

    def _snapshot(self, journal: Journal, kind: int, size: int) -> Item:
        """The journal as an item with its first `size` bytes. Unless it is running, its cells follow them."""
        old = journal.item
        game = Item(kind, old.name)
        game.words, game.length, game.cursor = old.words, journal.length, journal.cursor
        game.chain, game.attachment = old.chain, old.attachment
        if kind != FINISHED:
            game.mended_at, game.stride = old.mended_at, old.stride
            game.checkpoints = cut_chain(old.checkpoints, journal.valid_checkpoints * journal.checkpoint_size)
        kept, ending = min(size, journal.kept), b""
        if kind == RUNNING:
            game.cells = pack_cells(journal.cells)
        else:
            ending = pack_cells(journal.cells)
        if ending or size > kept:
            start = stay = kept // PAYLOAD * PAYLOAD
            try:
                journal.read(stay, kept)
            except DamagedRecord:
                # The bad block stays, where undo and history stop; the new steps start in the next.
                start, stay = kept, stay + PAYLOAD
                if game.cursor >= kept:
                    game.cursor += stay - kept
            data = joined(Pieces(lambda at, count: journal.read(at, at + count), size).part(start), ending)
            self._growth[game, "chain"] = (cut_chain(old.chain, stay), data)
        return game

    def _set_value(self, name: str, data: bytes | Pieces) -> None:
        item = self._values[name] = Item(VALUE, name)
        self._growth[item, "chain"] = (EMPTY_CHAIN, data)
