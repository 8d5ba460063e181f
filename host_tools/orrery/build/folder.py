"""Writing a build into a folder that holds nothing else."""

import shutil
import tempfile
import zlib
from pathlib import Path

from orrery.build.manifest import MANIFEST, read_manifest
from orrery.errors import OrreryError
from orrery.saves import SAVE_NAME

# What file managers leave in every folder that they show.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini", ".directory")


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
    if (folder / "boot_out.txt").exists() or (folder.exists() and folder.is_mount()):
        raise OrreryError("this is a board's drive; use `orrery flash`, which keeps its saves", folder)
    manifest = read_manifest((folder / MANIFEST).read_bytes()) if (folder / MANIFEST).is_file() else None
    ours = manifest.checksums if manifest else {}
    for file in folder.rglob("*"):
        path = file.relative_to(folder).as_posix()
        if (
            (file.is_dir() and not file.is_symlink())
            or file.name in _LITTER
            or (manifest and path == MANIFEST)
        ):
            continue
        if path not in ours or zlib.crc32(file.read_bytes()) != ours[path]:
            what = "this save has been played on" if path == SAVE_NAME else "this file is not from a build"
            raise OrreryError(f"{what}, and building would delete it; move it or choose another --out", file)
