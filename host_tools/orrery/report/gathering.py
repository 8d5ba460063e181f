"""From records and backup folders to a season's games, each once and the oldest first."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from orrery.backup.file_kinds import editable_files, files_in, is_record, stands_for
from orrery.backup.index import INDEX, read_index
from orrery.errors import OrreryError
from orrery.records import Record, read_record
from orrery.report.duplicates import Copy, each_once
from orrery.saves import SAVE_NAME

MOST_FILES = 10_000


@dataclass(frozen=True)
class Gathered:
    """`files` is how many records were read."""

    records: list[Record]
    files: int
    notes: list[str]


def gather(sources: Iterable[Path]) -> Gathered:
    """A source is a record, a folder of records such as a backup, or a folder of backups."""
    folders: list[list[Copy]] = []
    notes: list[str] = []
    seen: set[Path] = set()
    for source, listings in _listed(sources):
        is_empty = True
        for listing in listings:
            files = _records_among(listing, notes) if source.is_dir() else listing
            is_empty = is_empty and not files
            files = [file for file in files if file.resolve() not in seen]
            seen.update(file.resolve() for file in files)
            folders.append(_copies(files))
        if is_empty and not (source / INDEX).exists():
            has_save = (source / SAVE_NAME).exists()
            advice = "run `orrery pull --data` on it first" if has_save else "name a folder that `pull` wrote"
            raise OrreryError(f"there is no record here; {advice}", source)
    if not seen:
        raise OrreryError("there is no game in these backups")
    records, unused = each_once(folders)
    return Gathered(records, len(seen), notes + unused)


def _listed(sources: Iterable[Path]) -> list[tuple[Path, list[list[Path]]]]:
    """Each source with the files of each of its folders. Too many are refused before any is read."""
    listed, total = [], 0
    for source in sources:
        if source.suffix.lower() == ".zip" and source.is_file():
            raise OrreryError("unpack this first, and name the folder", source)
        listings = []
        for listing in _listings(source):
            listings.append(listing)
            total += len(listing)
            if total > MOST_FILES:
                raise OrreryError(f"a report reads at most {MOST_FILES:,} files; name fewer", source)
        listed.append((source, listings))
    return listed


def _listings(source: Path) -> Iterator[list[Path]]:
    if not source.is_dir():
        yield [source]
        return
    files = files_in(source, MOST_FILES)
    yield from (files_in(folder, MOST_FILES) for folder in files if (folder / INDEX).is_file())
    yield files


def _records_among(files: list[Path], notes: list[str]) -> list[Path]:
    records = []
    for file in files:
        if is_record(file):
            records.append(file)
        elif file.suffix.lower() == ".txt" and not any(stands_for(file, kind) for kind in editable_files()):
            notes.append(f"{file} is not used: it is no record")
    return records


def _copies(files: list[Path]) -> list[Copy]:
    """The files lie in one folder."""
    records = [read_record(file) for file in files]
    pulled: dict[str, str] = {}
    if any(record.origin is None for record in records):
        with suppress(OrreryError):
            pulled = read_index(files[0].parent).records
    return [
        Copy(record, file, pulled.get(file.name.lower(), ""))
        for file, record in zip(files, records, strict=True)
    ]
