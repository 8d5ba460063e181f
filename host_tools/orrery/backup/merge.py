"""Putting a backup, or the values of `--deck`, into a save without losing what the save holds."""

from collections import Counter
from dataclasses import dataclass, field

from orrery.backup.contents import EDITS, Contents, Game, UnusableSave, read_contents
from orrery.backup.images import Images
from orrery.backup.matching import Change, match_games
from orrery.backup.reading import Backup, RecordFile
from orrery.backup.rehearsal import Rehearsal
from orrery.errors import OrreryError
from orrery.games.interface import Values
from orrery.messages import counted
from orrery_box.storage import GameFull, SaveUnusable
from orrery_box.storage.file.catalog import FINISHED, RUNNING, Item

_MOST_EDITS = 50
_USE_REPLACE = "Nothing was changed. With --replace, the box's own save is backed up and then replaced"


@dataclass(frozen=True)
class Merge:
    """`displaces` says that something of the save as it was will be gone, so a copy is due."""

    rehearsal: Rehearsal
    displaces: bool
    in_words: str = ""
    changes: list[Change] = field(default_factory=list)
    overtaken: list[RecordFile] = field(default_factory=list)


def plan_values(images: Images, values: Values) -> Merge | None:
    """None if the save has them already. The oldest past games may have to make room."""
    try:
        before, rehearsal = read_contents(images), Rehearsal(images)
    except UnusableSave as error:
        raise OrreryError(f"{error}, so it cannot take a deck. Nothing was changed") from None
    if not (names := [name for name, data in values.items() if before.values.get(name) != data]):
        return None
    dropped = len(before.games) - len(_add(rehearsal, values, []))
    in_words = f"Changed the {' and the '.join(names)}. A running game keeps what it started with."
    if dropped:
        in_words += f" It pushed out the oldest {counted(dropped, 'past game')}: see the save as it was."
    return Merge(rehearsal, bool(dropped or before.values.keys() & names), in_words)


def plan_merge(images: Images, backup: Backup, replace: bool) -> Merge:
    rehearsal, present = Rehearsal(images), Contents(damaged=True)
    try:
        if replace:
            rehearsal.erase()
        present = read_contents(images)
    except SaveUnusable:
        cure = "`orrery flash` renews a box's, and the simulator's can be deleted"
        raise OrreryError(f"the save file is cut short; {cure}") from None
    except UnusableSave as error:
        if not replace:
            raise OrreryError(f"{error}. {_USE_REPLACE}") from None
    kept = Contents() if replace else present
    changes, overtaken = match_games(backup.records, kept)
    replaced = [change.old for change in changes if change.old]
    displaced = [kept.running(change.new.name) for change in changes if change.new.running and not change.old]
    for running in filter(None, displaced):
        if not any(record.game.text.startswith(running.text) for record in backup.records):
            cause = f"another game of {running.name} is running there ({running.length} steps)"
            cure = "finish it, or take the running game's record out of the folder"
            raise OrreryError(f"{cause}; {cure}. {_USE_REPLACE}")
    edits = [change.new.origin.checksum for change in changes if change.record.is_edited]
    noted = {EDITS: " ".join((kept.edits + edits)[-_MOST_EDITS:]).encode()} if edits else {}
    held = _add(rehearsal, backup.values | noted, changes)
    wanted = [game for game in kept.games if not game.running] + [change.new for change in changes]
    if lost := (_counted(wanted) - _counted(held + replaced)).total():
        advice = "; take some records out of the folder" + ("" if replace else f". {_USE_REPLACE}")
        raise OrreryError(f"the save has no room for all the games ({lost} too many){advice}")
    overwrites = any(present.values.get(name, data) != data for name, data in backup.values.items())
    # What could not be read of a damaged save may be written over.
    may_lose = present != kept or (present.damaged and bool(rehearsal.writes))
    return Merge(rehearsal, overwrites or may_lose or any(replaced + displaced), "", changes, overtaken)


def _counted(games: list[Game]) -> Counter[tuple[bool, str]]:
    return Counter((game.running, game.text) for game in games)


def _add(rehearsal: Rehearsal, values: Values, changes: list[Change]) -> list[Game]:
    """Gives the games that the save then holds."""
    store = rehearsal.open()
    try:
        # Values first: games then share the stored deck instead of each keeping a copy.
        for name, data in sorted(values.items()):
            if store.get(name) != data:
                store.put(name, data)
        # A whole game in one commit. Played in step by step, it would first push out the running game.
        for change in changes:
            game = change.new
            assert game.chain is not None, "a damaged game goes in by its record"
            kind = RUNNING if game.running else FINISHED
            item = Item(kind, game.name, game.words, game.length, game.cursor)
            item.cells, item.id, item.revision = game.cells, game.id, game.revision
            store.add(item, game.chain, game.attachment, change.age, bool(change.old))
    except (GameFull, ValueError):
        raise OrreryError("the running games leave no room for this; nothing was changed") from None
    return read_contents(rehearsal.images).games
