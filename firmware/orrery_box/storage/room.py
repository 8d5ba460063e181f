"""Changes that rewrite the catalog. Each also moves the log to the file, and so makes room in nvm.

New bytes go to free blocks; then one write of the catalog, with the next generation, makes them count
and disowns the log. A cut before that write leaves the old catalog and its log.
"""

from __future__ import annotations

from struct import pack

from orrery_box.storage.blocks import EMPTY_CHAIN, PAYLOAD, chain_size
from orrery_box.storage.catalog import (
    FINISHED,
    ITEM_HEAD_SIZE,
    NAME_LIMIT,
    NO_ID,
    RUNNING,
    VALUE,
    VALUE_LIMIT,
    Catalog,
    Item,
)
from orrery_box.storage.errors import DamagedRecord, GameFull
from orrery_box.storage.log import wipe
from orrery_box.storage.pool import CATALOG_ROOM, Pool, blocks_needed, pack_item, write_catalog
from orrery_box.storage.steps import encode_step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_box.storage.blocks import Blocks
    from orrery_box.storage.journal import Journal
    from orrery_box.storage.log import Nvm
    from orrery_box.storage.steps import Step
    from orrery_box.storage.store import Store
    from orrery_rules.core import Rules

RING_LIMIT = 40
# Blocks that a new game or value must leave free, so that a game can always be retired.
_LAST_BLOCKS = 4
# What the catalog needs for values at their most, without their blocks.
_VALUES_ROOM = VALUE_LIMIT * (ITEM_HEAD_SIZE + NAME_LIMIT + 2 * len(EMPTY_CHAIN))


def format_save(blocks: Blocks, nvm: Nvm) -> None:
    write_catalog(blocks, NO_ID, 0, [])
    wipe(nvm)


def draw_id(blocks: Blocks, nvm: Nvm, random_bytes: Callable[[int], bytes]) -> None:
    """A built file has no id, so that builds are reproducible. Whatever nvm holds is not its log."""
    wipe(nvm)
    file_id = random_bytes(3) + b"\1"
    write_catalog(blocks, file_id, 0, list(Catalog(blocks).items()))


def _pack_cells(cells: list[int]) -> bytes:
    return pack(f"<{len(cells)}h", *cells)


class Rewrite:
    """The next catalog, from the store's present state. Each public method ends by committing it."""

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

    def put(self, name: str, data: bytes) -> None:
        old = self._values.get(name)
        grows = not old or blocks_needed(len(data)) > blocks_needed(chain_size(old.chain))
        self._set_value(name, data)
        self.commit(_LAST_BLOCKS if grows else 0)

    def start(self, rules: Rules, cells: list[int], step: Step, attachment: bytes) -> None:
        data = encode_step(step, rules.WORDS)
        game = Item(RUNNING, rules.NAME)
        game.words, game.length, game.cursor = len(rules.WORDS), 1, len(data)
        game.cells = _pack_cells(cells)
        self._games = [other for other in self._games if other.name != game.name] + [game]
        self._growth[game, "chain"] = (b"", data)
        game.attachment = self._copy_of(attachment)
        if game.attachment == EMPTY_CHAIN:
            self._growth[game, "attachment"] = (b"", attachment)
        heads = sum(len(pack_item(item)) - len(item.chain) - len(item.attachment) + 8 for item in self._games)
        # Running games and values must fit the catalog however they grow.
        if heads + _VALUES_ROOM + 3 * self._blocks.pool_end > CATALOG_ROOM:
            raise GameFull
        self.commit(_LAST_BLOCKS, ended=game.name)

    def retire(self, name: str) -> None:
        journal = self._store.journal_named(name)
        if not journal:
            raise ValueError("no game is running")
        game = self._snapshot(journal, FINISHED, journal.cursor, _pack_cells(journal.cells))
        game.cells = b""
        self._games = [other for other in self._games if other.name != name]
        self._ring.insert(0, game)
        self.commit(ended=name)

    def upgrade(self, rules: Rules, fresh: list[int]) -> None:
        """Give a game the words and cells that its rules have gained; the cells start as in a new game."""
        for game in self._games:
            if game.name == rules.NAME:
                game.words = len(rules.WORDS)
                game.cells += _pack_cells(fresh[len(game.cells) // 2 :])
        self.commit()

    def erase(self) -> None:
        self._games, self._values, self._ring = [], {}, []
        self.commit()

    def commit(self, keep_free: int = 0, ended: str = "") -> None:
        store = self._store
        items = self._games + [self._values[name] for name in sorted(self._values)] + self._ring[:RING_LIMIT]
        growth = [
            (item, field) + self._growth[item, field]
            for item in items
            for field in ("chain", "attachment")
            if (item, field) in self._growth
        ]
        needed = sum(blocks_needed(len(data)) for _, _, _, data in growth)
        pool, dropped = self._find_blocks(needed, keep_free, items)
        store.unsettled = True
        if dropped:
            # The oldest games must be out of the catalog before their blocks are written over.
            write_catalog(self._blocks, self._file_id, self._generation, self._before)
        pool.prefer_run(needed)
        for item, field, stay, data in growth:
            setattr(item, field, pack("<I", len(stay) // 2 * PAYLOAD + len(data)) + stay + pool.add(data))
        pool.flush()
        items = [item for item in items if item not in dropped]
        write_catalog(self._blocks, self._file_id, self._generation + 1, items)
        store.writes += 1
        store.journals = [journal for journal in store.journals if journal.item.name != ended]
        store.load()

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
        game.cells = _pack_cells(journal.cells)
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

    def _copy_of(self, data: bytes) -> bytes:
        """A chain that already holds these bytes: twenty games with one deck store it once."""
        for item in self._before:
            chain = item.chain if item.kind == VALUE else item.attachment
            if chain_size(chain) == len(data) and self._holds(chain, data):
                return chain
        return EMPTY_CHAIN

    def _holds(self, chain: bytes, data: bytes) -> bool:
        try:
            return all(
                self._blocks.read_chain(chain, at, PAYLOAD) == data[at : at + PAYLOAD]
                for at in range(0, len(data), PAYLOAD)
            )
        except DamagedRecord:
            return False
