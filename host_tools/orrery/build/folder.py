"""Writing a build into a folder that holds nothing else."""

import os
import shutil
import tempfile
import zlib
from pathlib import Path

from orrery.build.manifest import MANIFEST, read_manifest
from orrery.errors import OrreryError
from orrery.saves import SAVE_NAME
from orrery_box.storage import SaveUnusable
from orrery_box.storage.file.blocks import Blocks
from orrery_box.storage.file.catalog import NO_ID, Catalog

# What file managers leave in every folder that they show. macOS adds ._NAME on a FAT or network drive.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini", ".directory")
_WOULD_BE_LOST = "and building would delete it; move it, or choose another --out"


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Replaces an earlier build there, and refuses to replace anything else."""
    folder = folder.resolve()
    _check_replaceable(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Renamed into place, so that a build that is broken off leaves no half folder to be refused next time.
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, folder.name)
        for path, data in files.items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(data)
        if folder.exists():
            shutil.rmtree(folder)
        draft.rename(folder)


def _check_replaceable(folder: Path) -> None:
    if any(place.exists() and not place.is_dir() for place in (folder, *folder.parents)):
        raise OrreryError("a file is in the way of this folder; choose another --out", folder)
    if (folder / "boot_out.txt").exists() or os.path.ismount(folder):
        raise OrreryError("this is a board's drive; use `orrery flash`, which keeps its saves", folder)
    manifest = read_manifest((folder / MANIFEST).read_bytes()) if (folder / MANIFEST).is_file() else None
    ours = manifest.checksums if manifest else {}
    for file in folder.rglob("*"):
        path = file.relative_to(folder).as_posix()
        if (file.is_dir() and not file.is_symlink()) or file.name in _LITTER or file.name.startswith("._"):
            continue
        if path == SAVE_NAME:
            if not _is_unused(file):
                raise OrreryError(f"this save has been in a box, {_WOULD_BE_LOST}", file)
        elif path in ours:
            if zlib.crc32(file.read_bytes()) != ours[path]:
                raise OrreryError(f"this file has been edited, {_WOULD_BE_LOST}", file)
        elif not (manifest and path == MANIFEST):
            raise OrreryError(f"this file is not from a build, {_WOULD_BE_LOST}", file)


def _is_unused(save: Path) -> bool:
    """A box gives its save an id when it first starts."""
    try:
        with save.open("rb") as file:
            return bool(Catalog(Blocks(file)).file_id == NO_ID)
    except SaveUnusable:
        return False
