"""Undoing and redoing a mend: another edition of the game becomes the running one."""

from __future__ import annotations

from orrery_box.storage.blocks import EMPTY_CHAIN, chain_size
from orrery_box.storage.catalog import EARLIER, LATER, RUNNING, Item
from orrery_box.storage.journal import Journal
from orrery_box.storage.next_catalog import NextCatalog
from orrery_box.storage.pool import cut_chain


class EditionSwitch(NextCatalog):
    def switch(self, journal: Journal, kind: int) -> None:
        """The nearest edition of that kind becomes the running game, which becomes one of the other kind."""
        edition = next(item for item in self._editions if (item.name, item.kind) == (journal.item.name, kind))
        self._editions.remove(edition)
        self._resumed = edition
        game = Item(RUNNING, edition.name)
        for field in ("words", "length", "cursor", "mended_at", "stride", "waypoints"):
            setattr(game, field, getattr(edition, field))
        size = chain_size(edition.chain) - 2 * journal.cell_count
        game.chain = cut_chain(edition.chain, size)
        game.cells = self._blocks.read_chain(edition.chain, size, 2 * journal.cell_count)
        self._supersede(journal, game, EARLIER + LATER - kind, journal.size)

    def _supersede(self, journal: Journal, game: Item, kind: int, size: int) -> None:
        """The game takes the journal's place, whose first `size` bytes stay as an edition of that kind."""
        edition = self._snapshot(journal, kind, size)
        game.attachment, edition.attachment = edition.attachment, EMPTY_CHAIN
        self._editions.insert(0, edition)
        self._games = [game if item.name == game.name else item for item in self._games]
