"""A board's drive, written by the board itself or, while it has the drive mounted, by the computer."""

import base64
import errno
import os
import shutil
import sys
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath

from orrery.errors import OrreryError
from orrery.usb.link import BoardError, Link
from orrery.usb.progress import Advance

FOLDER = -1
DRIVE_IS_MOUNTED = (
    "the computer holds the drive CIRCUITPY, so the board cannot write to it; "
    "eject that drive, leave the cable in, and run this again"
)
DRIVE_IS_FULL = "the board's drive is full"
HOW_TO_MAKE_ROOM = (
    "plug it in again (a box with ok held until it shows Drive mode), delete other files from CIRCUITPY, "
    "empty the trash, and run this again"
)
_CHUNK = 4096
_BLOCK = 512
_CHECKSUMS_A_CALL = 8


def companion_of(path: str) -> str:
    """The file of 4 KB in which macOS keeps its notes on a file or folder of a FAT drive."""
    return str(PurePosixPath(path).with_name(f"._{PurePosixPath(path).name}"))


def pack(data: bytes) -> list[bytes | int]:
    """Each block as base64, or as its one repeated byte: most of a save file is blank."""
    blocks = [data[start : start + _BLOCK] for start in range(0, len(data), _BLOCK)]
    return [block[0] if block == block[:1] * _BLOCK else base64.b64encode(block) for block in blocks]


def unpack(blocks: list[bytes | int]) -> bytes:
    return b"".join(
        bytes([block]) * _BLOCK if isinstance(block, int) else base64.b64decode(block) for block in blocks
    )


class BoardDrive:
    """Paths are relative to the top of the drive."""

    def __init__(self, link: Link) -> None:
        self.link = link

    def listing(self, folder: str = "") -> dict[str, int]:
        """The size of each file in the folder by its path, and FOLDER for each folder."""
        prefix = f"{folder}/" if folder else ""
        return {prefix + name: size for name, size in self.link.call("listing", prefix).items()}

    def free_space(self) -> int:
        return int(self.link.call("facts")["free_space"])

    def checksums(self, paths: list[str]) -> dict[str, int | None]:
        """CRC-32 as the board works it out; None for a file that is missing or unreadable."""
        batches = (paths[at : at + _CHECKSUMS_A_CALL] for at in range(0, len(paths), _CHECKSUMS_A_CALL))
        found = [checksum for batch in batches for checksum in self.link.call("checksums", batch)]
        return dict(zip(paths, found, strict=True))

    def read(self, path: str) -> bytes | None:
        checksum = self.checksums([path])[path]
        if checksum is None:
            return None
        self.link.call("keep_open", path, "rb")
        data = b""
        while blocks := self.link.call("read", 2 * _CHUNK):
            data += unpack(blocks)
        self.link.call("close")
        if zlib.crc32(data) != checksum:
            raise OrreryError("this file changed on its way from the board; try another cable", path)
        return data

    def write(self, path: str, data: bytes, advance: Advance) -> None:
        try:
            self.link.call("keep_open", path, "wb")
            for start in range(0, len(data), _CHUNK):
                chunk = data[start : start + _CHUNK]
                self.link.call("write", pack(chunk))
                advance(len(chunk))
            self.link.call("close")
        except BoardError as error:
            # FatFs answers "denied" when the directory has no room for another name.
            if error.errno in (errno.ENOSPC, errno.EACCES):
                raise OrreryError(f"{DRIVE_IS_FULL}; {HOW_TO_MAKE_ROOM}") from None
            raise

    def make_folder(self, path: str) -> None:
        self.link.call("os.mkdir", f"/{path}")

    def remove(self, path: str) -> None:
        self.link.call("os.remove", f"/{path}")

    def rename(self, path: str, to: str) -> None:
        self.link.call("os.rename", f"/{path}", f"/{to}")

    def remove_folder(self, path: str) -> None:
        self.link.call("os.rmdir", f"/{path}")


class MountedDrive(BoardDrive):
    """Reading still goes through the board: the computer would answer from its cache."""

    def __init__(self, link: Link, root: Path) -> None:
        super().__init__(link)
        self.root = root

    def free_space(self) -> int:
        """The board's own count does not follow what the computer writes."""
        return shutil.disk_usage(self.root).free

    def write(self, path: str, data: bytes, advance: Advance) -> None:
        with (self.root / path).open("wb") as file:
            file.write(data)
            file.flush()
            _push_to_the_drive(file.fileno())
        self.remove(companion_of(path))
        advance(len(data))

    def make_folder(self, path: str) -> None:
        (self.root / path).mkdir(exist_ok=True)
        self.remove(companion_of(path))

    def remove(self, path: str) -> None:
        (self.root / path).unlink(missing_ok=True)

    def rename(self, path: str, to: str) -> None:
        (self.root / path).rename(self.root / to)

    def remove_folder(self, path: str) -> None:
        (self.root / path).rmdir()

    def checksums(self, paths: list[str]) -> dict[str, int | None]:
        if hasattr(os, "sync"):
            os.sync()
        return super().checksums(paths)


def _push_to_the_drive(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync may leave the directory and the FAT in the cache.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
