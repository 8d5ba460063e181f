"""The folder that `pull` writes."""

from collections import Counter
from pathlib import Path

from orrery.backup.contents import CRASH, Contents, Game, read_contents
from orrery.backup.file_kinds import editable_files, is_litter
from orrery.backup.images import Images, write_images
from orrery.backup.index import Index, checksum, write_index
from orrery.errors import OrreryError
from orrery.records.origin import with_origin

RAW_FOLDER = "flash"
CRASH_FILE = "crash.log"


def check_is_free(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and all(map(is_litter, folder.iterdir()))):
        raise OrreryError("something is here, and a backup replaces nothing; name a new folder", folder)


def write_backup(folder: Path, images: Images) -> Contents:
    """The images come first, so that even a save that cannot be opened is kept."""
    check_is_free(folder)
    write_images(folder / RAW_FOLDER, images)
    contents = read_contents(images)
    games = record_files(contents.games)
    records = {name: with_origin(game.text, game.origin) for name, game in games.items()}
    for name, text in records.items():
        (folder / name).write_bytes(text.encode())
    values = contents.values
    files = [file for file in editable_files() if any(map(values.get, file.names))]
    for file in files:
        file.write(values, folder / file.file_name)
    if values.get(CRASH):
        (folder / CRASH_FILE).write_bytes(values[CRASH])
    checksums = {file.file_name: checksum(folder / file.file_name) for file in files}
    write_index(folder, Index(values, checksums, records))
    return contents


def record_files(games: list[Game]) -> dict[str, Game]:
    """Each game by its file's name, in the games' order."""
    files = {}
    numbers: Counter[str] = Counter()
    for game in games:
        numbers[game.name] += 1
        files[f"{game.name}-{'running' if game.running else f'past-{numbers[game.name]:02}'}.txt"] = game
    return files
