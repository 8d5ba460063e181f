"""Laying the save in one piece on the drive.

The box rewrites the save's flash sectors in play, and only the save's two ends are padded. At a split it
would share a sector with another file, which a power cut could then destroy.
"""

from orrery.build.manifest import checksums_of
from orrery.saves import SAVE_NAME
from orrery.usb.drives import BoardDrive
from orrery.usb.install import verify
from orrery.usb.plan import MAIN_PROGRAM, space_for
from orrery.usb.progress import progress_bar

# So named that the next run removes one that a pulled cable has left.
_FILLER = "lib/orrery_gap{}"
_ATTEMPTS = 3


def is_split(drive: BoardDrive) -> bool:
    return bool(drive.link.call("is_split", SAVE_NAME))


def clear_the_way(drive: BoardDrive, stale: list[str]) -> None:
    """Removes the save, of which the computer must hold a copy, and before it the program that uses it."""
    drive.link.needs_reset = True
    there = {path.lower() for path in drive.listing()}
    for path in [*sorted(there & {MAIN_PROGRAM, SAVE_NAME}), *stale]:
        drive.remove(path)
    if "lib" not in there:
        drive.make_folder("lib")
    verify(drive, dict.fromkeys(there & {SAVE_NAME}))


def lay_in_one_piece(drive: BoardDrive, save: bytes) -> bool:
    """False if no gap was found, and the drive then has no save.

    Nobody can tell a drive where to put a file. So a copy that came out split stays to fill those gaps,
    and the next has to go elsewhere.
    """
    fillers: list[str] = []
    is_whole = False
    while not is_whole and len(fillers) < _ATTEMPTS and _has_written(drive, save):
        is_whole = not is_split(drive)
        if not is_whole:
            fillers.append(_FILLER.format(len(fillers)))
            drive.rename(SAVE_NAME, fillers[-1])
    for path in fillers:
        drive.remove(path)
    verify(drive, dict.fromkeys(fillers))
    return is_whole


def _has_written(drive: BoardDrive, save: bytes) -> bool:
    if drive.free_space() < space_for([len(save)], drive.link.facts.cluster_size):
        return False
    with progress_bar("Placing the save", len(save)) as advance:
        drive.write(SAVE_NAME, save, advance)
    verify(drive, checksums_of({SAVE_NAME: save}))
    return True
