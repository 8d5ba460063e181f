"""Making room in a game that is long enough to need checkpoints."""

from __future__ import annotations

from collections.abc import Callable

from orrery_box.storage.blocks import PAYLOAD
from orrery_box.storage.catalog import FINISHED
from orrery_box.storage.checkpoints import Place, pack_checkpoint, stride_for
from orrery_box.storage.errors import DamagedRecord
from orrery_box.storage.journal import Journal
from orrery_box.storage.next_catalog import NextCatalog
from orrery_box.storage.pieces import Pieces
from orrery_box.storage.pool import Pool, blocks_needed, cut_chain


class WithCheckpoints(NextCatalog):
    def add_checkpoints(self, journal: Journal, keep_alive: Callable[[], object], may_push_out: bool) -> None:
        """Brings a game's checkpoints up to date, if there is room."""
        (game,) = [item for item in self._games if item.name == journal.item.name]
        stride, size = stride_for(journal.length, game.stride), journal.checkpoint_size
        have = journal.valid_checkpoints if stride == game.stride else 0
        count = (journal.length - 1) // stride + 1
        game.stride, game.checkpoints = stride, cut_chain(game.checkpoints, have * size)
        if have == count or game.cursor != journal.cursor:
            return
        stay = have * size // PAYLOAD * PAYLOAD
        rivals = [item for item in self._before if item.kind < FINISHED or not may_push_out]
        if Pool(self._blocks, rivals).free >= self._needed() + blocks_needed(count * size - stay):
            data = _computed_checkpoints(journal, stride, count, keep_alive).part(stay)
            self._growth[game, "checkpoints"] = (cut_chain(game.checkpoints, stay), data)


def _computed_checkpoints(
    journal: Journal, stride: int, count: int, keep_alive: Callable[[], object]
) -> Pieces:
    place, each = Place(journal), journal.checkpoint_size

    def read(offset: int, size: int) -> bytes:
        data = b""
        while len(data) < size:
            index, start = divmod(offset + len(data), each)
            try:
                place.go_to(1 + index * stride, keep_alive)
                checkpoint = pack_checkpoint(place.cursor, place.cells)
            except DamagedRecord:
                checkpoint = bytes(each)
            data += checkpoint[start : start + size - len(data)]
        return data

    return Pieces(read, count * each)
