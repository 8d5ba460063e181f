"""Making a drive anew, with other people's files kept.

That closes its gaps. It also gives it the smallest clusters, and a drive from a UF2 has larger ones.
"""

from collections.abc import Iterator

from orrery.build.manifest import checksums_of
from orrery.errors import OrreryError
from orrery.usb.drives import FOLDER, BoardDrive
from orrery.usb.install import verify
from orrery.usb.link import Facts
from orrery.usb.plan import folders_of, space_for
from orrery.usb.progress import progress_bar

# A file's bytes by its path, and None for a folder.
Files = dict[str, bytes | None]

# CircuitPython and the computers' systems make these by themselves.
_MADE_ANEW = (
    "boot_out.txt",
    ".fseventsd",
    ".metadata_never_index",
    ".spotlight-v100",
    ".trashes",
    ".trash-1000",
    "system volume information",
)
# CircuitPython formats a small drive with clusters of one block. The tables come off its size.
_SMALL_DRIVE, _BLOCK, _TABLES = 2 * 2**20, 512, 32 * 1024


def their_files(drive: BoardDrive, ours: set[str]) -> dict[str, int]:
    """The size of everything on the drive that is not among `ours`."""
    return {path: size for path, size in _walk(drive, "") if path.lower() not in ours}


def would_fit(facts: Facts, files: dict[str, bytes], theirs: dict[str, int]) -> bool:
    sizes = [*map(len, files.values()), *[FOLDER] * len(folders_of([*files])), *theirs.values()]
    cluster_size = _BLOCK if facts.drive_size < _SMALL_DRIVE else facts.cluster_size
    return space_for(sizes, cluster_size) <= facts.drive_size - _TABLES


def read_files(drive: BoardDrive, sizes: dict[str, int]) -> Files:
    files: Files = {}
    if not sizes:
        return files
    with progress_bar("Copying other files", sum(max(0, size) for size in sizes.values())) as advance:
        for path, size in sizes.items():
            files[path] = None if size == FOLDER else drive.read(path)
            if size != FOLDER and files[path] is None:
                raise OrreryError(
                    "this file on the board cannot be read; delete it, and run this again to finish", path
                )
            advance(max(0, size))
    return files


def put_back(drive: BoardDrive, files: Files) -> None:
    """Those that are missing or cut short. One that somebody has changed since is left alone."""
    there = {path.lower(): size for path, size in _walk(drive, "")}
    with progress_bar("Returning other files", sum(len(data or b"") for data in files.values())) as advance:
        for path, data in sorted(files.items()):
            size = there.get(path.lower())
            if data is None:
                if size is None:
                    drive.make_folder(path)
            elif size is None or (0 <= size < len(data) and data.startswith(drive.read(path) or b"")):
                drive.write(path, data, advance)
                verify(drive, checksums_of({path: data}))


def _walk(drive: BoardDrive, folder: str) -> Iterator[tuple[str, int]]:
    for path, size in drive.listing(folder).items():
        if path.lower() not in _MADE_ANEW:
            yield path, size
            if size == FOLDER:
                yield from _walk(drive, path)
