"""backup.json: what `pull` wrote, so that `restore` can tell what the owner has changed."""

import base64
import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from orrery.backup.contents import NONSENSE, UnusableSave, sound_values
from orrery.errors import OrreryError
from orrery.textfile import read_bytes

INDEX = "backup.json"
FILE_LIMIT = 2**20
_VERSION = 1


@dataclass(frozen=True)
class Index:
    """`checksums` are those of the editable files, and `records` are the oldest first; both by file name."""

    values: dict[str, bytes] = field(default_factory=dict)
    checksums: dict[str, int] = field(default_factory=dict)
    records: dict[str, str] = field(default_factory=dict)


def write_index(folder: Path, index: Index) -> None:
    content = {
        "version": _VERSION,
        "values": {name: _encoded(data) for name, data in index.values.items()},
        "as_written": index.checksums,
        "records": [[name, _encoded(zlib.compress(text.encode()))] for name, text in index.records.items()],
    }
    (folder / INDEX).write_bytes(json.dumps(content, indent=1).encode())


def read_index(folder: Path) -> Index:
    path = folder / INDEX
    if not path.exists():
        return Index()
    with suppress(*NONSENSE, TypeError, AttributeError, RecursionError, zlib.error, UnusableSave):
        content = json.loads(read_bytes(path, FILE_LIMIT))
        if content["version"] > _VERSION:
            raise OrreryError("this backup is from a newer Orrery; install that one", path)
        values = {name: base64.b64decode(text, validate=True) for name, text in content["values"].items()}
        records = {str(name): _record(text) for name, text in content.get("records", ())}
        if sound_values(values) == values:
            return Index(values, dict(content["as_written"]), records)
    raise OrreryError("this file is damaged; delete it to restore the records, deck and settings alone", path)


def checksum(path: Path) -> int:
    return zlib.crc32(read_bytes(path, FILE_LIMIT))


def _encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _record(text: str) -> str:
    return zlib.decompressobj().decompress(base64.b64decode(text, validate=True), FILE_LIMIT).decode()
