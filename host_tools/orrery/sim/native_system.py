"""CircuitPython's modules for the chip, its clock and its drive."""

import errno
import io
import os
import tomllib
import traceback
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, BinaryIO

from orrery.saves import SAVE_NAME
from orrery.sim.hardware import Hardware, Reset

_LONGEST_WATCHDOG_S = 8.3
_MACROPAD_BOOTSEL = "BUTTON"

# The simulator has no heap to weigh. With so little, the loader unloads all that it may after every press.
_FREE_HEAP = 24 * 1024


class Drive:
    def __init__(self, hardware: Hardware, files: dict[str, bytes]) -> None:
        self._hardware, self._files = hardware, files

    def open(self, path: str, mode: str) -> BinaryIO:
        path = path.lstrip("/")
        if mode != "rb" and self._hardware.drive_is_shared:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if path == SAVE_NAME:
            return self._hardware.flash.open(path, mode)
        if mode != "rb":
            raise AssertionError(f"writing {path} could cost the whole drive in a power cut")
        if path not in self._files:
            raise OSError(errno.ENOENT, "No such file/directory")
        return io.BytesIO(self._files[path])

    def listdir(self, folder: str) -> list[str]:
        start = folder.strip("/") + "/"
        return [path.removeprefix(start) for path in self._files if path.startswith(start)]

    def getenv(self, name: str) -> str | None:
        value = tomllib.loads(self._files["settings.toml"].decode()).get(name)
        return None if value is None else str(value)


class _Watchdog:
    timeout = 0.0

    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware

    @property
    def mode(self) -> str | None:
        return None if self._hardware.watchdog_ms is None else "RESET"

    @mode.setter
    def mode(self, mode: str | None) -> None:
        if not 0 < self.timeout <= _LONGEST_WATCHDOG_S:
            raise ValueError("timeout must be <= 8")
        self._hardware.watchdog_ms = round(1000 * self.timeout) if mode else None
        self.feed()

    def feed(self) -> None:
        self._hardware.fed_ms = self._hardware.ms


def system_modules(hardware: Hardware, drive: Drive, on_fault: Callable[[Exception], None]) -> dict[str, Any]:
    def reset() -> None:
        if _MACROPAD_BOOTSEL in hardware.closed:
            raise AssertionError("the knob is down, so the chip would start its bootloader")
        raise Reset("SOFTWARE")

    def switching_off(device: str) -> Callable[[], None]:
        return lambda: hardware.usb_devices.discard(device)

    def address_range(*, start: int, length: int) -> bytearray:
        return hardware.registers.setdefault(start, bytearray(length))

    def remount(path: str, readonly: bool) -> None:
        hardware.drive_is_shared = readonly

    def format_exception(error: Exception) -> list[str]:
        on_fault(error)
        return traceback.format_exception(error)

    return {
        "microcontroller": SimpleNamespace(
            nvm=hardware.flash.nvm,
            watchdog=_Watchdog(hardware),
            reset=reset,
            cpu=SimpleNamespace(reset_reason=hardware.reset_reason),
            ResetReason=SimpleNamespace(SOFTWARE="SOFTWARE", WATCHDOG="WATCHDOG"),
        ),
        "watchdog": SimpleNamespace(WatchDogMode=SimpleNamespace(RESET="RESET")),
        "supervisor": SimpleNamespace(
            ticks_ms=hardware.ticks, runtime=hardware, RunReason=SimpleNamespace(STARTUP="STARTUP")
        ),
        "storage": SimpleNamespace(disable_usb_drive=switching_off("drive"), remount=remount),
        "memorymap": SimpleNamespace(AddressRange=address_range),
        "usb_hid": SimpleNamespace(disable=switching_off("hid")),
        "usb_midi": SimpleNamespace(disable=switching_off("midi")),
        "time": SimpleNamespace(sleep=hardware.sleep),
        "os": SimpleNamespace(urandom=os.urandom, listdir=drive.listdir, getenv=drive.getenv),
        "gc": SimpleNamespace(collect=lambda: None, mem_free=lambda: _FREE_HEAP),
        "traceback": SimpleNamespace(format_exception=format_exception),
        "micropython": SimpleNamespace(const=lambda value: value),
    }
