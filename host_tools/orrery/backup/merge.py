"""Putting a backup into a save without losing what the save holds."""

from dataclasses import dataclass

from orrery.backup.contents import Contents, Game, UnusableSave, read_contents
from orrery.backup.images import Images
from orrery.backup.matching import Matches, match_games, missing_among
from orrery.backup.reading import Backup
from orrery.backup.rehearsal import Rehearsal
from orrery.errors import OrreryError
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
    matches = match_games(backup, kept)
    added = [new.record.game for new in matches.added]
    for game in added:
        _check_place_is_free(game, kept, backup)
    _add(rehearsal, backup.values, matches)
    past = [game for game in kept.games if not game.running]
    staying = missing_among(past, [edit.old for edit in matches.edits])
    expected = staying + added + [edit.new for edit in matches.edits]
    if lost := missing_among(expected, read_contents(rehearsal.images).games):
        advice = "; take some records out of the folder" + ("" if replace else f". {_USE_REPLACE}")
        raise OrreryError(f"the save has no room for all the games ({len(lost)} too many){advice}")
    overwrites = any(present.values.get(name, data) != data for name, data in backup.values.items())
    replaces_game = bool(matches.edits) or any(game.running and kept.running(game.name) for game in added)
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


def _add(rehearsal: Rehearsal, values: dict[str, bytes], matches: Matches) -> None:
    store = rehearsal.open()
    try:
        # Values first: games then share the stored deck instead of each keeping a copy.
        for name, data in sorted(values.items()):
            if store.get(name) != data:
                store.put(name, data)
        for edit in matches.edits:
            _add_game(store, edit.new, edit.old.age, replaces=True)
        for new in matches.added:
            _add_game(store, new.record.game, new.age)
    except (GameFull, ValueError):
        raise OrreryError("the save has no room for this backup; nothing was changed") from None


def _add_game(store: Store, game: Game, age: int = 0, replaces: bool = False) -> None:
    """A whole game in one commit. Played in step by step, it would first push out the running game."""
    assert game.chain is not None, "a damaged game goes in by its record"
    item = Item(RUNNING if game.running else FINISHED, game.name)
    item.words, item.length, item.cursor, item.cells = game.words, game.length, game.cursor, game.cells
    store.add(item, game.chain, game.attachment, age, replaces)
