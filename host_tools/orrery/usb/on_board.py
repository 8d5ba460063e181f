"""What the computer calls on the board. This file is sent there as text, and never imported."""

from __future__ import annotations

import binascii
import gc
import os
import sys

import board
import microcontroller
import storage
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

open_files: list[Any] = []


def facts() -> dict[str, object]:
    gc.collect()
    drive = os.statvfs("/")
    return {
        "board_id": board.board_id,
        "uid": binascii.hexlify(microcontroller.cpu.uid).decode().upper(),
        "version": tuple(sys.implementation.version[:3]),
        "safe_mode": str(supervisor.runtime.safe_mode_reason).split(".")[-1],
        "free_memory": gc.mem_free(),  # type: ignore[attr-defined]
        "cluster_size": drive[0],
        "drive_size": drive[0] * drive[2],
        "free_space": drive[0] * drive[3],
    }


def claim_drive() -> bool:
    try:
        if storage.getmount("/").readonly:
            storage.remount("/", readonly=False)
    except RuntimeError:
        return False
    return True


def bootloader_next() -> None:
    microcontroller.on_next_reset(microcontroller.RunMode.BOOTLOADER)


def listing(folder: str) -> dict[str, int]:
    found = {name: os.stat("/" + folder + name) for name in os.listdir("/" + folder[:-1])}
    return {name: -1 if status[0] & 0x4000 else status[6] for name, status in found.items()}


def heap_to_open(path: str) -> int:
    gc.collect()
    before = gc.mem_free()  # type: ignore[attr-defined]
    with open(path, "rb"):
        return before - gc.mem_free()  # type: ignore[attr-defined, no-any-return]


def is_split(path: str) -> bool:
    """Python cannot read the FAT, but `open` keeps a map of a file's pieces, at 16 bytes of heap for each.

    boot_out.txt is too small to be split.
    """
    return "boot_out.txt" in os.listdir("/") and heap_to_open("/" + path) > heap_to_open("/boot_out.txt")


def checksum(path: str) -> int | None:
    crc = 0
    try:
        with open("/" + path, "rb") as file:
            while chunk := file.read(4096):
                crc = binascii.crc32(chunk, crc)
    except OSError:
        return None
    return crc


def checksums(paths: list[str]) -> list[int | None]:
    return [checksum(path) for path in paths]


def pack(data: bytes) -> list[bytes | int]:
    blocks = [data[at : at + 512] for at in range(0, len(data), 512)]
    return [b[0] if b == b[:1] * 512 else binascii.b2a_base64(b)[:-1] for b in blocks]


def unpack(blocks: list[bytes | int]) -> bytes:
    return b"".join([bytes([b]) * 512 if isinstance(b, int) else binascii.a2b_base64(b) for b in blocks])


def keep_open(path: str, mode: str) -> None:
    open_files.append(open("/" + path, mode))  # noqa: SIM115


def close() -> None:
    open_files.pop().close()


def read(size: int) -> list[bytes | int]:
    return pack(open_files[-1].read(size))


def write(blocks: list[bytes | int]) -> None:
    open_files[-1].write(unpack(blocks))


def patch(parts: list[tuple[int, list[bytes | int]]]) -> None:
    for offset, blocks in parts:
        open_files[-1].seek(offset)
        write(blocks)
    open_files[-1].seek(0)
    open_files[-1].read(512)


def read_nvm() -> list[bytes | int]:
    return pack(bytes(microcontroller.nvm[:4096]))  # type: ignore[index]


def patch_nvm(parts: list[tuple[int, list[bytes | int]]]) -> None:
    for offset, blocks in parts:
        data = unpack(blocks)
        microcontroller.nvm[offset : offset + len(data)] = data  # type: ignore[index]
