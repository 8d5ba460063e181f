"""Taking the simulator's data folder into use, so that nothing in it is lost."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from orrery.backup.images import Images, read_images
from orrery.backup.index import INDEX
from orrery.backup.merge import plan_values
from orrery.backup.safety import keep_save
from orrery.errors import OrreryError
from orrery.games import deck_values
from orrery.messages import warn
from orrery.saves import SAVE_NAME

_LOCK_NAME = ".lock"


@contextmanager
def locked(folder: Path | None) -> Iterator[None]:
    """The system holds the lock, not the file, so it ends with the process however that ends."""
    if folder is None:
        yield
        return
    lock = FileLock(folder / _LOCK_NAME, blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        cause = "this folder is in use by a simulator or a restore; close that first, or name another folder"
        raise OrreryError(cause, folder) from None
    except OSError as error:
        raise OrreryError(f"cannot keep the flash here: {error.strerror}", folder) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def data_folder(folder: Path | None, deck: object = None) -> Iterator[None]:
    """For a box that runs on the folder. What `deck` will displace there is first copied, as by `flash`."""
    if folder and (folder / INDEX).exists() and not (folder / SAVE_NAME).exists():
        advice = f"to play on with its games, run `orrery restore {folder} --data DIR`"
        warn(f"{folder} is a backup, so the box starts empty; {advice}")
    with locked(folder):
        images = read_images(folder) if folder and deck is not None else None
        if images:
            _keep_what_is_displaced(images, deck_values(deck))
        yield


def _keep_what_is_displaced(images: Images, values: dict[str, bytes]) -> None:
    change = plan_values(images, values)
    if change and change.displaces:
        # The standard output is the script's.
        print(f"The save as it was is in {keep_save(images)}.", change.in_words, sep="\n", file=sys.stderr)
