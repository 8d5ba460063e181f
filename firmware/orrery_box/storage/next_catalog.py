"""The catalog that follows the present one. Writing it moves the log to the file, and so makes room in nvm.

New bytes go to free blocks; then one write of the catalog, with the next generation, makes them count
and disowns the log. A cut before that write leaves the old catalog and its log.
"""

from orrery_box.storage.errors import DamagedRecord, GameFull
from orrery_box.storage.file.blocks import EMPTY_CHAIN, PAYLOAD, chain_size
from orrery_box.storage.file.catalog import (
    CATALOG_ROOM,
    FINISHED,
    NO_END,
    RUNNING,
    VALUE,
    VALUES_ROOM,
    Catalog,
    Item,
)
from orrery_box.storage.file.writing import Pool, blocks_needed, cut_chain, pack_item, write_catalog
from orrery_box.storage.journal import Journal, Keeper, Step, encode_step, pack_cells
from orrery_box.storage.pieces import Pieces, joined
from orrery_rules.core import Rules

RING_LIMIT = 40
# Blocks that a new game, value or mend must leave free, so that a game can always be retired.
LAST_BLOCKS = 4
ID_LIMIT = 1 << 30  # A larger number would take heap.


class NextCatalog:
    def __init__(self, store: Keeper) -> None:
        store.free_heap()
        store.settle()
        self.blocks, self._lend_heap = store.blocks, store.lend_heap
        catalog = Catalog(store.blocks)
        self._file_id, self._generation = catalog.file_id, catalog.generation
        self.before = list(catalog.items())
        del catalog  # Its blocks take the largest holes.
        self.ring = [item for item in self.before if item.kind == FINISHED]
        self._values = {item.name: item for item in self.before if item.kind == VALUE}
        # A game's versions of each kind, from the nearest to the farthest.
        self.versions = [
            item
            for journal in store.journals
            for item in self.before
            if item.name == journal.item.name and item.kind in journal.versions
        ]
        # Chains to write: (item, field) -> the chain that stays, the bytes after it.
        self.growth: dict[tuple[Item, str], tuple[bytes, bytes | Pieces]] = {}
        self.games = [self.snapshot(journal, RUNNING, journal.size) for journal in store.journals]
        for name, data in store.logged_values().items():
            self._set_value(name, data)
        # Blocks that must be free afterwards, if the finished games went.
        self.keep_free = 0
        # A version that becomes the running game must be there until it has.
        self.resumed: Item | None = None

    def put(self, name: str, data: bytes | Pieces) -> None:
        old = self._values.get(name)
        if not old or blocks_needed(len(data)) > blocks_needed(chain_size(old.chain)):
            self.keep_free = LAST_BLOCKS
        self._set_value(name, data)

    def start(
        self, rules: Rules, cells: list[int], step: Step, attachment: bytes | Pieces, chance: bytes
    ) -> None:
        data = encode_step(step, rules.WORDS)
        game = Item(RUNNING, rules.NAME, len(rules.WORDS), 1, len(data))
        game.stride, game.cells = 1, pack_cells(cells)
        # An emulated chip may draw the same bytes after each power-on.
        game.id, game.revision = (int.from_bytes(chance, "big") + self._generation) % ID_LIMIT, 1
        self.add(game, data, attachment, 0, False)
        self.keep_free = LAST_BLOCKS

    def add(self, game: Item, steps: bytes, attachment: bytes | Pieces, age: int, replace: bool) -> None:
        self.growth[game, "chain"] = (EMPTY_CHAIN, steps)
        game.attachment = self._copy_of(attachment)
        if game.attachment == EMPTY_CHAIN:
            self.growth[game, "attachment"] = (EMPTY_CHAIN, attachment)
        if game.kind == FINISHED:
            self.ring[age : age + replace] = [game]
            return
        self.end_game(game.name)
        self.games.append(game)
        heads = sum([len(pack_item(item, [])) for item in self.games])
        chains = [chain for item in self.games for chain in (item.chain, item.attachment, item.checkpoints)]
        numbers = sum([len(chain) - len(EMPTY_CHAIN) for chain in chains])
        # Running games and values must fit the catalog however they grow.
        if heads - numbers + VALUES_ROOM + 3 * self.blocks.pool_end > CATALOG_ROOM:
            raise GameFull

    def retire(self, journal: Journal) -> None:
        self.end_game(journal.item.name)
        self.ring.insert(0, self.snapshot(journal, FINISHED, journal.cursor))
        self.ring[0].revision += 1

    def upgrade(self, rules: Rules, gained: list[int]) -> None:
        """Writes the words and cells that the rules have gained. The log stays, so this takes no block."""
        own = [item for item in self.before if item.name == rules.NAME and item.kind not in NO_END]
        for item in own:
            item.words, item.cells = len(rules.WORDS), item.cells + pack_cells(gained)
            # These hold the old number of cells.
            item.stride, item.checkpoints = 0, EMPTY_CHAIN
        if Pool(self.blocks, self.before).free < self.needed():
            own[0].stride = 1  # Making room for new ones would push a game out, so they wait for play.
        self._lend_heap()
        self.write_without([])

    def game_of(self, journal: Journal) -> Item:
        return next(item for item in self.games if item.name == journal.item.name)

    def write(self) -> None:
        needed = self.needed()
        pool, dropped = self.find_blocks(needed)
        self._lend_heap()
        if dropped is not None:
            self.write_without(dropped)
        items = [item for item in self.items() if item not in (dropped or ())]
        self.before, self.ring = [], []
        pool.prefer_run(needed)
        for item, field in self._growing(items):
            setattr(item, field, pool.extend(*self.growth.pop((item, field))))
        pool.flush()
        self.games, self._values, self.versions = [], {}, []
        write_catalog(self.blocks, self._file_id, (self._generation + 1) & 0xFFFFFFFF, items)

    def items(self) -> list[Item]:
        """In the catalog's order. When room is short, they go from the end.

        Taking back the latest mend counts for more than a finished game, and taking back older ones for less.
        """
        nearest: list[Item] = []
        for item in self.versions:
            if (item.name, item.kind) not in [(other.name, other.kind) for other in nearest]:
                nearest.append(item)
        values = [self._values[name] for name in sorted(self._values)]
        farther = [item for item in self.versions if item not in nearest]
        return self.games + values + nearest + self.ring[:RING_LIMIT] + farther

    def _growing(self, items: list[Item]) -> list[tuple[Item, str]]:
        fields = ("chain", "attachment", "checkpoints")
        return [(item, field) for item in items for field in fields if (item, field) in self.growth]

    def needed(self) -> int:
        return sum([blocks_needed(len(self.growth[key][1])) for key in self._growing(self.items())])

    def find_blocks(self, needed: int) -> tuple[Pool, list[Item] | None]:
        """A pool with that many free blocks, and what had to go for them; None if they were free."""
        items = self.items()
        new = [item for item in items if item not in self.before]
        lasting = [item for item in self.before if item.kind < FINISHED or item is self.resumed] + new
        if Pool(self.blocks, lasting, with_checkpoints=False).free < needed + self.keep_free:
            raise GameFull
        spare = [item for item in items if item.kind >= FINISHED and item not in new]
        # These are not in the next catalog in any case.
        spare += [item for item in self.before if item not in items and item not in lasting]
        dropped: list[Item] | None = None
        while True:
            pool = Pool(self.blocks, lasting + spare)
            if pool.free >= needed:
                return pool, dropped
            dropped = dropped or []
            if spare:
                dropped.append(spare.pop())
            else:
                for item in lasting:
                    item.checkpoints = EMPTY_CHAIN

    def write_without(self, dropped: list[Item]) -> None:
        """What goes must be out of the catalog before its blocks are written over. The log stays valid."""
        items = [item for item in self.before if item not in dropped]
        write_catalog(self.blocks, self._file_id, self._generation, items)

    def snapshot(self, journal: Journal, kind: int, size: int) -> Item:
        """The journal as an item with its first `size` bytes. Unless it is running, its cells follow them."""
        old = journal.item
        game = Item(kind, old.name, old.words, journal.length, journal.cursor)
        game.chain, game.attachment, game.id, game.revision = old.chain, old.attachment, old.id, old.revision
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
            self.growth[game, "chain"] = (cut_chain(old.chain, stay), data)
        return game

    def _set_value(self, name: str, data: bytes | Pieces) -> None:
        item = self._values[name] = Item(VALUE, name)
        self.growth[item, "chain"] = (EMPTY_CHAIN, data)

    def end_game(self, name: str) -> None:
        self.games = [item for item in self.games if item.name != name]
        self.versions = [item for item in self.versions if item.name != name]

    def _copy_of(self, data: bytes | Pieces) -> bytes:
        """A chain that already holds these bytes: twenty games with one deck store it once."""
        chains = {item.chain if item.kind == VALUE else item.attachment for item in self.before}
        for chain in sorted(chains):
            try:
                if chain_size(chain) == len(data) and all(
                    self.blocks.read_chain(chain, at, PAYLOAD) == data[at : at + PAYLOAD]
                    for at in range(0, len(data), PAYLOAD)
                ):
                    return chain
            except DamagedRecord:
                pass
        return EMPTY_CHAIN
