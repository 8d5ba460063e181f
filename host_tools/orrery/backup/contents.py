"""What a save holds, as plain values that can be compared and put into another save."""

import struct
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from orrery.backup.images import Images
from orrery.backup.rehearsal import Rehearsal
from orrery.errors import OrreryError
from orrery.games import RULES, check_values
from orrery.games.interface import Values
from orrery.records import Record, record_text, restore_record
from orrery.records.origin import origin_of
from orrery.records.record import Origin
from orrery.saves import BLANK_NVM, blank_save
from orrery_box.storage import DamagedRecord, History, Journal, SaveUnusable, Store
from orrery_rules.core import Refusal

SETTINGS = "settings"
CRASH = "crash"
# A value that only the computer reads: the checksums of the edited records that were restored.
EDITS = "edits"
# What unpacking raises for bytes that have their checksum, but that no release wrote.
NONSENSE = (LookupError, ValueError, struct.error)


class UnusableSave(OrreryError):
    def __init__(self, reason: str) -> None:
        self.is_newer = reason == "newer"
        newer = "the save is from a newer Orrery; install that one on this computer"
        super().__init__(newer if self.is_newer else "the save is damaged and cannot be opened")


@dataclass(frozen=True)
class Game:
    """`text` is the game's record. The fields after it are the game as stored, redo steps included."""

    name: str
    running: bool
    text: str
    length: int
    words: int
    cursor: int
    cells: bytes
    attachment: bytes
    chain: bytes | None  # None if a part of it is damaged.
    # A past game's place in its save, from 0 for the newest of all kinds.
    age: int = field(default=-1, compare=False)
    id: int = field(default=0, compare=False)
    revision: int = field(default=0, compare=False)

    @cached_property
    def digest(self) -> int:
        return origin_of(self.text).id

    @property
    def origin(self) -> Origin:
        return origin_of(self.text, self.id, self.revision)


@dataclass(frozen=True)
class Contents:
    """`games` has the past games of all kinds from the oldest on, and then the running ones."""

    games: list[Game] = field(default_factory=list)
    values: dict[str, bytes] = field(default_factory=dict)
    damaged: bool = False
    edits: list[str] = field(default_factory=list)

    def running(self, name: str) -> Game | None:
        return next((game for game in self.games if game.name == name and game.running), None)

    def past(self, name: str) -> list[Game]:
        return [game for game in self.games if game.name == name and not game.running]


def read_contents(images: Images) -> Contents:
    try:
        return _contents(Rehearsal(images).open())
    except SaveUnusable as error:
        raise UnusableSave(error.args[0]) from None


def sound_values(values: Values) -> dict[str, bytes]:
    """Without those that have their checksum but make no sense. Raises UnusableSave for a later format."""
    sound = {}
    for name, data in values.items():
        try:
            with suppress(*NONSENSE):
                check_values({name: data})
                sound[name] = data
        except Refusal:
            raise UnusableSave("newer") from None
    return sound


def game_from(record: Record, running: bool | None) -> Game:
    """The game that the rules make of a record. With `running` None, it is past if it is finished."""
    store = Rehearsal(Images(blank_save({}), BLANK_NVM)).open()
    restore_record(store, record, running)
    return _contents(store).games[0]


def _contents(store: Store) -> Contents:
    games, is_damaged = [], False
    # Opening a running game can change the save, which would spoil past games that are open.
    for rules in RULES.values():
        store.running(rules)
    for name, rules in RULES.items():
        for history in [*store.past(rules), *filter(None, [store.running(rules)])]:
            try:
                games.append(_game(name, history))
            except (DamagedRecord, Refusal, *NONSENSE):
                is_damaged = True
    stored = {name: data for name in store.names() if (data := store.get(name)) is not None}
    edits = stored.pop(EDITS, b"").decode(errors="replace").split()
    values = sound_values(stored)
    games.sort(key=lambda game: -game.age)
    return Contents(games, values, is_damaged or store.damaged or values != stored, edits)


def _game(name: str, history: History) -> Game:
    cells = history.cells if isinstance(history, Journal) else []
    chain = None
    with suppress(DamagedRecord):
        chain = history.read(0, history.size)
    return Game(
        name=name,
        running=isinstance(history, Journal),
        text=record_text(RULES[name], history),
        length=history.length,
        words=history.item.words,
        cursor=history.cursor,
        cells=struct.pack(f"<{len(cells)}h", *cells),
        attachment=history.attachment(0, history.attachment_size),
        chain=chain,
        age=getattr(history, "age", Game.age),
        id=history.item.id,
        revision=history.item.revision,
    )
