"""Keeps the loop running through any fault."""

from __future__ import annotations

import gc

import microcontroller
import supervisor
from watchdog import WatchDogMode

from orrery_box import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WATCHDOG_S = 8  # The RP2040 cannot wait longer.


def main(board: Any) -> None:
    supervisor.runtime.autoreload = False
    box, first = modules.load("orrery_box.power_on").assemble(board)
    watchdog: Any = microcontroller.watchdog
    watchdog.timeout, watchdog.mode = _WATCHDOG_S, WatchDogMode.RESET
    try:
        while True:
            try:
                box.run(first)
            except Exception as error:
                box.table.stand_up()  # First, because the fault may be a lack of memory.
                from orrery_box.shell import faults

                first = faults.after_crash(box.table, error)
    except KeyboardInterrupt:  # A computer wants to talk to the board.
        watchdog.mode = None
        gc.collect()
        print("Free memory:", gc.mem_free())  # type: ignore[attr-defined]
