"""Making a finished draft the running game, and what that would cost."""

from __future__ import annotations

from orrery_box.storage.catalog import EARLIER, FINISHED, LATER, Item
from orrery_box.storage.errors import GameFull
from orrery_box.storage.journal import Journal
from orrery_box.storage.next_catalog import LAST_BLOCKS
from orrery_box.storage.packing import CATALOG_ROOM, pack_item
from orrery_box.storage.store import Store
from orrery_box.storage.versions import VersionSwitch

MENDS_KEPT = 8


class NewVersion(VersionSwitch):
    """It takes what `Draft.finish` gives, with no write to the store since."""

    def __init__(self, store: Store, journal: Journal, game: Item, lacking: int) -> None:
        super().__init__(store.blocks, store.journals, store.logged_values())
        self._store, self._draft, self._lacking, self._keep_free = store, game, lacking, LAST_BLOCKS
        own = [item for item in self._versions if item.name == game.name]
        earlier = [item for item in own if item.kind != LATER][: MENDS_KEPT - 1]
        self._versions = earlier + [item for item in self._versions if item not in own]
        self._supersede(journal, game, EARLIER, journal.cursor)

    def losses(self) -> int:
        """The finished games that would go, for their blocks or their place in the catalog.

        Raises GameFull if that would not do.
        """
        needed, checkpoints = self._needed(), self._draft.checkpoints
        dropped = self._find_blocks(needed + self._lacking)[1] or []
        if self._lacking and self._draft.checkpoints != checkpoints:
            raise GameFull  # It would fit only without them, and be written with them again.
        room, kept = CATALOG_ROOM - 2 * needed, 0
        for item in self._items():
            if item not in dropped:
                room -= len(pack_item(item))
                kept += item.kind == FINISHED and room >= 0
        return len(self._ring) - kept

    def commit(self) -> bool:
        """False if the draft had not found room. Then there is room now, and it must be written again."""
        if not self._lacking:
            self._store.commit(self)
            return True
        self._store.unsettled = True
        self._write_without(self._find_blocks(self._needed() + self._lacking)[1] or [])
        self._store.settle()
        return False
