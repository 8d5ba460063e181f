"""A board's keys and gestures as logical keys.

Holds are timed by the events' own stamps, so a busy box reads the same keys as an idle one.
"""

from __future__ import annotations

import board
import keypad

from orrery_box.board_file import KeyConfig
from orrery_box.drawing.font import FIRST_CAP
from orrery_box.drivers.clock import elapsed, now

LONG_MS, REPEAT_AFTER_MS = 600, 400
# A shift key that came down just now is a fast finger, and one that stays down is stuck.
SHIFT_FROM_MS, _SHIFT_UNTIL_MS = 150, 3000
_BOUNCE_MS, _CHATTER_MS = 6, 25
_SLOWEST_REPEAT_MS, _SPEED_UP_MS = 170, 10
_FASTEST_REPEAT_MS = {"left": 60, "right": 60, "up": 130, "down": 130}
_MOST_REPEATS = 150


class Keys:
    time = 0  # Of the latest logical key.
    seen = 0  # A bit for each key that has been pressed, for the self-test.
    down = 0  # A bit for each key that is down.

    def __init__(self, keys: tuple[KeyConfig, ...], encoder: dict[str, str] | None) -> None:
        self.keys = keys
        # Erasing flash stops the scans for 50 ms a sector, so a press may be seen by only one of them.
        # That one must count, and so the debouncing is ours.
        self._pad = keypad.Keys(
            [getattr(board, key["pin"]) for key in keys], value_when_pressed=False, interval=0.002
        )
        self._events = self._pad.events
        self._event: keypad.Event | None = None
        self._ahead: keypad.Event | None = None
        # As if just released, so that a key held since power-on does nothing.
        self._released_at = [now()] * len(keys)
        self._held: KeyConfig | None = None
        self._shift: KeyConfig | None = None
        self._encoder = None
        self._turned = self._shift_at = self._held_at = self._due_ms = self._repeats = 0
        if encoder:
            import rotaryio

            self._encoder = rotaryio.IncrementalEncoder(
                getattr(board, encoder["a"]), getattr(board, encoder["b"])
            )

    def cap(self, action: str) -> str:
        """The keys that make this action, as the font draws them."""
        for gesture in ("press", "long", "shifted"):
            for index, key in enumerate(self.keys):
                if key.get(gesture) == action:
                    cap = chr(FIRST_CAP + index)
                    if gesture == "shifted":
                        return (
                            chr(FIRST_CAP + [bool(key.get("shift")) for key in self.keys].index(True)) + cap
                        )
                    return cap + "…" if gesture == "long" else cap
        raise ValueError(action)

    def let_go(self) -> None:
        """The key that is down does nothing more."""
        self._held = self._shift = None

    def next_action(self) -> str | None:
        while True:
            event = self._event = self._event or self._debounced()
            if not event and self._events.overflowed:  # A release may have been lost.
                self._events.clear()
                self._ahead, self.down = None, 0
                self.let_go()
            self.time = event.timestamp if event else now()
            action = self._held and self._holding(self._held)
            if action:
                return action
            if not event:
                return self._turn(self._encoder.position) if self._encoder else None
            action = self._pressed(event.key_number) if event.pressed else self._released(event.key_number)
            if action:
                return action

    def _debounced(self) -> keypad.Event | None:
        """A press counts at once, and a release when the key has stayed up for a moment."""
        while True:
            event, self._ahead = self._ahead or self._events.get(), None
            if not event or event.pressed:
                return event
            following = self._events.get()
            if elapsed(event.timestamp, following.timestamp if following else now()) >= _BOUNCE_MS:
                self._ahead = following
                return event
            if not following:
                self._ahead = event
                return None
            if following.key_number != event.key_number:
                self._ahead = following
                return event

    def _holding(self, key: KeyConfig) -> str | None:
        if elapsed(self._held_at, self.time) < self._due_ms:
            return None
        action: str = key["press"]
        if _acts_on_release(key):
            self._held = None
            return key.get("long")
        self._repeats += 1
        if action not in _FASTEST_REPEAT_MS or self._repeats > _MOST_REPEATS:
            self._held = None
            return None
        self._due_ms += max(_FASTEST_REPEAT_MS[action], _SLOWEST_REPEAT_MS - _SPEED_UP_MS * self._repeats)
        return action

    def _pressed(self, number: int) -> str | None:
        key = self.keys[number]
        shifted: str | None = key.get("shifted") if self._shift else None
        if shifted and SHIFT_FROM_MS <= elapsed(self._shift_at, self.time) < _SHIFT_UNTIL_MS:
            self._held = None
        elif self._held and _acts_on_release(self._held):  # The fingers overlap: the earlier key goes first.
            return self._tap(self._held)
        else:
            shifted = None
        self._event = None
        self.down |= 1 << number
        if -_CHATTER_MS < elapsed(self._released_at[number], self.time) < _CHATTER_MS:
            return None
        self.seen |= 1 << number
        if shifted:
            return shifted
        self._held, self._held_at, self._repeats = key, self.time, 0
        if key.get("shift"):
            self._shift, self._shift_at = key, self.time
        self._due_ms = LONG_MS if _acts_on_release(key) else REPEAT_AFTER_MS
        return None if _acts_on_release(key) else key["press"]

    def _released(self, number: int) -> str | None:
        key = self.keys[number]
        self._event, self._released_at[number] = None, self.time
        self.down &= ~(1 << number)
        if key is self._shift:
            self._shift = None
        return self._tap(key) if key is self._held else None

    def _tap(self, key: KeyConfig) -> str | None:
        self._held = None
        return key["press"] if _acts_on_release(key) else None

    def _turn(self, position: int) -> str | None:
        if position == self._turned:
            return None
        clockwise = position > self._turned
        self._turned += 1 if clockwise else -1
        return "right" if clockwise else "left"


def _acts_on_release(key: KeyConfig) -> bool:
    return bool(key.get("long") or key.get("shift"))
