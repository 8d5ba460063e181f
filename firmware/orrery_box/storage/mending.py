"""Changing the past: a running game is written again from some step on, and becomes its new version.

The draft goes to free blocks, which no catalog names yet. The old version stays for undo.
"""

from collections.abc import Iterator, Sequence

from orrery_box.storage.checkpoints import Place, pack_checkpoint, stride_for
from orrery_box.storage.errors import GameFull
from orrery_box.storage.file.blocks import EMPTY_CHAIN, PAYLOAD, chain_size
from orrery_box.storage.file.catalog import CATALOG_ROOM, EARLIER, FINISHED, LATER, RUNNING, Catalog, Item
from orrery_box.storage.file.writing import Pool, cut_chain, pack_item
from orrery_box.storage.journal import SHORT_GAME, STEP_LIMIT, Journal, Keeper, Step, pack_cells
from orrery_box.storage.next_catalog import LAST_BLOCKS, NextCatalog
from orrery_rules.core import GameState

MENDS_KEPT = 8


class _ChainWriter:
    def __init__(self, pool: Pool, chain: bytes) -> None:
        self._pool, self._chain, self._rest = pool, chain, b""

    def __len__(self) -> int:
        return chain_size(self._chain) + len(self._rest)

    def write(self, data: bytes) -> None:
        while len(self._rest) + len(data) >= PAYLOAD:
            fits = PAYLOAD - len(self._rest)
            self._chain = self._pool.extend(self._chain, self._rest + data[:fits])
            self._rest, data = b"", data[fits:]
        self._rest += data

    def close(self) -> bytes:
        return self._pool.extend(self._chain, self._rest)


class Draft:
    """A running game with other steps after its first `kept`, and `length` steps in all.

    Call `begin`, `add` for each new step, and `finish`, with no other write to the store between.
    """

    def __init__(self, store: Keeper, journal: Journal, kept: int, length: int) -> None:
        if length > STEP_LIMIT:
            raise GameFull
        store.settle()
        store.free_heap()
        store.writes += 1  # An unfinished draft loses its blocks to this one.
        self._store, self._journal, self._writes = store, journal, store.writes
        self._pool = Pool(store.blocks, Catalog(store.blocks).items())
        game = self._game = Item(RUNNING, journal.item.name, journal.item.words, kept)
        game.mended_at, game.stride = length, stride_for(length, journal.item.stride)

    def begin(self, place: Place) -> Iterator[None]:
        """Takes over what is kept, and leaves the place after it. Yields now and then."""
        journal, game, old = self._journal, self._game, self._journal.item
        count = (game.length - 1) // game.stride + 1 if game.mended_at > SHORT_GAME else 0
        size = journal.checkpoint_size
        shared = min(count, journal.valid_checkpoints) * size if game.stride == old.stride else 0
        shared -= shared % PAYLOAD
        self._checkpoints = _ChainWriter(self._pool, cut_chain(old.checkpoints, shared))
        for index in range(shared // size, count):
            yield from place.approach(1 + index * game.stride)
            checkpoint = pack_checkpoint(place.cursor, place.cells)
            self._checkpoints.write(checkpoint[len(self._checkpoints) % size :])
        yield from place.approach(game.length)
        shared = min(place.cursor, journal.kept) // PAYLOAD * PAYLOAD
        self._steps = _ChainWriter(self._pool, cut_chain(old.chain, shared))
        for start in range(shared, place.cursor, PAYLOAD):
            self._steps.write(journal.read(start, min(start + PAYLOAD, place.cursor)))
        self._cells: Sequence[int] = place.cells

    def cells_of(self, state: GameState) -> list[int]:
        """A press that has begun a draft is not run again, so room is borrowed here."""
        try:
            return state.cells()
        except MemoryError:
            self._store.lend_heap()
            return state.cells()

    def add(self, step: Step, cells: Sequence[int]) -> None:
        """`cells` is the state after the step."""
        self._check_store()
        game = self._game
        self._steps.write(self._journal.encode(step))
        if game.length % game.stride == 0 and game.mended_at > SHORT_GAME:
            self._checkpoints.write(pack_checkpoint(len(self._steps), cells))
        game.length += 1
        self._cells = cells

    def finish(self) -> tuple[Item, int]:
        """The game for `NewVersion`, and the number of blocks that it found no room for."""
        self._check_store()
        game = self._game
        game.cursor, game.mended_at = len(self._steps), game.length
        game.cells = pack_cells(self._cells)
        game.chain, game.checkpoints = self._steps.close(), self._checkpoints.close()
        if self._pool.free >= 0:
            self._pool.flush()
        return game, max(0, -self._pool.free)

    def _check_store(self) -> None:
        if self._store.writes != self._writes:
            raise RuntimeError("the save was written to during a draft")


class NewVersion:
    """It takes what `Draft.finish` gives, with no write to the store since."""

    def __init__(self, store: Keeper, journal: Journal, game: Item, lacking: int) -> None:
        self._store, self._draft, self._lacking = store, game, lacking
        catalog = self._catalog = NextCatalog(store)
        catalog.keep_free = LAST_BLOCKS
        own = [item for item in catalog.versions if item.name == game.name]
        earlier = [item for item in own if item.kind != LATER][: MENDS_KEPT - 1]
        catalog.versions = earlier + [item for item in catalog.versions if item not in own]
        _supersede(catalog, journal, game, EARLIER, journal.cursor)

    def losses(self) -> int:
        """The finished games that would go, for their blocks or their place in the catalog.

        Raises GameFull if that would not do.
        """
        catalog, checkpoints = self._catalog, self._draft.checkpoints
        room, kept = CATALOG_ROOM - 2 * catalog.needed(), 0
        dropped = self._dropped()
        if self._lacking and self._draft.checkpoints != checkpoints:
            raise GameFull  # It would fit only without them, and be written with them again.
        attachments: list[bytes] = []
        for item in catalog.items():
            if item not in dropped:
                room -= len(pack_item(item, attachments))
                kept += item.kind == FINISHED and room >= 0
        return len(catalog.ring) - kept

    def commit(self) -> bool:
        """False if the draft had not found room. Then there is room now, and it must be written again."""
        if self._lacking:
            self._store.commit(lambda: self._catalog.write_without(self._dropped()))
        else:
            self._store.commit(self._catalog.write)
        return not self._lacking

    def _dropped(self) -> list[Item]:
        return self._catalog.find_blocks(self._catalog.needed() + self._lacking)[1] or []


def switch_version(store: Keeper, journal: Journal, kind: int) -> None:
    """The nearest version of that kind becomes the running game, which becomes one of the other kind."""
    store.slot_of(journal)
    catalog = NextCatalog(store)
    version = next(item for item in catalog.versions if (item.name, item.kind) == (journal.item.name, kind))
    catalog.versions.remove(version)
    catalog.resumed = version
    game = Item(RUNNING, version.name, version.words, version.length, version.cursor)
    game.mended_at, game.stride, game.checkpoints = version.mended_at, version.stride, version.checkpoints
    size = chain_size(version.chain) + len(version.cells) - 2 * journal.cell_count
    game.chain = cut_chain(version.chain, size)
    game.cells = store.blocks.read_chain(version.chain, size, 2 * journal.cell_count) + version.cells
    _supersede(catalog, journal, game, EARLIER + LATER - kind, journal.size)
    store.commit(catalog.write)


def _supersede(catalog: NextCatalog, journal: Journal, game: Item, kind: int, size: int) -> None:
    """The game takes the journal's place, whose first `size` bytes stay as a version of that kind."""
    version = catalog.snapshot(journal, kind, size)
    game.attachment, version.attachment = version.attachment, EMPTY_CHAIN
    game.id, game.revision = version.id, version.revision + 1
    catalog.versions.insert(0, version)
    catalog.games = [game if item.name == game.name else item for item in catalog.games]
