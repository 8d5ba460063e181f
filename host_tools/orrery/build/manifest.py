"""orrery.json: the list of our files on a drive, by which they are told from anybody else's."""

import json
import zlib
from dataclasses import asdict, dataclass

MANIFEST = "orrery.json"
_VERSION = 1


@dataclass(frozen=True)
class Manifest:
    release: str
    board: str
    checksums: dict[str, int]

    def encode(self) -> bytes:
        return json.dumps(
            {"version": _VERSION, **asdict(self)}, separators=(",", ":"), sort_keys=True
        ).encode()


def read_manifest(data: bytes) -> Manifest | None:
    """None for one that is empty or damaged: then no file counts as ours, which is the safe side."""
    try:
        fields = json.loads(data)
        checksums = {str(path): int(checksum) for path, checksum in fields["checksums"].items()}
        return Manifest(str(fields["release"]), str(fields["board"]), checksums)
    except (ValueError, KeyError, TypeError, AttributeError):
        return None


def checksums_of(files: dict[str, bytes]) -> dict[str, int]:
    return {path: zlib.crc32(data) for path, data in files.items()}
