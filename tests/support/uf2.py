"""What a board does with a UF2."""

import struct

FLASH_ADDRESS = 0x10000000


def copied_to_the_boot_rom(uf2, flash_size):
    """Flash after the RP2040's boot ROM has taken the file: it erases by block number, not by address."""
    flash, erased = bytearray(b"\x5a" * flash_size), set()
    for at in range(0, len(uf2), 512):
        address, size, number, count = struct.unpack_from("<4I", uf2, at + 12)
        assert (size, number, count) == (256, at // 512, len(uf2) // 512)
        start = address - FLASH_ADDRESS
        if number // 16 not in erased:
            erased.add(number // 16)
            flash[start - start % 4096 : start - start % 4096 + 4096] = b"\xff" * 4096
        page = int.from_bytes(flash[start : start + 256]) & int.from_bytes(uf2[at + 32 : at + 288])
        flash[start : start + 256] = page.to_bytes(256)
    return bytes(flash)
