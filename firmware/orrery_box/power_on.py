"""Opens the board's parts and the save. This module leaves the heap when it has done so."""

from __future__ import annotations

import os

import microcontroller
import supervisor

from orrery_box import names  # noqa: F401  It must come first, while the heap is in one piece.

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_box.board_file import BoardFile, DisplayConfig
    from orrery_box.box import Box
    from orrery_box.drawing.screen import Display
    from orrery_box.storage import Store
    from orrery_box.ui.layout import Layout
    from orrery_box.ui.navigator import Flow


def assemble(board: BoardFile) -> tuple[Box, Flow | None]:
    """The box, and its first flow if that is not home. The panel resets while the rest is imported."""
    display, wake, layout_class = _open_display(board.DISPLAY)

    from orrery_box import modules
    from orrery_box.box import Box
    from orrery_box.controls import Controls
    from orrery_box.drawing.dye import Dye
    from orrery_box.drawing.font import Font
    from orrery_box.drawing.screen import Screen
    from orrery_box.drivers.keys import Keys
    from orrery_box.drivers.lights import Lights
    from orrery_box.housekeeper import Housekeeper
    from orrery_box.idle import Dimmer
    from orrery_box.settings import Settings
    from orrery_box.storage import Store
    from orrery_box.table import Table
    from orrery_box.ui.layout import Layout

    screen = Screen(display, Font(open("/font", "rb")))
    store, obstacle = _open_store()
    wake()
    display.fill(0, 0, display.width, display.height, layout_class.paper)
    modules.unload(__name__)
    keys = Keys(board.KEYS, board.ENCODER)
    table = Table(store, Settings(store), Lights(board.LIGHTS["pin"]), keys)
    box = Box(table, layout_class(screen, keys.cap), board.LIGHTS["count"])
    # There is only ever one of each of these, so the code that made them can leave the heap.
    made_once = (Box, Controls, Housekeeper, Dimmer, Keys, Lights, Layout, Screen, Font, Dye, Store)
    for kind in made_once + (type(display), type(box.layout.hints)):
        kind.__init__ = None  # type: ignore[assignment, method-assign]
    if obstacle:
        box.navigator.home = obstacle
    elif _has_hung():
        from orrery_box.shell import faults

        return box, faults.after_hang(table)
    return box, None


def _has_hung() -> bool:
    """Once the watchdog has run, a soft restart after any software reset names it as the reason too."""
    return (
        supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
        and microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
    )


def _open_display(config: DisplayConfig) -> tuple[Display, Callable[[], None], type[Layout]]:
    if config["kind"] == "st7789":
        from orrery_box import modules
        from orrery_box.drivers import st7789_start

        display, wake = st7789_start.connect(config)
        modules.unload(st7789_start.__name__)
        from orrery_box.ui.colour_layout import ColourLayout

        return display, wake, ColourLayout
    from orrery_box.drivers.oled import Oled
    from orrery_box.ui.mono_layout import MonoLayout

    oled = Oled(config)
    return oled, oled.start, MonoLayout


def _open_store() -> tuple[Store, Flow | None]:
    """The store, or a stand-in and the flow that says what keeps the box from playing."""
    from orrery_box import modules
    from orrery_box.storage import SaveUnusable, Store

    file, resident = None, modules.loaded()
    try:
        file = open("/orrery.sav", "r+b")
        store = Store(file, microcontroller.nvm, os.urandom)  # type: ignore[arg-type]
    except (OSError, SaveUnusable) as error:
        from orrery_box.shell import obstacles

        return obstacles.NoStore(), obstacles.flow_for(error, file)  # type: ignore[return-value]
    store.keep_alive = microcontroller.watchdog.feed  # type: ignore[union-attr]
    modules.unload_all_but(resident)
    return store, None
