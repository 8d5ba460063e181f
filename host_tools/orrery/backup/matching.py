"""Which game of a save each record of a backup stands for."""

from dataclasses import dataclass

from orrery.backup.contents import Contents, Game, game_from
from orrery.backup.reading import RecordFile
from orrery.records import parse_record
from orrery.records.origin import events_in, origin_of


@dataclass(frozen=True)
class Change:
    """A past game goes in at this age, once the older ones are in. It takes the place of `old`."""

    record: RecordFile
    new: Game
    age: int
    old: Game | None = None


def match_games(records: list[RecordFile], present: Contents) -> tuple[list[Change], list[RecordFile]]:
    """The changes, and the records whose games have been played on, named or edited since the backup."""
    # Two games can have the same record, so each one in the save stands for one file only.
    spare = list(present.games)
    found: dict[int, Game] = {}
    for fits in (_is_same, _is_its_origin):
        for at, record in sorted(enumerate(records), key=lambda numbered: numbered[1].is_edited):
            fitting = (place for place, game in enumerate(spare) if fits(record, game))
            if at not in found and (place := next(fitting, None)) is not None:
                found[at] = spare.pop(place)
    replacements, additions, overtaken = [], [], []
    for at, record in enumerate(records):
        old = found.get(at)
        if old and old.text == record.game.text:
            continue
        if old and record.is_edited and _may_replace(record, old, present):
            new = record.game if old.running else game_from(parse_record(record.game.text), running=False)
            replacements.append(Change(record, new, old.age, old))
        elif old or any(_was_played_on(record, game, present) for game in spare):
            overtaken.append(record)
        else:
            newer = (found[later] for later in sorted(found) if later > at and not found[later].running)
            additions.append(Change(record, record.game, next((game.age + 1 for game in newer), 0)))
    # Additions come last, because they change the ages.
    return replacements + additions, overtaken


def _is_same(record: RecordFile, game: Game) -> bool:
    return (game.running, game.text) == (record.game.running, record.game.text)


def _may_have_become(record: RecordFile, game: Game) -> bool:
    """A running game may be past by now, but a bare set-up leads to every past game of the same table."""
    return game.running == record.game.running or (record.game.running and record.game.length > 1)


def _is_its_origin(record: RecordFile, game: Game) -> bool:
    is_that_game = record.origin and game.name == record.game.name and game.origin.game == record.origin.game
    return bool(is_that_game) and _may_have_become(record, game)


def _may_replace(record: RecordFile, game: Game, present: Contents) -> bool:
    """The box has not touched the game since it was pulled, or since an earlier edit was restored."""
    return game.origin == record.origin or origin_of(game.text) in present.edits


def _was_played_on(record: RecordFile, game: Game, present: Contents) -> bool:
    starts = [events_in(record.game.text).id]
    if record.origin:
        starts += [edit.game for edit, first in present.edits.items() if first == record.origin.game]
        starts.append(record.origin.game)
    is_behind = game.running and record.game.text.startswith(game.text)
    may_go_on = record.game.running and _may_have_become(record, game) and not is_behind
    return may_go_on and any(map(events_in(game.text).begin_with, starts))
