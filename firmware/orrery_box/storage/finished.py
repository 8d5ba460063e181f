"""Reading finished games."""

from collections.abc import Iterator

from orrery_box.storage.errors import DamagedRecord
from orrery_box.storage.file.blocks import Blocks
from orrery_box.storage.file.catalog import FINISHED, Catalog, Item
from orrery_box.storage.journal import History, pack_cells, unpack_cells
from orrery_rules.core import Rules


class FinishedGame(History):
    """`age` is its position among the finished games of all kinds, from 0 for the newest."""

    can_undo = can_redo = False
    valid_checkpoints = 0

    def __init__(self, blocks: Blocks, item: Item, age: int, fresh: bytes) -> None:
        """`fresh` are a new game's cells, packed. They stand in for those that an older game lacks."""
        super().__init__(blocks, item)
        self.age, self.cell_count, self._fresh = age, len(fresh) // 2, fresh

    @property
    def cells(self) -> list[int]:
        """The final state. It follows the steps in flash, and is read each time to spare the heap."""
        packed = self.read(self.cursor, self.kept)
        return unpack_cells(packed + self._fresh[len(packed) :])


def finished_games(blocks: Blocks, rules: Rules, only: int | None = None) -> Iterator[FinishedGame]:
    """Leaves out a game whose result is damaged, or that later rules wrote. `only` is an age."""
    fresh = pack_cells(rules.State().cells())
    ring = (item for item in Catalog(blocks).items() if item.kind == FINISHED)
    for age, item in enumerate(ring):
        if only in (None, age) and item.name == rules.NAME and item.words <= len(rules.WORDS):
            game = FinishedGame(blocks, item, age, fresh)
            game.words = rules.WORDS
            try:
                if game.kept - game.cursor <= len(fresh):
                    game.check(rules, game.cells)
                    yield game
            except DamagedRecord:
                pass
