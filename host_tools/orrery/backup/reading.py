"""A backup as people leave it: each file is used, or named as unused."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from orrery.backup.contents import Game, game_from, read_contents
from orrery.backup.file_kinds import (
    PULLED_STEM,
    editable_files,
    files_in,
    is_record,
    stands_for,
    words_in_name,
)
from orrery.backup.folder import CRASH_FILE, RAW_FOLDER, record_files
from orrery.backup.images import read_images
from orrery.backup.index import FILE_LIMIT, INDEX, Index, checksum, read_index
from orrery.errors import OrreryError
from orrery.games import RULES
from orrery.games.interface import BackupFile
from orrery.missing_glyphs import check_names_in
from orrery.records import Record, parse_record, read_record
from orrery.records.origin import origin_of, with_origin
from orrery.records.record import ORIGIN, Origin
from orrery.records.stored import as_exported
from orrery.saves import SAVE_NAME
from orrery.textfile import read_lines

_MOST_FILES, _MOST_RECORDS = 1000, 100
_NOT_EDITED = (INDEX, CRASH_FILE, RAW_FOLDER)


@dataclass(frozen=True)
class RecordFile:
    path: Path
    game: Game
    origin: Origin | None

    @property
    def is_edited(self) -> bool:
        return self.origin is not None and self.origin.checksum != self.game.origin.checksum


@dataclass
class Backup:
    """`records` are the oldest first."""

    records: list[RecordFile] = field(default_factory=list)
    values: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def read_backup(path: Path) -> Backup:
    """A folder from `pull`, perhaps edited; any folder of records; or one record."""
    backup, index = Backup(), Index()
    if not path.is_dir():
        if path.suffix.lower() == ".zip":
            raise OrreryError("unpack this first, and name the folder", path)
        if path.name == INDEX or any(stands_for(path, kind) for kind in editable_files()):
            raise OrreryError("only a record is restored by itself; name the folder that holds this", path)
        with suppress(OrreryError):
            index = read_index(path.parent)
        _add_records(backup, path.parent, index, [path])
        return backup
    index, files = read_index(path), files_in(path, _MOST_FILES)
    others = _add_values(backup, index, [file for file in files if file.name not in _NOT_EDITED])
    records = list(filter(is_record, others))
    if len(files) > _MOST_FILES or len(records) > _MOST_RECORDS:
        raise OrreryError(f"a backup has at most {_MOST_RECORDS} records and {_MOST_FILES} files", path)
    if not records and not backup.values and not (path / INDEX).exists():
        example = next((f", such as {file}" for file in files if (file / INDEX).is_file()), "")
        advice = f"name a folder that `pull` wrote{example}"
        advice = "run `orrery pull --data` on it first" if (path / SAVE_NAME).exists() else advice
        raise OrreryError(f"there is no record, deck or setting here; {advice}", path)
    stems = ", ".join(Path(file.file_name).stem for file in editable_files())
    for file in (file for file in others if file not in records):
        backup.notes.append(f"{file} is not used: it is no record (.txt), and none of: {stems}")
    for name in _add_records(backup, path, index, records):
        backup.notes.append(f"{path / name} is gone from the folder, so that game is left out")
    for name in RULES:
        running = [each.path.name for each in backup.records if each.game.running and each.game.name == name]
        if len(running) > 1:
            cause = f"a box runs one game of {name}, and {len(running)} are unfinished ({', '.join(running)})"
            raise OrreryError(f'{cause}; put "past" in the others\' names', path)
    return backup


def _add_values(backup: Backup, index: Index, files: list[Path]) -> list[Path]:
    """A file that was edited or added counts before what `pull` wrote. Gives the other files."""
    backup.values = dict(index.values)
    changed: dict[Path, BackupFile] = {}
    as_pulled: dict[str, Path] = {}
    for kind in editable_files():
        for file in [file for file in files if stands_for(file, kind)]:
            files.remove(file)
            if checksum(file) == index.checksums.get(kind.file_name):
                as_pulled |= dict.fromkeys(kind.names, file)
            else:
                changed[file] = kind
        if kind.file_name in index.checksums and not as_pulled.keys() & kind.names:
            backup.values = {name: data for name, data in backup.values.items() if name not in kind.names}
    sources: dict[str, Path] = {}
    for file, kind in changed.items():
        for name, data in kind.read(file).items():
            if name in sources and backup.values[name] != data:
                cause = f"this and {sources[name].name} both change the {name}; take one out of the folder"
                raise OrreryError(cause, file)
            if name in as_pulled:
                backup.notes.append(f"{as_pulled.pop(name)} is not used: {file.name} takes its place")
            backup.values[name], sources[name] = data, file
    return files


def _add_records(backup: Backup, folder: Path, index: Index, files: list[Path]) -> list[str]:
    """Gives the names of the records that were pulled and are not among the files."""
    stored = _stored_games(backup, folder / RAW_FOLDER)
    pulled = index.records or {name: game.text for name, game in record_files(stored).items()}
    records = [_read_record(file, stored, pulled.get(file.name.lower(), "")) for file in files]
    texts = {record.path.stem.lower(): record.game.text for record in records}
    originals = {record.origin for record in records if not record.is_edited}
    for at, record in enumerate(records):
        if record.is_edited and record.origin in originals:  # A copy beside its original is another game.
            records[at] = RecordFile(record.path, replace(record.game, id=0), None)
    for record in records[:]:
        stem = record.path.stem.lower()
        pulled_stem = PULLED_STEM.search(stem)
        if pulled_stem and pulled_stem[0] != stem and texts.get(pulled_stem[0]) == record.game.text:
            backup.notes.append(f"{record.path} is not used: it is a copy of {pulled_stem[0]}.txt")
            records.remove(record)
    names = [_pulled_name(record, pulled) for record in records]
    # The kinds of game interleave as they did on the box, and a record that was added is new.
    ranks = {name: rank for rank, name in enumerate(pulled)}
    ranked = sorted(zip(records, names, strict=True), key=lambda pair: ranks.get(pair[1], len(ranks)))
    backup.records = [record for record, _ in ranked]
    return [name for name in pulled if name not in names]


def _pulled_name(record: RecordFile, pulled: dict[str, str]) -> str:
    mark = f"\n{ORIGIN} {record.origin.id} " if record.origin else record.game.text
    name = record.path.name.lower()
    return name if name in pulled else next((name for name, text in pulled.items() if mark in text), "")


def _stored_games(backup: Backup, folder: Path) -> list[Game]:
    try:
        images = read_images(folder)
        return read_contents(images).games if images else []
    except OrreryError as error:
        backup.notes.append(f"{folder} is not used, so the games come from their records: {error}")
        return []


def _read_record(file: Path, stored: list[Game], pulled: str) -> RecordFile:
    words = words_in_name(file)
    running = True if "running" in words else False if "past" in words else None
    lines = read_lines(file, FILE_LIMIT)
    # A record that nobody has edited goes back as it was stored, whatever today's rules would make of it.
    for game in stored:
        as_pulled = (with_origin(game.text, game.origin).splitlines(), game.text.splitlines())
        if running in (game.running, None) and lines in as_pulled and game.chain is not None:
            return RecordFile(file, game, game.origin)
    record = read_record(file)
    check_names_in(record)
    record = replace(record, origin=record.origin or origin_by_name(record, pulled))
    return RecordFile(file, game_from(record, running), record.origin)


def origin_by_name(record: Record, pulled: str) -> Origin | None:
    """Before 1.2 a record had no origin. It is the game of its name, if it begins or ends as that did."""
    with suppress(OrreryError):
        old = parse_record(pulled)
        was, now = ([[line.event for line in step] for step in each.steps] for each in (old, record))
        if not old.origin and was[0] == now[0] and (was[1:2] == now[1:2] or was[-1] == now[-1]):
            return origin_of(as_exported(old))
    return None
