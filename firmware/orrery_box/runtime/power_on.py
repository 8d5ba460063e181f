"""Opens the board's parts and the save."""

from __future__ import annotations

import os
from collections.abc import Callable

import microcontroller
import supervisor

from orrery_box.board_file import BoardFile, DisplayConfig
from orrery_box.drawing.screen import Display
from orrery_box.drivers.st7789_start import connect
from orrery_box.runtime.loader import loader
from orrery_box.runtime.loop import Box
from orrery_box.shell.faults import after_hang
from orrery_box.shell.obstacles import NoStore, flow_for
from orrery_box.storage import Store
from orrery_box.ui.dialogs import Flow
from orrery_box.ui.layout import Layout

_ANCHOR_ITEMS, _MOST_ANCHORS = 60, 400  # Together more than an RP2040 has free.


def assemble(board: BoardFile) -> tuple[Box, Flow | None]:
    """The box, and its first flow if that is not home. The panel resets while the rest is imported."""
    display, wake, layout_class = _open_display(board.DISPLAY)

    from orrery_box.drawing.font import Fonts
    from orrery_box.drawing.screen import Screen
    from orrery_box.drivers.keys import Keys
    from orrery_box.drivers.lights import Lights
    from orrery_box.runtime.loop import Box
    from orrery_box.settings import Settings
    from orrery_box.table import Table

    screen = Screen(display, Fonts(open("/font", "rb")))
    store, obstacle = _open_store()
    wake()
    display.fill(0, 0, display.width, display.height, layout_class.paper)
    keys = Keys(board.KEYS, board.ENCODER)
    lights = Lights(board.LIGHTS["pin"], bool(board.LIGHTS.get("under_keys")))
    table = Table(store, Settings(store), lights, keys)
    box = Box(table, layout_class(screen, keys.cap), board.LIGHTS["count"])
    for part in (box, keys, lights, screen, screen.colouring, screen.fonts, display):
        del type(part).__init__  # There is only one of each, so that code has done its work.
    _anchor_the_heap()
    if obstacle:
        box.navigator.home = obstacle
    elif _has_hung():
        return box, after_hang(table)
    return box, None


def _anchor_the_heap() -> None:
    """The heap grows in parts. CircuitPython frees a part whose only live object is a small one at its very
    start, and then crashes. So the heap is filled once, and its last part keeps a larger object for good."""
    filling: list[object] = [None] * _MOST_ANCHORS
    try:
        for index in range(_MOST_ANCHORS):
            filling[index] = loader.anchor = [0] * _ANCHOR_ITEMS
    except MemoryError:
        pass


def _has_hung() -> bool:
    """Once the watchdog has run, a soft restart after any software reset names it as the reason too."""
    return (
        supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
        and microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
    )


def _open_display(config: DisplayConfig) -> tuple[Display, Callable[[], None], type[Layout]]:
    if config["kind"] == "st7789":
        display, wake = connect(config)
        from orrery_box.ui.colour_layout import ColourLayout

        return display, wake, ColourLayout
    from orrery_box.drivers.oled import Oled
    from orrery_box.ui.mono_layout import MonoLayout

    oled = Oled(config)
    return oled, oled.start, MonoLayout


def _open_store() -> tuple[Store, Flow | None]:
    """The store, or a stand-in and the flow that says what keeps the box from playing."""
    from orrery_box.storage import SaveUnusable, Store

    file = None
    try:
        file = open("/orrery.sav", "r+b")
        store = Store(file, microcontroller.nvm, os.urandom)  # type: ignore[arg-type]
    except (OSError, SaveUnusable) as error:
        return NoStore(), flow_for(error, file)  # type: ignore[return-value]
    store.keep_alive = microcontroller.watchdog.feed  # type: ignore[union-attr]
    return store, None
