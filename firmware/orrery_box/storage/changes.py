"""The changes that need a new catalog. They are apart from making room, which is short of heap."""

from __future__ import annotations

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
from orrery_box.storage.pool import CATALOG_ROOM, blocks_needed, pack_catalog, pack_item, write_catalog
from orrery_box.storage.room import Rewrite, pack_cells
from orrery_box.storage.steps import encode_step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_box.storage.blocks import Blocks
    from orrery_box.storage.log import Nvm
    from orrery_box.storage.steps import Step
    from orrery_rules.core import Rules

# Blocks that a new game or value must leave free, so that a game can always be retired.
_LAST_BLOCKS = 4
# What the catalog needs for values at their most, without their blocks.
_VALUES_ROOM = VALUE_LIMIT * (ITEM_HEAD_SIZE + NAME_LIMIT + 2 * len(EMPTY_CHAIN))


def format_save(blocks: Blocks, nvm: Nvm) -> None:
    write_catalog(blocks, pack_catalog(blocks, NO_ID, 0, []))
    wipe(nvm)


def draw_id(blocks: Blocks, nvm: Nvm, random_bytes: Callable[[int], bytes]) -> None:
    """A built file has no id, so that builds are reproducible. Whatever nvm holds is not its log."""
    wipe(nvm)
    file_id = random_bytes(3) + b"\1"
    write_catalog(blocks, pack_catalog(blocks, file_id, 0, list(Catalog(blocks).items())))


class CatalogChange(Rewrite):
    """Each public method ends by committing."""

    def put(self, name: str, data: bytes) -> None:
        old = self._values.get(name)
        grows = not old or blocks_needed(len(data)) > blocks_needed(chain_size(old.chain))
        self._set_value(name, data)
        self.commit(_LAST_BLOCKS if grows else 0)

    def start(self, rules: Rules, cells: list[int], step: Step, attachment: bytes) -> None:
        data = encode_step(step, rules.WORDS)
        game = Item(RUNNING, rules.NAME)
        game.words, game.length, game.cursor = len(rules.WORDS), 1, len(data)
        game.cells = pack_cells(cells)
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
        game = self._snapshot(journal, FINISHED, journal.cursor, pack_cells(journal.cells))
        game.cells = b""
        self._games = [other for other in self._games if other.name != name]
        self._ring.insert(0, game)
        self.commit(ended=name)

    def upgrade(self, rules: Rules, fresh: list[int]) -> None:
        """Give a game the words and cells that its rules have gained; the cells start as in a new game."""
        for game in self._games:
            if game.name == rules.NAME:
                game.words = len(rules.WORDS)
                game.cells += pack_cells(fresh[len(game.cells) // 2 :])
        self.commit()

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
