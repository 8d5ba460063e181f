"""Which game of a save each record of a backup stands for."""

from dataclasses import dataclass, replace

from orrery.backup.contents import Contents, Game, game_from
from orrery.backup.reading import RecordFile
from orrery.records import parse_record
from orrery.records.origin import digests_of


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
        if old and _is_later(record, old, present):
            new = record.game
            if new.running != old.running:
                new = game_from(parse_record(new.text), running=False)
            revision = max(record.game.revision, old.origin.revision + record.is_edited)
            new = replace(new, id=record.game.id, revision=revision)
            replacements.append(Change(record, new, old.age, old))
        elif old or any(_was_played_on(record, game) for game in spare):
            overtaken.append(record)
        else:
            newer = (found[later] for later in sorted(found) if later > at and not found[later].running)
            additions.append(Change(record, record.game, next((game.age + 1 for game in newer), 0)))
    # Additions come last, because they change the ages.
    return replacements + additions, overtaken


def _is_same(record: RecordFile, game: Game) -> bool:
    """Two games with ids of their own are two, however alike."""
    is_other = record.origin and record.game.id and game.id and record.game.id != game.id
    return (game.running, game.text) == (record.game.running, record.game.text) and not is_other


def _may_have_become(record: RecordFile, game: Game) -> bool:
    """A running game may be past by now, but a bare set-up leads to every past game of the same table."""
    is_known = record.game.length > 1 or (game.id > 0 and game.id == record.game.id)
    return game.running == record.game.running or (record.game.running and is_known)


def _is_its_origin(record: RecordFile, game: Game) -> bool:
    """A running game that was mended elsewhere may have been played on here, and is left alone."""
    origin = record.origin
    if not origin or game.name != record.game.name or (game.running and origin.revision > game.revision):
        return False
    return origin.id in (game.id, game.digest) and _may_have_become(record, game)


def _is_later(record: RecordFile, game: Game, present: Contents) -> bool:
    """An edit is, if the box has not touched the game since it was pulled, or since an earlier edit."""
    pulled, held = record.origin, game.origin
    assert pulled, "without one, a record finds only a game with the same text"
    is_untouched = record.is_edited and held.checksum in (pulled.checksum, *present.edits)
    goes_on = game.running and pulled.revision == held.revision and record.game.text.startswith(game.text)
    return is_untouched or goes_on or pulled.revision > held.revision


def _was_played_on(record: RecordFile, game: Game) -> bool:
    """For a record from before games had ids, or a typed one."""
    if (record.origin and record.origin.revision) or not record.game.running:
        return False
    starts = {record.game.digest, record.origin and record.origin.id}
    is_behind = game.running and record.game.text.startswith(game.text)
    return _may_have_become(record, game) and not is_behind and not starts.isdisjoint(digests_of(game.text))
