"""Undoing and redoing a mend: another version of the game becomes the running one."""

from __future__ import annotations

from orrery_box.storage.blocks import EMPTY_CHAIN, chain_size
from orrery_box.storage.catalog import EARLIER, LATER, RUNNING, Item
from orrery_box.storage.journal import Journal
from orrery_box.storage.next_catalog import NextCatalog
from orrery_box.storage.pool import cut_chain


class VersionSwitch(NextCatalog):
    def switch(self, journal: Journal, kind: int) -> None:
        """The nearest version of that kind becomes the running game, which becomes one of the other kind."""
        version = next(item for item in self._versions if (item.name, item.kind) == (journal.item.name, kind))
        self._versions.remove(version)
        self._resumed = version
        game = Item(RUNNING, version.name)
        for field in ("words", "length", "cursor", "mended_at", "stride", "checkpoints"):
            setattr(game, field, getattr(version, field))
        size = chain_size(version.chain) - 2 * journal.cell_count
        game.chain = cut_chain(version.chain, size)
        game.cells = self._blocks.read_chain(version.chain, size, 2 * journal.cell_count)
        self._supersede(journal, game, EARLIER + LATER - kind, journal.size)

    def _supersede(self, journal: Journal, game: Item, kind: int, size: int) -> None:
        """The game takes the journal's place, whose first `size` bytes stay as a version of that kind."""
        version = self._snapshot(journal, kind, size)
        game.attachment, version.attachment = version.attachment, EMPTY_CHAIN
        self._versions.insert(0, version)
        self._games = [game if item.name == game.name else item for item in self._games]
