"""Plays a simulated box as a person would: it reads the screen, and works nothing but the physical keys."""

import re
from collections.abc import Sequence
from typing import Any

from orrery.assets.catalogue import say
from orrery.assets.phrases import LANGUAGES
from orrery.boards import LOGICAL_KEYS
from orrery.errors import OrreryError
from orrery.sim.box import SimulatedBox
from orrery_box.games import GAMES

_DOWN_MS, _UP_MS = 40, 60
_LONG_MS, _SHIFT_LEAD_MS, _READING_MS = 700, 200, 320
_MOST_PAGES = 300
_ALIKE = str.maketrans("’−–\xa0\u202f", "'--  ")


def _plain(words: str) -> str:
    return " ".join(words.translate(_ALIKE).casefold().split())


class Player:
    def __init__(self, box: SimulatedBox) -> None:
        self.box = box
        self.presses = 0

    def press(self, *keys: str) -> None:
        for key in keys:
            self.hold(key, _DOWN_MS)

    def tap(self, *keys: str) -> None:
        """As fast as a finger's double press, with no time to read."""
        for key in keys:
            self._work(key, _DOWN_MS)

    def hold(self, key: str, ms: int) -> None:
        if key == "ok" and self.box.dialog.guarded:
            self.wait(_READING_MS)
        self._work(key, ms)

    def wait(self, ms: int) -> None:
        self.box.run(ms)

    def shows(self, text: str) -> bool:
        """In any letter case, and across the ends of lines."""
        screen = self.box.screen_text()
        return any(_plain(text) in _plain(lines) for lines in (screen, re.sub("(?<=[-/])\n", "", screen)))

    def expect(self, text: str) -> None:
        if not self.shows(text):
            raise self._failure(f"the screen does not show {text!r}")

    def find(self, text: str) -> None:
        for _ in range(len(self.box.dialog.entries) or _MOST_PAGES):
            if self.shows(text) or not (
                self.box.dialog.entries or getattr(self.box.dialog, "next_start", None)
            ):
                break
            self.press("down")
        self.expect(text)

    def select(self, label: str) -> None:
        position = self._match(label, self._labels())
        if position is None:
            raise self._failure(f"there is no entry {label!r}")
        self._move(position - self.box.dialog.selected, len(self.box.dialog.entries), "up", "down")

    def choose(self, label: str) -> None:
        """An entry, or the ok key's label. A box that still asks for its language gets English first."""
        if hasattr(self.box.dialog, "groups"):
            self._pick_name(label)
            return
        labels = self._labels()
        position = self._match(label, [*labels, self.box.dialog.ok])
        if position is None and labels[:1] == ["language_en"] and not self.box.table.settings["language"]:
            self.choose("English")
            self.choose(label)
            return
        if position != len(labels):
            self.select(label)
        dialog = self.box.dialog
        while getattr(dialog, "has_more", False):
            self.press("ok")
        self.press("ok")

    def set(self, label: str, value: int | str) -> None:
        self.select(label)
        field = self.box.dialog.entries[self.box.dialog.selected]
        if not hasattr(field, "options"):
            raise self._failure(f"{label!r} is not a field of a form")
        self._dial(field, str(value))

    def enter(self, number: int) -> None:
        dialog = self.box.dialog
        if not hasattr(dialog, "stride"):
            raise self._failure("this screen does not ask for one number")
        self._dial(dialog.entries[0], str(number), dialog.stride)
        self.press("ok")

    def _pick_name(self, name: str) -> None:
        picker = self.box.dialog
        while not picker.finished:
            rows = [*picker.groups, (picker.key_for_none, [say("seat_has_no_name")])]
            keys = [key for key, names in rows if _plain(name) in map(_plain, names)]
            if not keys:
                raise self._failure(f"there is no name {name!r}")
            self.press(keys[0])

    def _dial(self, field: Any, value: str, stride: int = 1) -> None:
        if field.value is None:
            self.press("right")
        if field.options:
            is_switch = field.options[0] == ("", "☐")
            position = self._match(value, ("off", "on") if is_switch else field.options)
            if position is None:
                raise self._failure(f"{value!r} is none of this field's options")
            self._move(position - field.value, len(field.options), "left", "right")
            return
        track = field.values or range(field.low, field.high + 1)
        if not re.fullmatch("[-+]?[0-9]{1,6}", value) or int(value) not in track:
            numbers = "a number of its track" if field.values else "a number"
            raise self._failure(f"this takes {numbers} from {field.low} to {field.high}, not {value!r}")
        while distance := track.index(int(value)) - track.index(field.value):
            # A stride that goes too far can still be the shorter way.
            if stride > 1 and 2 * abs(distance) > stride + 1:
                self.press("up" if distance > 0 else "down")
            else:
                self.press("right" if distance > 0 else "left")

    def _move(self, distance: int, round_trip: int, backward: str, forward: str) -> None:
        ahead = distance % round_trip
        self.press(*[forward] * ahead if ahead <= round_trip - ahead else [backward] * (round_trip - ahead))

    def _labels(self) -> list[Any]:
        entries = self.box.dialog.entries
        return [entries[index].label for index in range(len(entries))]

    def _match(self, label: str, texts: Sequence[Any]) -> int | None:
        """A whole label goes before a beginning, and that before a part. English ones always work."""
        settings, wanted = self.box.table.settings, _plain(label)
        # As on the box, a game or a language that it does not know counts as none.
        scope = settings["game"] if settings["game"] in GAMES else "shared"
        wordings = [
            [_plain(say(text, scope, language)) for text in texts]
            for language in ("en", settings["language"] if settings["language"] in LANGUAGES else "en")
        ]
        if names := self.box.loop.screen.texts.names:
            wordings.append([_plain(say(names.get(text, text), scope)) for text in texts])
        for fits in (str.__eq__, str.startswith, str.__contains__):
            for wording in wordings:
                for position, words in enumerate(wording):
                    if fits(words, wanted):
                        return position
        return None

    def _work(self, action: str, ms: int) -> None:
        if action not in LOGICAL_KEYS:
            raise OrreryError(f"there is no key {action!r}; use one of {', '.join(LOGICAL_KEYS)}")
        keys = self.box.board.keys
        gesture, number = next(
            (gesture, number)
            for gesture in ("press", "long", "shifted")
            for number, key in enumerate(keys)
            if getattr(key, gesture) == action
        )
        held = [(number, max(ms, _LONG_MS) if gesture == "long" else ms)]
        if gesture == "shifted":
            held.insert(0, ([key.shift for key in keys].index(True), _SHIFT_LEAD_MS))
        self.presses += 1
        taken = self.box.loop.keys_taken
        try:
            for number, duration in held:
                self.box.contact(number, True)
                self.box.run(duration)
        finally:
            for number, _ in reversed(held):
                self.box.contact(number, False)
        self.box.run(_UP_MS)
        self.presses += max(0, self.box.loop.keys_taken - taken - 1)  # The repeats of a held key.

    def _failure(self, cause: str) -> OrreryError:
        return OrreryError(f"{cause}. It shows: {' | '.join(self.box.screen_text().splitlines())}")
