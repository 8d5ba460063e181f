"""The save as a whole: running games, finished games and named values."""

from __future__ import annotations

from orrery_box.storage.blocks import POOL, Blocks, chain_size
from orrery_box.storage.catalog import FINISHED, NAME_LIMIT, NO_ID, RUNNING, VALUE_LIMIT, Catalog
from orrery_box.storage.errors import DamagedRecord, GameFull, SaveUnusable
from orrery_box.storage.journal import Journal
from orrery_box.storage.log import FRAME, Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

    from orrery_box.storage.changes import CatalogChange
    from orrery_box.storage.log import Nvm
    from orrery_box.storage.ring import FinishedGame
    from orrery_box.storage.steps import Step
    from orrery_rules.core import Rules

# The first byte of a record that sets a value; in any other it is a running game's slot.
_VALUE_RECORD = 0xFE
_LOGGED_VALUES = 4
_LOGGED_RECORD_LIMIT = 2048
# With less than this free in the log, it is time to make room at the next quiet moment.
_LOW_WATER = 1536
# Blocks that stay free so that the log can always be moved to the file: these, and two a game.
_RESERVE = 16


def erase_save(file: BinaryIO, nvm: Nvm) -> None:
    """Make an empty save of a file, whatever it holds."""
    from orrery_box.storage.changes import format_save

    format_save(Blocks(file), nvm)


class Store:
    def __init__(self, file: BinaryIO, nvm: Nvm, random_bytes: Callable[[int], bytes]) -> None:
        self.blocks = Blocks(file)
        self.nvm = nvm
        self.writes = 0
        self.journals: list[Journal] = []
        self.blocks.recover()
        if Catalog(self.blocks).file_id == NO_ID:
            from orrery_box.storage.changes import draw_id

            draw_id(self.blocks, nvm, random_bytes)
        self.load()

    @property
    def damaged(self) -> bool:
        """Opening dropped a damaged record, or a read has met one since."""
        return self.blocks.damaged

    @property
    def wants_room(self) -> bool:
        return self._log.free < _LOW_WATER

    def make_room(self) -> None:
        """Move the log to the file. This erases flash, so it is slow."""
        from orrery_box.storage.room import Rewrite

        self.settle()
        Rewrite(self).commit()

    def names(self) -> list[str]:
        self.settle()
        return sorted(set(self._chains) | set(self.logged))

    def get(self, name: str) -> bytes | None:
        """A value, or None if there is none or it is damaged."""
        self.settle()
        if name in self.logged:
            return bytes(self._log.read(*self.logged[name]))
        if name in self._chains:
            chain = self._chains[name]
            try:
                return self.blocks.read_chain(chain, 0, chain_size(chain))
            except DamagedRecord:
                pass
        return None

    def put(self, name: str, data: bytes) -> None:
        key = name.encode()
        if len(key) > NAME_LIMIT:
            raise ValueError("the name is too long")
        names = self.names()
        if name not in names and len(names) >= VALUE_LIMIT:
            raise GameFull
        has_slot = name in self.logged or len(self.logged) < _LOGGED_VALUES
        size = FRAME + 2 + len(key) + len(data)
        if has_slot and size <= min(self._log.free, _LOGGED_RECORD_LIMIT) and not self._full:
            self.record(bytes((_VALUE_RECORD, len(key))) + key + data, grows=False)
        else:
            self._change().put(name, data)

    def running(self, rules: Rules) -> Journal | None:
        """The game in progress. Raises SaveUnusable("newer") if a later release of its rules wrote it."""
        self.settle()
        journal = self.journal_named(rules.NAME)
        if journal and journal.words is not rules.WORDS:
            fresh = rules.State().cells()
            if journal.item.words > len(rules.WORDS) or len(journal.cells) > len(fresh):
                raise SaveUnusable("newer")
            if journal.item.words < len(rules.WORDS) or len(journal.cells) < len(fresh):
                self._change().upgrade(rules, fresh)
            journal.words = rules.WORDS
        return journal

    def start(self, rules: Rules, cells: list[int], step: Step, attachment: bytes = b"") -> Journal:
        """Begin a game, and drop the running one of its kind. `cells` is the state after `step`."""
        self._change().start(rules, cells, step, attachment)
        journal = self.journals[-1]
        journal.words = rules.WORDS
        return journal

    def retire(self, rules: Rules) -> None:
        """Move the running game to the ring of finished ones."""
        self._change().retire(rules.NAME)

    def past(self, rules: Rules) -> list[FinishedGame]:
        """Finished games, newest first. They can be read until the store is next changed."""
        return list(self.each_past(rules))

    def each_past(self, rules: Rules) -> Iterator[FinishedGame]:
        """The same one at a time, which spares the box's heap."""
        from orrery_box.storage.ring import finished_games

        self.settle()
        return finished_games(self.blocks, rules)

    # The rest is for this package.

    def load(self) -> None:
        catalog = Catalog(self.blocks)
        journals = []
        self._chains: dict[str, bytes] = {}
        # Values whose newest version is in the log: its place and size.
        self.logged: dict[str, tuple[int, int]] = {}
        chains: set[bytes] = set()
        for item in catalog.items():
            if item.kind == FINISHED:
                break
            chains.update((item.chain, item.attachment))
            if item.kind == RUNNING:
                # Callers hold on to their journals, so those are loaded in place.
                journal = self.journal_named(item.name)
                if journal:
                    journal.load(item)
                journals.append(journal or Journal(self, item))
            else:
                self._chains[item.name] = item.chain
        self.journals = journals
        used = sum([len(chain) // 2 - 2 for chain in chains])
        self._full = POOL + used + _RESERVE + 2 * len(journals) > self.blocks.pool_end
        self._log = Log(self.nvm, catalog.file_id, catalog.generation)
        for at, record in self._log.replay():
            self._replay(at, record)
        if self._log.damaged:
            self.blocks.damaged = True
        self.unsettled = False

    def settle(self) -> None:
        """If an exception broke into a change, only the flash knows how far it got."""
        if self.unsettled:
            self.blocks.recover()
            self.load()

    def journal_named(self, name: str) -> Journal | None:
        for journal in self.journals:
            if journal.item.name == name:
                return journal
        return None

    def slot_of(self, journal: Journal) -> int:
        if journal not in self.journals:
            raise ValueError("the game is no longer running")
        return self.journals.index(journal)

    def record(self, record: bytes, grows: bool) -> None:
        if len(record) + FRAME > self._log.free:
            self.make_room()
        if grows and self._full:
            raise GameFull
        self.unsettled = True
        self._replay(self._log.add(record), record)
        self.writes += 1
        self.unsettled = False

    def _replay(self, at: int, record: bytes | bytearray) -> None:
        if record[0] == _VALUE_RECORD:
            start = 2 + record[1]
            self.logged[bytes(record[2:start]).decode()] = (at + start, len(record) - start)
        else:
            self.journals[record[0]].replay(record)

    def _change(self) -> CatalogChange:
        from orrery_box.storage.changes import CatalogChange

        self.settle()
        return CatalogChange(self)
