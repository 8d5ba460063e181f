"""Carrying out a plan so that a pulled cable leaves a box that the next run can mend."""

from collections.abc import Mapping
from pathlib import Path

from orrery.build.manifest import checksums_of
from orrery.errors import OrreryError
from orrery.usb import ports
from orrery.usb.drives import DRIVE_IS_MOUNTED, BoardDrive, MountedDrive
from orrery.usb.link import Link
from orrery.usb.plan import MAIN_PROGRAM, Plan
from orrery.usb.progress import progress_bar

# In timeouts. macOS 14.0 to 14.3 holds back the directory for up to a minute (CircuitPython issue 8449).
_LONGEST_DELAY = 9


def writable_drive(link: Link, mounted_at: Path | None) -> BoardDrive:
    if mounted_at and not ports.is_drive_of(mounted_at, link.facts.uid):
        raise OrreryError(
            "this is not the drive of that board: its boot_out.txt does not name it", mounted_at
        )

    def look() -> BoardDrive | None:
        if link.call("claim_drive"):
            return BoardDrive(link)
        root = mounted_at or ports.find_drive(link.facts.uid)
        return MountedDrive(link, root) if root else None

    # The computer claims the drive of a board that has just started some seconds before it mounts it.
    if drive := ports.wait_for(look, link.timeout):
        return drive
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
        for files, removed in ((others, plan.remove), ({MAIN_PROGRAM: main_program}, [])):
            for path, data in files.items():
                drive.write(path, data, advance)
            verify(drive, dict.fromkeys(removed) | checksums_of(files))


def verify(drive: BoardDrive, expected: Mapping[str, int | None]) -> None:
    """A file that must be gone has no checksum."""
    wrong = list(expected)

    def has_arrived() -> bool:
        wrong[:] = [path for path, found in drive.checksums(wrong).items() if found != expected[path]]
        return not wrong

    if has_arrived():
        return
    advice = "run this again, with another cable if it recurs"
    if isinstance(drive, MountedDrive):
        print("Waiting for the computer to finish writing; leave the cable in.")
        if ports.wait_for(has_arrived, _LONGEST_DELAY * drive.link.timeout):
            return
        advice = "eject CIRCUITPY, leave the cable in, and run this again"
    fault = "is still" if expected[wrong[0]] is None else "has the wrong checksum"
    raise OrreryError(f"{wrong[0]} {fault} on the board; {advice}")
