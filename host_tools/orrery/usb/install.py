"""Carrying out a plan so that a pulled cable leaves a box that the next run can mend."""

import time
import zlib
from pathlib import Path

from orrery.errors import OrreryError
from orrery.usb import ports
from orrery.usb.drives import DRIVE_IS_MOUNTED, BoardDrive, MountedDrive
from orrery.usb.link import Link
from orrery.usb.plan import MAIN_PROGRAM, Plan
from orrery.usb.progress import progress_bar

_LOOKS_AT_A_MOUNTED_DRIVE = 5


def writable_drive(link: Link, mounted_at: Path | None) -> BoardDrive:
    if mounted_at and not ports.is_drive_of(mounted_at, link.facts.uid):
        raise OrreryError(
            "this is not the drive of that board: its boot_out.txt does not name it", mounted_at
        )
    if link.call("claim_drive"):
        return BoardDrive(link)
    if root := mounted_at or ports.find_drive(link.facts.uid):
        return MountedDrive(link, root)
    raise OrreryError(f"{DRIVE_IS_MOUNTED}; or mount it, and name its folder with --drive")


def carry_out(plan: Plan, drive: BoardDrive, main_program: bytes) -> None:
    """The main program goes first and comes back last, so that old and new modules never run together."""
    drive.link.needs_reset = True
    if MAIN_PROGRAM in plan.sizes_before:
        drive.remove(MAIN_PROGRAM)
    for path in plan.remove:
        drive.remove(path)
    for path in plan.stale_folders:
        drive.remove_folder(path)
    for path in plan.new_folders:
        drive.make_folder(path)
    others = {path: data for path, data in plan.send.items() if path != MAIN_PROGRAM}
    with progress_bar("Sending", sum(map(len, others.values())) + len(main_program)) as advance:
        for files in (others, {MAIN_PROGRAM: main_program}):
            for path, data in files.items():
                drive.write(path, data, advance)
            _verify(drive, files)


def _verify(drive: BoardDrive, files: dict[str, bytes]) -> None:
    wrong = list(files)
    # A computer may take a moment to write what it has been given.
    for look in range(_LOOKS_AT_A_MOUNTED_DRIVE if isinstance(drive, MountedDrive) else 1):
        time.sleep(look * drive.link.timeout / 20)
        wrong = [path for path, found in drive.checksums(wrong).items() if found != zlib.crc32(files[path])]
        if not wrong:
            return
    raise OrreryError(
        f"{wrong[0]} has the wrong checksum on the board; run this again, with another cable if it recurs"
    )
