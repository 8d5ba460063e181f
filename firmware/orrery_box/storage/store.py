"""The save as a whole: running games, finished games and named values."""

from collections.abc import Callable, Iterator
from typing import BinaryIO

from orrery_box.storage.checkpoints import add_checkpoints
from orrery_box.storage.errors import DamagedRecord, GameFull
from orrery_box.storage.file.blocks import EMPTY_CHAIN, POOL, Blocks, chain_size
from orrery_box.storage.file.catalog import FINISHED, NAME_LIMIT, RUNNING, VALUE_LIMIT, Catalog, Item
from orrery_box.storage.file.writing import recover
from orrery_box.storage.finished import FinishedGame, finished_games
from orrery_box.storage.journal import SHORT_GAME, Journal, Step
from orrery_box.storage.log import NVM_SIZE, WRAPPING, Log, Nvm
from orrery_box.storage.mending import switch_version
from orrery_box.storage.next_catalog import NextCatalog
from orrery_box.storage.opening import open_game, prepare
from orrery_box.storage.pieces import Pieces
from orrery_rules.core import Rules

# The first byte of a packet that sets a value; in any other it is a running game's slot.
_VALUE_PACKET = 0xFE
_LOGGED_VALUES = 4
_SMALL_PACKET, _PACKET_LIMIT = 400, 1024  # Of a value. Logging one takes three copies of it.
# With less than this free in the log, it is time to make room: at the next pause in play, and at once.
_LOW_WATER, _NEARLY_FULL = 1536, 512
# Blocks that stay free so that the log can always be moved to the file: these, and two a game.
_RESERVE = 16


class Store:
    def __init__(self, file: BinaryIO, nvm: Nvm, random_bytes: Callable[[int], bytes]) -> None:
        self.blocks = Blocks(file)
        self.nvm, self._random_bytes = nvm, random_bytes
        self.writes = 0
        self.journals: list[Journal] = []
        # Called now and then during work that could outlast the watchdog.
        self.keep_alive: Callable[[], object] = lambda: None
        # Called before the file is written, which needs much of the heap.
        self.free_heap: Callable[[], object] = lambda: None
        # Called once the code for that is loaded. It gives room in one piece for a while.
        self.lend_heap: Callable[[], object] = lambda: None
        prepare(self.blocks, nvm, random_bytes)
        self._load()

    @property
    def damaged(self) -> bool:
        """Opening dropped a damaged packet, or a read has met damage since."""
        return self.blocks.damaged

    @property
    def wants_room(self) -> bool:
        for journal in self.journals:
            if journal.words and journal.length > SHORT_GAME and not journal.item.stride:
                return True  # It has no checkpoints yet.
        return self._log.free < _LOW_WATER

    @property
    def needs_room(self) -> bool:
        """The next step may not fit, and would then have to make room itself."""
        return self._log.free < _NEARLY_FULL

    def make_room(self) -> None:
        """Move the log to the file. This erases flash, so it is slow."""
        catalog = NextCatalog(self)
        for journal in self.journals:
            if journal.words and journal.length > SHORT_GAME:
                add_checkpoints(catalog, journal, self.keep_alive, self._log.free < _LOW_WATER)
        self.commit(catalog.write)

    def names(self) -> list[str]:
        self.settle()
        return sorted(set(self._chains) | set(self._logged))

    def get(self, name: str) -> bytes | None:
        """A value, or None if there is none or it is damaged."""
        try:
            return self.read(name, 0, self._size_of(name)) if name in self.names() else None
        except DamagedRecord:
            return None

    def read(self, name: str, offset: int, size: int) -> bytes:
        """A piece of a value; nothing if there is none. Raises DamagedRecord."""
        if name in self._logged:
            start, length = self._logged[name]
            return bytes(self.nvm[start + min(offset, length) : start + min(offset + size, length)])
        return self.blocks.read_chain(self._chains.get(name, EMPTY_CHAIN), offset, size)

    def pieces(self, name: str) -> Pieces:
        """A value that is read only as far as it is asked for. It holds until the value is put again."""
        return Pieces(lambda offset, size: self.read(name, offset, size), self._size_of(name))

    def put(self, name: str, data: bytes | Pieces) -> None:
        """Pieces may be those of the value that they replace."""
        key = name.encode()
        if len(key) > NAME_LIMIT:
            raise ValueError("the name is too long")
        names = self.names()
        if name not in names and len(names) >= VALUE_LIMIT:
            raise GameFull
        has_slot = name in self._logged or len(self._logged) < _LOGGED_VALUES
        size = WRAPPING + 2 + len(key) + len(data)
        if has_slot and size <= min(self._log.free, _PACKET_LIMIT) and not self._full:
            if size > _SMALL_PACKET:
                self.free_heap()
                self.lend_heap()
            self.log(bytes((_VALUE_PACKET, len(key))) + key + data[:], grows=False)
        else:
            edit = NextCatalog(self)
            edit.put(name, data)
            self.commit(edit.write)

    def running(self, rules: Rules) -> Journal | None:
        """The game in progress. Raises SaveUnusable if later rules wrote it, or its state is impossible."""
        self.settle()
        journal = self.journal_named(rules.NAME)
        if journal and journal.words is not rules.WORDS:
            open_game(self, journal, rules)
        return journal

    def start(self, rules: Rules, cells: list[int], step: Step, attachment: bytes | Pieces = b"") -> Journal:
        """Begin a game, and drop the running one of its kind. `cells` is the state after `step`."""
        edit = NextCatalog(self)
        edit.start(rules, cells, step, attachment, self._random_bytes(4))
        self.commit(edit.write, rules.NAME)
        journal = self.journals[-1]
        journal.words = rules.WORDS
        return journal

    def add(self, game: Item, steps: bytes, attachment: bytes, age: int = 0, replace: bool = False) -> None:
        """Put in a whole game, as another save held it. A running one drops the running one of its kind.

        A finished one gets that age; with `replace`, the game that has it goes.
        """
        edit = NextCatalog(self)
        edit.add(game, steps, attachment, age, replace)
        self.commit(edit.write, game.name if game.kind == RUNNING else "")

    def retire(self, rules: Rules) -> None:
        """Move the running game to the ring of finished ones."""
        edit, journal = NextCatalog(self), self.journal_named(rules.NAME)
        if not journal:
            raise ValueError("no game is running")
        edit.retire(journal)
        self.commit(edit.write)

    def past(self, rules: Rules) -> list[FinishedGame]:
        """Finished games, newest first. They can be read until the store is next written to."""
        return list(self.each_past(rules))

    def each_past(self, rules: Rules) -> Iterator[FinishedGame]:
        """The same one at a time, which spares the box's heap."""
        self.settle()
        return finished_games(self.blocks, rules)

    # The rest is for this package.

    def settle(self) -> None:
        """If an exception broke into a write, only the flash knows how far it got."""
        if self._unsettled:
            recover(self.blocks)
            self._load()

    def journal_named(self, name: str) -> Journal | None:
        for journal in self.journals:
            if journal.item.name == name:
                return journal
        return None

    def slot_of(self, journal: Journal) -> int:
        if journal not in self.journals:
            raise ValueError("the game is no longer running")
        return self.journals.index(journal)

    def log(self, packet: bytes, grows: bool) -> None:
        if len(packet) + WRAPPING > self._log.free:
            self.make_room()
        if grows and self._full:
            raise GameFull
        self._unsettled = True
        self.writes += 1  # First, since a write that is broken into may count.
        self._replay(self._log.add(packet), packet)
        self._unsettled = False

    def logged_values(self) -> dict[str, Pieces]:
        return {name: self.pieces(name) for name in self._logged}

    def switch(self, journal: Journal, kind: int) -> None:
        switch_version(self, journal, kind)

    def commit(self, write: Callable[[], None], replaced: str = "") -> None:
        """`replaced` names a running game whose place another one takes."""
        self._unsettled = True
        self.writes += 1
        write()
        self.free_heap()
        self.journals = [journal for journal in self.journals if journal.item.name != replaced]
        self._load()

    def _load(self, log_end: int = NVM_SIZE) -> None:
        catalog = Catalog(self.blocks)
        journals: list[Journal] = []
        self._chains: dict[str, bytes] = {}
        # Values that are newest in the log: where they start, and their size.
        self._logged: dict[str, tuple[int, int]] = {}
        chains: set[bytes] = set()
        for item in catalog.items():
            if item.kind == FINISHED:
                break
            if item.kind > FINISHED:
                for owner in journals:
                    if owner.item.name == item.name:
                        owner.versions.add(item.kind)
                continue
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
        used = sum([len(chain) - len(EMPTY_CHAIN) for chain in chains]) // 2  # Two bytes a block.
        self._full = POOL + used + _RESERVE + 2 * len(journals) > self.blocks.pool_end
        self._log = Log(self.nvm, catalog.file_id, catalog.generation)
        for at, packet in self._log.replay(log_end):
            try:
                self._replay(at, packet)
            except (IndexError, UnicodeError):
                self.blocks.damaged = True
                self._load(at)
                break
        self.blocks.damaged |= self._log.damaged
        self._unsettled = False

    def _size_of(self, name: str) -> int:
        self.settle()
        if name in self._logged:
            return self._logged[name][1]
        return chain_size(self._chains.get(name, EMPTY_CHAIN))

    def _replay(self, at: int, packet: bytes | bytearray) -> None:
        if packet[0] != _VALUE_PACKET:
            self.journals[packet[0]].replay(packet)
            return
        start = 2 + packet[1]
        if start > len(packet):
            raise IndexError
        self._logged[bytes(packet[2:start]).decode()] = (at + start, len(packet) - start)
