"""What can be done to the next catalog. It is apart from making room, which is short of heap."""

from __future__ import annotations

from orrery_box.storage.blocks import EMPTY_CHAIN, PAYLOAD, chain_size
from orrery_box.storage.catalog import (
    FINISHED,
    ITEM_HEAD_SIZE,
    NAME_LIMIT,
    RUNNING,
    VALUE,
    VALUE_LIMIT,
    Item,
)
from orrery_box.storage.errors import DamagedRecord, GameFull
from orrery_box.storage.journal import Journal
from orrery_box.storage.next_catalog import LAST_BLOCKS, NextCatalog
from orrery_box.storage.packing import CATALOG_ROOM, pack_item
from orrery_box.storage.pieces import Pieces
from orrery_box.storage.pool import blocks_needed, pack_cells
from orrery_box.storage.steps import Step, encode_step
from orrery_rules.core import Rules

# What the catalog needs for values at their most, without their blocks.
_VALUES_ROOM = VALUE_LIMIT * (ITEM_HEAD_SIZE + NAME_LIMIT + 2 * len(EMPTY_CHAIN))


class CatalogEdit(NextCatalog):
    def put(self, name: str, data: bytes | Pieces) -> None:
        old = self._values.get(name)
        if not old or blocks_needed(len(data)) > blocks_needed(chain_size(old.chain)):
            self._keep_free = LAST_BLOCKS
        self._set_value(name, data)

    def start(self, rules: Rules, cells: list[int], step: Step, attachment: bytes | Pieces) -> None:
        data = encode_step(step, rules.WORDS)
        game = Item(RUNNING, rules.NAME)
        game.words, game.length, game.cursor, game.stride = len(rules.WORDS), 1, len(data), 1
        game.cells = pack_cells(cells)
        self.add(game, data, attachment, 0, False)
        self._keep_free = LAST_BLOCKS

    def add(self, game: Item, steps: bytes, attachment: bytes | Pieces, age: int, replace: bool) -> None:
        self._growth[game, "chain"] = (EMPTY_CHAIN, steps)
        game.attachment = self._copy_of(attachment)
        if game.attachment == EMPTY_CHAIN:
            self._growth[game, "attachment"] = (EMPTY_CHAIN, attachment)
        if game.kind == FINISHED:
            self._ring[age : age + replace] = [game]
            return
        self._end_game(game.name)
        self._games.append(game)
        heads = sum([len(pack_item(item)) for item in self._games])
        chains = [chain for item in self._games for chain in (item.chain, item.attachment, item.checkpoints)]
        numbers = sum([len(chain) - len(EMPTY_CHAIN) for chain in chains])
        # Running games and values must fit the catalog however they grow.
        if heads - numbers + _VALUES_ROOM + 3 * self._blocks.pool_end > CATALOG_ROOM:
            raise GameFull

    def retire(self, journal: Journal) -> None:
        self._end_game(journal.item.name)
        self._ring.insert(0, self._snapshot(journal, FINISHED, journal.cursor))

    def upgrade(self, rules: Rules, cells: list[int]) -> None:
        """Give a game the words and cells that its rules have gained."""
        (game,) = [item for item in self._games if item.name == rules.NAME]
        game.words, game.cells = len(rules.WORDS), pack_cells(cells)
        # These hold the old number of cells.
        game.stride, game.checkpoints = 0, EMPTY_CHAIN
        self._versions = [item for item in self._versions if item.name != rules.NAME]

    def _end_game(self, name: str) -> None:
        self._games = [item for item in self._games if item.name != name]
        self._versions = [item for item in self._versions if item.name != name]

    def _copy_of(self, data: bytes | Pieces) -> bytes:
        """A chain that already holds these bytes: twenty games with one deck store it once."""
        chains = {item.chain if item.kind == VALUE else item.attachment for item in self._before}
        for chain in sorted(chains):
            if chain_size(chain) == len(data) and self._holds(chain, data):
                return chain
        return EMPTY_CHAIN

    def _holds(self, chain: bytes, data: bytes | Pieces) -> bool:
        try:
            return all(
                self._blocks.read_chain(chain, at, PAYLOAD) == data[at : at + PAYLOAD]
                for at in range(0, len(data), PAYLOAD)
            )
        except DamagedRecord:
            return False
