"""Writing a FAT12 volume.

The FAT libraries stamp the clock into the image and choose the layout themselves. A box needs the same
bytes every time, and every file contiguous and on flash sectors of its own.
"""

import re
import struct
from dataclasses import dataclass, field

from orrery.errors import OrreryError

FLASH_SECTOR = 4096
_BLOCK = 512
_ENTRY = 32
_MOST_CLUSTERS = 4084
_LABEL = b"CIRCUITPY  "
_DATE = (2020 - 1980) << 9 | 1 << 5 | 1
_VOLUME, _FOLDER, _FILE, _LONG_NAME = 0x08, 0x10, 0x20, 0x0F
_LETTERS_AN_ENTRY = 13
# As CircuitPython makes them: they keep Spotlight, the file event log and the trash cans off the drive.
_KEEP_OFF = (".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000")

Tree = dict[str, "Tree | bytes"]


class _NoRoom(Exception):
    pass


def circuitpy_volume(files: dict[str, bytes], size: int) -> bytes:
    return fat_volume(dict.fromkeys(_KEEP_OFF, b"") | files, size)


def fat_volume(files: dict[str, bytes], size: int) -> bytes:
    """The used start of a volume of `size` bytes; what follows it is free space and may hold anything."""
    # With clusters as large as a flash sector, writing one file never erases part of another.
    for cluster_size in (FLASH_SECTOR, 2048, 1024, 512):
        try:
            return _Volume(size, cluster_size).image(_as_tree(files))
        except _NoRoom:
            continue
    raise OrreryError(f"the files do not fit this board's drive of {size // 1024} KB")


def _as_tree(files: dict[str, bytes]) -> Tree:
    root: Tree = {}
    for path, data in sorted(files.items()):
        *folders, name = path.split("/")
        branch = root
        for folder in folders:
            inner = branch.setdefault(folder, {})
            assert isinstance(inner, dict), f"{folder} is both a file and a folder"
            branch = inner
        branch[name] = data
    return root


@dataclass
class _Volume:
    size: int
    cluster_size: int
    links: list[int] = field(default_factory=lambda: [0xFF8, 0xFFF])
    data: bytearray = field(default_factory=bytearray)

    def image(self, tree: Tree) -> bytes:
        fat_size = _round_up((self.size // self.cluster_size + 2) * 3 // 2 + 1, _BLOCK)
        # The root directory takes what is left up to the next flash sector, and 128 entries at least.
        data_start = _round_up(_BLOCK + fat_size + 128 * _ENTRY, FLASH_SECTOR)
        root_size = data_start - _BLOCK - fat_size
        clusters = (self.size - data_start) // self.cluster_size
        root = _entry(_LABEL, _VOLUME, 0, 0) + self._store_contents(tree, 0)
        if not len(self.links) - 2 <= clusters <= _MOST_CLUSTERS or len(root) > root_size:
            raise _NoRoom
        return (
            self._boot_block(fat_size, root_size)
            + self._fat().ljust(fat_size, b"\0")
            + root.ljust(root_size, b"\0")
            + self.data
        )

    def _store_contents(self, tree: Tree, folder: int) -> bytes:
        """Stores everything in the folder that starts at that cluster, and returns the folder's entries."""
        entries = b""
        for number, (name, content) in enumerate(tree.items(), 1):
            short = _short_name(name, number)
            entries += _long_name(name, short)
            if isinstance(content, bytes):
                cluster = self._allocate(len(content))
                self._write(cluster, content)
                entries += _entry(short, _FILE, cluster, len(content))
            else:
                entries += _entry(short, _FOLDER, self._store_folder(content, folder), 0)
        return entries

    def _store_folder(self, tree: Tree, parent: int) -> int:
        cluster = self._allocate(_ENTRY * (2 + sum(1 + len(_name_parts(name)) for name in tree)))
        dots = _entry(b".".ljust(11), _FOLDER, cluster, 0) + _entry(b"..".ljust(11), _FOLDER, parent, 0)
        self._write(cluster, dots + self._store_contents(tree, cluster))
        return cluster

    def _allocate(self, size: int) -> int:
        if not size:
            return 0
        first, size = len(self.links), _round_up(size, self.cluster_size)
        self.links += [*range(first + 1, first + size // self.cluster_size), 0xFFF]
        self.data += bytes(size)
        return first

    def _write(self, cluster: int, content: bytes) -> None:
        start = (cluster - 2) * self.cluster_size
        self.data[start : start + len(content)] = content

    def _fat(self) -> bytes:
        pairs = zip(self.links[0::2], [*self.links[1::2], 0], strict=False)
        return b"".join((low | high << 12).to_bytes(3, "little") for low, high in pairs)

    def _boot_block(self, fat_size: int, root_size: int) -> bytes:
        reserved_blocks, fats, fixed_disk = 1, 1, 0xF8
        block = b"\xeb\x3c\x90MSDOS5.0"
        block += struct.pack("<HBHB", _BLOCK, self.cluster_size // _BLOCK, reserved_blocks, fats)
        block += struct.pack(
            "<HHBH", root_size // _ENTRY, self.size // _BLOCK, fixed_disk, fat_size // _BLOCK
        )
        # One hidden block: CircuitPython makes up a partition table in front of the volume.
        block += struct.pack("<HHII", 63, 255, 1, 0)
        block += b"\x80\0\x29ORRY" + _LABEL + b"FAT12   "
        return block.ljust(_BLOCK - 2, b"\0") + b"\x55\xaa"


def _entry(short_name: bytes, kind: int, cluster: int, size: int) -> bytes:
    return struct.pack("<11sB4xHH4xHHI", short_name, kind, _DATE, _DATE, _DATE, cluster, size)


def _short_name(name: str, number: int) -> bytes:
    """An 8.3 name that its number keeps apart from the others in the folder."""
    stem, _, extension = re.sub("[^A-Z0-9_.]", "_", name.upper().lstrip(".")).partition(".")
    tail = f"~{number}"
    return f"{stem[: 8 - len(tail)] + tail:8}{extension.rpartition('.')[2]:3.3}".encode()


def _name_parts(name: str) -> list[bytes]:
    size, letters = 2 * _LETTERS_AN_ENTRY, name.encode("utf-16-le")
    starts = range(0, len(letters), size)
    return [(letters + b"\0\0")[start : start + size].ljust(size, b"\xff") for start in starts]


def _long_name(name: str, short_name: bytes) -> bytes:
    checksum = 0
    for byte in short_name:
        checksum = ((checksum >> 1 | checksum << 7) + byte) & 0xFF
    parts, entries = _name_parts(name), b""
    for order, part in enumerate(parts, 1):
        mark = order | (0x40 if order == len(parts) else 0)
        entry = struct.pack("<B10sBxB12s2x4s", mark, part[:10], _LONG_NAME, checksum, part[10:22], part[22:])
        entries = entry + entries
    return entries


def _round_up(size: int, unit: int) -> int:
    return -(-size // unit) * unit
