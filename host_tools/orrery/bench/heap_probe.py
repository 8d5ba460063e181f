"""Runs on the chip before code.py, and prints the free heap at the moments when most of it is in use."""

from __future__ import annotations

import gc

from orrery_box import power_on
from orrery_box.box import Box
from orrery_box.drivers.st7789 import St7789

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_show, _end_picture = Box._show, St7789.show


def _report(moment: str) -> None:
    gc.collect()
    print("heap", moment, gc.mem_free())  # type: ignore[attr-defined]


def _probed_show(*arguments: Any) -> None:
    _show(*arguments)
    _report("shown")


def _probed_end_of_picture(display: St7789) -> None:
    _report("painting")  # The cells of the old screen and of the new one are both held.
    _end_picture(display)


class _ProbedFile:
    def __init__(self, path: str, mode: str) -> None:
        self._file = open(path, mode)  # noqa: SIM115

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def write(self, data: bytes) -> int:
        _report("saving")
        return self._file.write(data)


def _probed_open(path: str, mode: str) -> Any:
    return (_ProbedFile if path == "/orrery.sav" else open)(path, mode)


Box._show, St7789.show = _probed_show, _probed_end_of_picture  # type: ignore[method-assign, assignment]
power_on.open = _probed_open  # type: ignore[attr-defined]
del power_on
