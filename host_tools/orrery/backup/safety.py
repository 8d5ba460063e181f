"""Copies that `flash` and `restore` keep on the computer before they replace anything."""

from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from orrery.backup.contents import UnusableSave
from orrery.backup.folder import write_backup
from orrery.backup.images import Images


def safety_folder() -> Path:
    return user_data_path("orrery", appauthor=False) / "backups"


def dated_folder(parent: Path, prefix: str) -> Path:
    """A path in that folder that is not taken yet."""
    name = f"{prefix}-{datetime.now():%Y-%m-%d-%H%M}"
    paths = (parent / (f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(path for path in paths if not path.exists())


def keep_save(images: Images) -> Path:
    folder = dated_folder(safety_folder(), "save")
    with suppress(UnusableSave):
        write_backup(folder, images)
    return folder


def keep_files(files: dict[str, bytes]) -> Path:
    folder = dated_folder(safety_folder(), "files")
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder
