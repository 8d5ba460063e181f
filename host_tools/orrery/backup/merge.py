"""Putting a backup into a save without losing what the save holds."""

from dataclasses import dataclass

from orrery.backup.contents import EDITS, Contents, Game, UnusableSave, pack_edits, read_contents
from orrery.backup.images import Images
from orrery.backup.matching import Matches, match_games, missing_among
from orrery.backup.reading import Backup
from orrery.backup.rehearsal import Rehearsal
from orrery.errors import OrreryError
from orrery.records.origin import origin_of
from orrery_box.storage import GameFull, SaveUnusable, Store
from orrery_box.storage.file.catalog import FINISHED, RUNNING, Item

_USE_REPLACE = "Nothing was changed. With --replace, the box's own save is backed up and then replaced"


@dataclass(frozen=True)
class Merge:
    """`displaces` says that something of the save as it was will be gone, so a copy is due."""

    rehearsal: Rehearsal
    matches: Matches
    displaces: bool


def plan_merge(images: Images, backup: Backup, replace: bool) -> Merge:
    rehearsal = Rehearsal(images)
    try:
        present = read_contents(images)
    except UnusableSave as error:
        if not replace:
            raise OrreryError(f"{error}. {_USE_REPLACE}") from None
        present = Contents(damaged=True)
    kept = Contents() if replace else present
    if replace:
        _erase(rehearsal)
    matches = match_games(backup.records, kept)
    added = [change.new for change in matches.changes if not change.old]
    replaced = [change.old for change in matches.changes if change.old]
    for game in added:
        _check_place_is_free(game, kept, backup)
    _add(rehearsal, backup.values | _noted_edits(matches, backup, kept), matches)
    expected = [game for game in kept.games if not game.running] + [change.new for change in matches.changes]
    if lost := missing_among(expected, read_contents(rehearsal.images).games + replaced):
        advice = "; take some records out of the folder" + ("" if replace else f". {_USE_REPLACE}")
        raise OrreryError(f"the save has no room for all the games ({lost} too many){advice}")
    overwrites = any(present.values.get(name, data) != data for name, data in backup.values.items())
    replaces_game = bool(replaced) or any(game.running and kept.running(game.name) for game in added)
    # What could not be read of a damaged save may be written over.
    may_lose = present.damaged and bool(rehearsal.writes)
    displaces = overwrites or replaces_game or may_lose or (replace and present != Contents())
    return Merge(rehearsal, matches, displaces)


def _erase(rehearsal: Rehearsal) -> None:
    try:
        rehearsal.erase()
    except SaveUnusable:
        cause = (
            "the save file is cut short; `orrery flash` renews a box's, and the simulator's can be deleted"
        )
        raise OrreryError(cause) from None


def _check_place_is_free(game: Game, present: Contents, backup: Backup) -> None:
    running = present.running(game.name)
    if game.running and running and not any(running.leads_to(other.game) for other in backup.records):
        raise OrreryError(
            f"another game of {game.name} is running there ({running.length} steps); "
            f"finish it, or take the running game's record out of the folder. {_USE_REPLACE}"
        )


def _noted_edits(matches: Matches, backup: Backup, present: Contents) -> dict[str, bytes]:
    """So that an edited game keeps its origin. An edited copy beside its original is a game of its own."""
    originals = {record.origin for record in backup.records if not record.is_edited}
    edits = {
        origin_of(change.new.text): origin.game
        for change in matches.changes
        if (origin := change.record.origin) and origin != origin_of(change.new.text)
        if not (change.record.is_edited and origin in originals)
    }
    return {EDITS: pack_edits(present.edits | edits)} if edits else {}


def _add(rehearsal: Rehearsal, values: dict[str, bytes], matches: Matches) -> None:
    store = rehearsal.open()
    try:
        # Values first: games then share the stored deck instead of each keeping a copy.
        for name, data in sorted(values.items()):
            if store.get(name) != data:
                store.put(name, data)
        for change in matches.changes:
            _add_game(store, change.new, change.age, replaces=bool(change.old))
    except (GameFull, ValueError):
        raise OrreryError("the save has no room for this backup; nothing was changed") from None


def _add_game(store: Store, game: Game, age: int, replaces: bool) -> None:
    """A whole game in one commit. Played in step by step, it would first push out the running game."""
    assert game.chain is not None, "a damaged game goes in by its record"
    item = Item(RUNNING if game.running else FINISHED, game.name)
    item.words, item.length, item.cursor, item.cells = game.words, game.length, game.cursor, game.cells
    store.add(item, game.chain, game.attachment, age, replaces)
