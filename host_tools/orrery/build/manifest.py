"""orrery.json: the list of our files on a drive, by which they are told from anybody else's."""

import json
import posixpath
import zlib
from dataclasses import dataclass

from orrery_box.storage.file.blocks import VERSION as SAVE_VERSION

MANIFEST = "orrery.json"
_VERSION = 1


@dataclass(frozen=True)
class Manifest:
    release: str
    board: str
    checksums: dict[str, int]
    save_version: int = SAVE_VERSION  # The newest that its program opens. The first release names none.

    def encode(self) -> bytes:
        """Grouped by folder, which halves it."""
        folders: dict[str, dict[str, int]] = {}
        for path, checksum in self.checksums.items():
            folders.setdefault(posixpath.dirname(path), {})[posixpath.basename(path)] = checksum
        fields = {"version": _VERSION, "release": self.release, "board": self.board, "folders": folders}
        fields["save_version"] = self.save_version
        return json.dumps(fields, separators=(",", ":"), sort_keys=True).encode()


def read_manifest(data: bytes) -> Manifest | None:
    """None for one that is empty or damaged: then no file counts as ours, which is the safe side."""
    try:
        fields = json.loads(data)
        checksums = {
            posixpath.join(folder, name): int(checksum)
            for folder, files in fields["folders"].items()
            for name, checksum in files.items()
        }
        return Manifest(
            str(fields["release"]), str(fields["board"]), checksums, int(fields.get("save_version", 1))
        )
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        return None


def checksums_of(files: dict[str, bytes]) -> dict[str, int]:
    return {path: zlib.crc32(data) for path, data in files.items()}
