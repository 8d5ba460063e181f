"""Checks a new box's wiring: the screen, the lights, and every key."""

from __future__ import annotations

from orrery_box.drawing.font import FIRST_CAP
from orrery_box.drivers.clock import elapsed, now
from orrery_box.drivers.keys import Keys
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Page, Steps, plain

_GIVE_UP_MS = 8000


class _KeyTest(Page):
    """Takes every key until all have been pressed, or no new one has come for a while."""

    takes_all_keys = True

    def __init__(self, keys: Keys) -> None:
        Page.__init__(self, "keys", ())
        self._keys = keys
        keys.seen = 0
        self._note_keys()

    def work(self) -> bool:
        if not self.takes_all_keys:
            return False
        if self._keys.seen != self._seen:
            self._note_keys()
        elif elapsed(self._since, now()) > _GIVE_UP_MS:
            self.paragraphs, self.takes_all_keys = ("keys_silent", self.paragraphs[1]), False
        else:
            return False
        return True

    def _note_keys(self) -> None:
        self._seen, self._since = self._keys.seen, now()
        caps = [
            chr(FIRST_CAP + index) for index in range(len(self._keys.keys)) if not self._seen >> index & 1
        ]
        self.paragraphs = ("keys_press_each", plain(" ".join(caps))) if caps else ("keys_all_work",)
        if not caps:
            self.takes_all_keys = False
            self._keys.let_go()


def self_test(table: Table) -> Steps:
    bars = [Entry("test_" + colour, colour=colour) for colour in ("red", "green", "blue")]
    yield Page("screen", bars, prompt="screen_test", ok="next")
    count = table.light_count
    frame = [0xFF0000, 0x00FF00, 0x0000FF] + [0x808080] * count
    yield Page("lights", (("lights_test", count),), lights=frame, ok="next")
    yield _KeyTest(table.keys)
    return None
