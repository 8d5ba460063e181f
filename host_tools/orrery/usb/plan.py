"""Working out what must change on a drive for it to hold a build."""

import zlib
from dataclasses import dataclass
from pathlib import PurePosixPath

from orrery.build.manifest import MANIFEST, Manifest
from orrery.errors import OrreryError
from orrery.saves import SAVE_NAME
from orrery.usb.drives import FOLDER, BoardDrive, companion_of

MAIN_PROGRAM = "code.py"
# CircuitPython would run this instead of code.py.
_RIVAL_PROGRAM = "code.txt"
_OUR_PACKAGES = "lib/orrery_"
# macOS gives each new file a companion, which is there until we have removed it.
_COMPANION_SIZE = 4096
_FOLDER_SIZE, _ENTRY_SIZE = 2048, 96
_SAMPLE_PROGRAM = zlib.crc32(b'print("Hello World!")\n')


@dataclass(frozen=True)
class Plan:
    """`send` is in the order of sending. `foreign` are those replaced or removed files that are not ours."""

    send: dict[str, bytes]
    remove: list[str]
    foreign: list[str]
    new_folders: list[str]
    stale_folders: list[str]
    sizes_before: dict[str, int]

    def lacking(self, free_space: int, cluster_size: int) -> int:
        """The bytes by which the drive is too small."""
        old = [self.sizes_before.get(path, 0) for path in [*self.send, *self.remove]]
        new = [*map(len, self.send.values()), *[FOLDER] * len(self.new_folders)]
        needed = space_for(new, cluster_size) + _ENTRY_SIZE * len(self.send.keys() - self.sizes_before.keys())
        return max(0, needed - _in_clusters(old, cluster_size) - free_space) if self.send else 0


def space_for(sizes: list[int], cluster_size: int) -> int:
    """What writing files of these sizes takes. FOLDER stands for a folder."""
    return (
        _in_clusters([_FOLDER_SIZE if size == FOLDER else size for size in sizes], cluster_size)
        + _COMPANION_SIZE
    )


def _in_clusters(sizes: list[int], cluster_size: int) -> int:
    return sum(-(-size // cluster_size) * cluster_size for size in sizes)


def plan_changes(drive: BoardDrive, files: dict[str, bytes], installed: Manifest | None) -> Plan:
    """`files` holds a save only if the drive is to get that one."""
    ours = installed.checksums if installed else {}
    folders = folders_of([*files])
    found = _survey(drive, folders | folders_of([*ours]))
    sizes = {path: size for path, size in found.items() if size != FOLDER}
    if in_the_way := [*(folders & sizes.keys()), *(path for path in files if found.get(path) == FOLDER)]:
        cause = "this is in the way on the board's drive; rename it, and run this again"
        raise OrreryError(cause, in_the_way[0])
    # Python prefers source to .mpy, and the top of the drive to lib.
    sources = [path.removesuffix(".mpy") + ".py" for path in files if path.endswith(".mpy")]
    rivals = {_RIVAL_PROGRAM, *sources, *(path.removeprefix("lib/") for path in sources)}
    stale = {path for path in sizes if path in ours or path in rivals or path.startswith(_OUR_PACKAGES)}
    stale |= sizes.keys() & map(companion_of, [*files, *folders, *stale, SAVE_NAME])
    remove = sorted(stale - files.keys() - {SAVE_NAME})
    checksums = drive.checksums([path for path in [*files, *remove] if path in sizes])
    changed = [path for path, data in files.items() if checksums.get(path) != zlib.crc32(data)]
    foreign = [
        path
        for path in [*changed, *remove]
        if sizes.get(path)
        and checksums[path] not in (ours.get(path), _SAMPLE_PROGRAM, None)
        and _is_theirs(path)
    ]
    # Files that shrink come first, so that the drive is never fuller on the way than at the end.
    order = {SAVE_NAME: -1, MANIFEST: 1, MAIN_PROGRAM: 2}
    changed.sort(key=lambda path: (order.get(path, 0), len(files[path]) > sizes.get(path, 0), path))
    unused = [path for path in found.keys() - sizes.keys() - folders if path.startswith(_OUR_PACKAGES)]
    return Plan(
        {path: files[path] for path in changed},
        remove,
        foreign,
        sorted(folders - found.keys()),
        sorted(unused, reverse=True),
        sizes,
    )


def _is_theirs(path: str) -> bool:
    """In our own packages only source can be somebody's work; the rest is from a build, whole or not."""
    if PurePosixPath(path).name.startswith("._"):
        return False
    return path.endswith(".py") if path.startswith(_OUR_PACKAGES) else path not in (MANIFEST, SAVE_NAME)


def folders_of(paths: list[str]) -> set[str]:
    return {str(folder) for path in paths for folder in PurePosixPath(path).parents} - {"."}


def _survey(drive: BoardDrive, folders: set[str]) -> dict[str, int]:
    """Everything at the top, in those folders and in our packages."""
    found: dict[str, int] = {}
    waiting = [""]
    while waiting:
        for path, size in drive.listing(waiting.pop()).items():
            # FAT ignores letter case: writing code.py would replace a Code.py. Our own names are lower-case.
            name = path.lower() if path.isascii() else path
            found[name] = size
            if size == FOLDER and (name in folders or name.startswith(_OUR_PACKAGES)):
                waiting.append(name)
    return found
