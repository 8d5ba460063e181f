"""Keeps the loop running through any fault."""

from __future__ import annotations

import gc
import time

import microcontroller
import supervisor
from watchdog import WatchDogMode

from orrery_box.board_file import BoardFile
from orrery_box.runtime.loader import loader
from orrery_box.runtime.loop import Box
from orrery_box.runtime.power_on import assemble
from orrery_box.shell.faults import after_crash
from orrery_box.ui.dialogs import Flow

_WATCHDOG_S = 8  # The RP2040 cannot wait longer.


def _after_crash(box: Box, error: Exception) -> Flow:
    try:
        # First, because the fault may be a lack of memory.
        box.navigator.close()
        box.table.stand_up()
        loader.unload_all()
        return after_crash(box.table, error)
    except MemoryError:
        if not box.keys_taken:  # A restart would only end here again.
            raise
        while True:  # The watchdog's restart is one that the box notices, and tells of.
            time.sleep(_WATCHDOG_S)


def main(board: BoardFile) -> None:
    supervisor.runtime.autoreload = False
    box, first = assemble(board)
    loader.unload_all()
    watchdog = microcontroller.watchdog
    assert watchdog
    watchdog.timeout, watchdog.mode = _WATCHDOG_S, WatchDogMode.RESET
    try:
        while True:
            try:
                box.run(first)
            except Exception as error:
                first = _after_crash(box, error)
    except KeyboardInterrupt:  # A computer wants to talk to the board.
        watchdog.mode = None
        gc.collect()
        print("Free memory:", gc.mem_free())  # type: ignore[attr-defined]
