"""Starting the box anew."""

import time

import microcontroller

from orrery_box.table import Table

_BOUNCE_S = 0.02


def restart(table: Table) -> None:
    """Once the keys are up: the MacroPad's knob is also BOOTSEL, and would start the bootloader."""
    while True:
        microcontroller.watchdog.feed()  # type: ignore[union-attr]
        time.sleep(_BOUNCE_S)
        was_up = not table.keys.down
        while table.keys.next_action():
            pass
        if was_up and not table.keys.down:
            microcontroller.reset()
