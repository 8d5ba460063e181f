"""The loop: keys go to the open dialog, and the screen and lights follow it."""

from __future__ import annotations

import time

from microcontroller import watchdog

from orrery_box.drawing.screen import Patch
from orrery_box.drivers.clock import elapsed, now
from orrery_box.runtime.controls import Controls
from orrery_box.runtime.foresight import Foresight
from orrery_box.runtime.idle import Dimmer
from orrery_box.runtime.loader import loader
from orrery_box.runtime.navigator import Navigator
from orrery_box.shell import languages, menus
from orrery_box.table import Table
from orrery_box.texts import Texts, scope_of
from orrery_box.ui.dialogs import Flow, Scoreboard
from orrery_box.ui.layout import Layout
from orrery_box.ui.table_view import place as place_table_view

_RUN_ENDS_MS = 2000
_LOAD_AHEAD_AFTER_MS = 150  # Longer than a held key takes to repeat.
_MAKE_ROOM_AFTER_MS = 3000
_TABLE_VIEW_AFTER_MS = 20_000
_WRITING_MODULES = 3  # Those that a write has just come through. Unloaded, they would be read a second time.
_POLL_S = 0.002  # CircuitPython spins through anything shorter.


class Box:
    keys_taken = 0

    def __init__(self, table: Table, layout: Layout, board_lights: int) -> None:
        self.table, self.layout, self.screen = table, layout, layout.screen
        self.keys, self.lights = table.keys, table.lights
        self.navigator = Navigator(table, menus.home)
        self._controls = Controls(self.navigator)
        self._dimmer = Dimmer(table.settings, table.lights, self.screen.display, board_lights)
        self._patches: list[Patch] | None = None
        self._wording: tuple[str, str] | None = None
        self._pressed_at = now()
        self._damage_told = False
        self._foresight = Foresight()
        table.store.free_heap, table.store.lend_heap = self._free_heap, loader.lend_place

    def run(self, first: Flow | None) -> None:
        self._apply_settings()
        self._controls.running = 0
        self._open(first)
        while True:
            watchdog.feed()  # type: ignore[union-attr]
            key = self.keys.next_action()
            if key:
                self._take(key)
            elif self._patches:
                self._show(self._patches)
            else:
                self._rest(now())

    def _open(self, flow: Flow | None) -> None:
        self._controls.open(flow)
        self._place()

    def _take(self, key: str) -> None:
        self._pressed_at = self.keys.time
        self.keys_taken += 1
        self._dimmer.wake()  # A dimmed screen can be read, so the key counts.
        if not self._controls.is_double_press(key, self.keys.time):
            self.table.toast = None
            self.lights.stop()
            self._act(key)

    def _act(self, key: str) -> None:
        self._foresight.begin_press(key, self.navigator.dialog)
        self._controls.press(key)
        self._place()

    def _place(self) -> None:
        """Lays the dialog out at once, but leaves the painting until no key waits."""
        if self.table.settings.changed:
            self._apply_settings()
        if self.table.store.damaged and not self._damage_told:
            self._damage_told = True
            self.navigator.go(menus.notice("save_damaged", "save_damaged_text"))
        dialog = self.navigator.dialog
        names = (self.table.notes.get("names") if dialog.names is None else dialog.names) or None
        if names != self.screen.texts.names:
            self.screen.texts.names = names  # type: ignore[assignment]
            self.layout.forget()
        if isinstance(dialog, Scoreboard):
            dialog.running = self._controls.running
            if self.table.selected_row is not None:
                dialog.selected = self.table.selected_row % len(dialog.entries)
        self._table_view_is_due = isinstance(dialog, Scoreboard) and bool(self.table.settings["table_view"])
        self._loading_is_due = True
        self.navigator.with_room(self._lay_out)
        self._foresight.expect_behind(dialog)

    def _lay_out(self) -> None:
        self._patches = self.layout.place(self.navigator.dialog, self.table.toast)

    def _show(self, patches: list[Patch]) -> None:
        table, dialog = self.table, self.navigator.dialog
        frame = dialog.lights
        if frame is None and table.in_play:
            own = getattr(table.game, "key_lights", None) if self.lights.under_keys else None
            frame = (own or table.game.lights)(table.state, self.lights.count)
        self.lights.show(frame or ())
        self.screen.show(patches)
        self._patches = None
        self.lights.tick(now())
        loader.tidy()  # Now, so that no collection falls into the next press.

    def _rest(self, moment: int) -> None:
        quiet_ms = elapsed(self._pressed_at, moment)
        self.lights.tick(moment)
        self._dimmer.rest(quiet_ms)
        # No local name holds the dialog: the collector would find it on the stack, and keep its code.
        navigator = self.navigator
        has_news = self._controls.work()
        if navigator.dialog.finished:
            self._act("ok")
            self._pressed_at = now()  # A toast gets its full time, however long the work took.
        elif has_news:
            self._place()
            self._place_table_view(quiet_ms)  # At once, or the usual picture would flash up before it.
        elif navigator.dialog.working:
            return
        elif quiet_ms >= _RUN_ENDS_MS and (self._controls.running or self.table.toast):
            self._controls.running, self.table.toast = 0, None
            self._place()
        elif navigator.dialog.is_home and self._log_wants_room(quiet_ms):
            self._open(lambda table: table.store.make_room())
            if quiet_ms < _RUN_ENDS_MS:  # A run of score presses goes on.
                self._pressed_at = now()
        elif quiet_ms >= _TABLE_VIEW_AFTER_MS and self._table_view_is_due:
            self._place_table_view(quiet_ms)
        elif quiet_ms >= _LOAD_AHEAD_AFTER_MS and self._loading_is_due:
            self._loading_is_due = loader.load_ahead()
        else:
            time.sleep(_POLL_S)

    def _log_wants_room(self, quiet_ms: int) -> bool:
        """As a rule that waits for a pause in play. A log that the next step could fill does not."""
        store = self.table.store
        if not self.table.in_play or self.lights.is_animating:
            return False
        return store.wants_room if quiet_ms >= _MAKE_ROOM_AFTER_MS else store.needs_room

    def _free_heap(self) -> None:
        """Writing the file needs whole blocks, and the picture's small tuples lie all over the free heap."""
        self.layout.forget()
        self.layout.start()
        self.screen.texts.recent.clear()
        self.screen.colouring.mixed.clear()
        loader.unload_all(_WRITING_MODULES)

    def _place_table_view(self, quiet_ms: int) -> None:
        if quiet_ms >= _TABLE_VIEW_AFTER_MS and self._table_view_is_due:
            self._table_view_is_due = False
            assert isinstance(self.navigator.dialog, Scoreboard)
            self._patches = place_table_view(self.layout, self.navigator.dialog)

    def _apply_settings(self) -> None:
        settings = self.table.settings
        settings.changed = False
        self._dimmer.set_lights()
        language, game = wording = settings["language"], settings["game"]
        if wording != self._wording:
            self._wording = wording
            self._foresight.code_behind_ok.clear()
            file = open("/texts/" + (language if language in languages() else "en"), "rb")
            self.screen.texts = texts = Texts(file, self.screen.fonts.encode)
            texts.scope = scope_of(game)
            self.layout.forget()
