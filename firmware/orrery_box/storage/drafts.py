"""Writing a game again from some step on. The draft goes to free blocks, which no catalog names yet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from orrery_box.storage.blocks import PAYLOAD, chain_size
from orrery_box.storage.catalog import RUNNING, Catalog, Item
from orrery_box.storage.checkpoints import Place, pack_checkpoint, stride_for
from orrery_box.storage.errors import GameFull
from orrery_box.storage.journal import SHORT_GAME, STEP_LIMIT, Journal
from orrery_box.storage.pool import Pool, cut_chain, pack_cells
from orrery_box.storage.steps import Step
from orrery_box.storage.store import Store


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

    def __init__(self, store: Store, journal: Journal, kept: int, length: int) -> None:
        if length > STEP_LIMIT:
            raise GameFull
        store.settle()
        store.free_heap()
        store.writes += 1  # An unfinished draft loses its blocks to this one.
        self._store, self._journal, self._writes = store, journal, store.writes
        self._pool = Pool(store.blocks, Catalog(store.blocks).items())
        game = self._game = Item(RUNNING, journal.item.name)
        game.words, game.length, game.mended_at = journal.item.words, kept, length
        game.stride = stride_for(length, journal.item.stride)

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
            self._checkpoints.write(
                pack_checkpoint(place.cursor, place.cells)[len(self._checkpoints) % size :]
            )
        yield from place.approach(game.length)
        shared = min(place.cursor, journal.kept) // PAYLOAD * PAYLOAD
        self._steps = _ChainWriter(self._pool, cut_chain(old.chain, shared))
        for start in range(shared, place.cursor, PAYLOAD):
            self._steps.write(journal.read(start, min(start + PAYLOAD, place.cursor)))
        self._cells: Sequence[int] = place.cells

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
