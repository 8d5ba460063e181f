"""What a save holds, as plain values that can be compared and put into another save."""

import json
import struct
from contextlib import suppress
from dataclasses import dataclass, field, replace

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
# A value that only the computer reads: for each edited record that was restored, which game it is.
EDITS = "edits"
_MOST_EDITS = 50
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
    # The id that it had before it was edited.
    first_id: str = field(default="", compare=False)

    @property
    def origin(self) -> Origin:
        own = origin_of(self.text)
        return Origin(self.first_id or own.game, own.checksum)


@dataclass(frozen=True)
class Contents:
    """`games` has the past games of all kinds from the oldest on, and then the running ones."""

    games: list[Game] = field(default_factory=list)
    values: dict[str, bytes] = field(default_factory=dict)
    damaged: bool = False
    edits: dict[Origin, str] = field(default_factory=dict)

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


def pack_edits(edits: dict[Origin, str]) -> bytes:
    rows = [[*edit, game] for edit, game in edits.items()]
    return json.dumps({"version": 1, "edits": rows[-_MOST_EDITS:]}).encode()


def _unpack_edits(data: bytes) -> dict[Origin, str]:
    """Without them, `restore` keeps both games."""
    with suppress(AttributeError, TypeError, *NONSENSE):
        rows = [row for row in json.loads(data)["edits"] if row[0].partition("-")[0].isdecimal()]
        return {Origin(new, checksum): str(game) for new, checksum, game in rows}
    return {}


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
    edits = _unpack_edits(stored.pop(EDITS, b""))
    first_ids = {edit.game: game for edit, game in edits.items()}
    games = [replace(game, first_id=first_ids.get(game.origin.game, "")) for game in games]
    values = sound_values(stored)
    games.sort(key=lambda game: -game.age)
    return Contents(games, values, is_damaged or store.damaged or values != stored, edits)


def _game(name: str, history: History) -> Game:
    cells = history.cells if isinstance(history, Journal) else []
    game = Game(
        name=name,
        running=isinstance(history, Journal),
        text=record_text(RULES[name], history),
        length=history.length,
        words=history.item.words,
        cursor=history.cursor,
        cells=struct.pack(f"<{len(cells)}h", *cells),
        attachment=history.attachment(0, history.attachment_size),
        chain=None,
        age=getattr(history, "age", Game.age),
    )
    with suppress(DamagedRecord):
        return replace(game, chain=history.read(0, history.size))
    return game
