"""Texts by id, read from a language's packed file when they are shown.

The file holds the offsets of its buckets, the offsets of its tokens' letters, those letters, and the buckets.
A bucket is a row of records: a zero, the key of an id, a scope, and the template as tokens. In a template,
PLACEHOLDER stands on both sides of each placeholder.
"""

from __future__ import annotations

from array import array
from binascii import crc32

from orrery_box.games import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any, BinaryIO

BUCKETS, TOKENS = 512, 256
SHARED_SCOPE = b"\x01"
_FIRST_GAME_SCOPE = 2
PLACEHOLDER, NEXT_FORM = b"\x1e", b"\x1f"
_KEY_AND_SCOPE_SIZE = 5
_MOST_RECENT, _LONGEST_RECENT = 36, 32
# A placeholder is its value's position in the text (1 for the first), its style, and any plural forms.
# French counts 0 as one.
_POSITION, _STYLE, _FORMS = range(3)
AS_IT_IS, NEVER_A_NAME, SIGNED, PLURAL, PLURAL_FROM_TWO = b"=!+12"


def scope_of(game: str) -> bytes:
    return bytes((_FIRST_GAME_SCOPE + GAMES.index(game),)) if game in GAMES else SHARED_SCOPE


def locate(text_id: str) -> tuple[int, bytes]:
    """An id's bucket and key. The build refuses two ids that share both."""
    checksum = crc32(text_id.encode()).to_bytes(4, "little")
    return (checksum[0] | checksum[1] << 8) % BUCKETS, bytes(
        (0, checksum[1] | 1, checksum[2] | 1, checksum[3] | 1)
    )


class Texts:
    scope = SHARED_SCOPE
    # What is shown for these ids, the colours of players with names. `(id,)` is still the id's own text.
    names: Mapping[str, Any] | None = None

    def __init__(self, file: BinaryIO, encode: Callable[[str], bytes]) -> None:
        self._file, self._encode = file, encode
        self._span = array("H", (0, 0))
        file.seek(2 * BUCKETS + 2)
        self._starts = array("H", file.read(2 * TOKENS + 2))
        self._letters = memoryview(file.read(self._starts[TOKENS]))
        self._spelt = bytearray()
        self.recent: dict[str, bytes] = {}

    def render(self, text: Any) -> bytes:
        if isinstance(text, int):
            return b"%d" % text  # A new str would be looked up among all the names in the heap.
        if isinstance(text, str):
            return (
                self.render(self.names[text]) if self.names and text in self.names else self._template(text)
            )
        if isinstance(text, bytes):
            return text
        text_id = text[0]
        if text_id == "":
            return self._encode(text[1])
        if text_id == " ":
            return b" ".join([part for part in map(self.render, text[1:]) if part])
        parts = self._template(text_id).split(PLACEHOLDER)
        for index in range(1, len(parts), 2):
            placeholder = parts[index]
            value, style = text[placeholder[_POSITION]], placeholder[_STYLE]
            if style == AS_IT_IS:
                parts[index] = self.render(value)
            elif style == NEVER_A_NAME:
                parts[index] = self._template(value)
            elif style == SIGNED:
                parts[index] = (b"+" if value > 0 else b"") + self.render(value)
            else:
                many = abs(value) > 1 or (value == 0 and style == PLURAL)
                parts[index] = placeholder[_FORMS:].split(NEXT_FORM)[many]
        return b"".join(parts)

    def _template(self, text_id: str) -> bytes:
        """The short ones of the last few screens are kept: home and the menu come again and again."""
        template = self.recent.get(text_id)
        if template is None:
            template = self._read(text_id)
            if len(self.recent) == _MOST_RECENT:
                self.recent.clear()
            if len(template) < _LONGEST_RECENT:
                self.recent[text_id] = template
        return template

    def _read(self, text_id: str) -> bytes:
        number, key = locate(text_id)
        file = self._file
        file.seek(2 * number)
        file.readinto(self._span)  # type: ignore[attr-defined]
        start, end = self._span
        file.seek(start)
        bucket = file.read(end - start)
        start = bucket.find(key + self.scope)
        if start < 0:
            start = bucket.find(key + SHARED_SCOPE)
        if start < 0:
            return self.unknown(text_id)
        letters, starts, spelt = self._letters, self._starts, self._spelt
        spelt[:] = b""
        for token in memoryview(bucket)[start + _KEY_AND_SCOPE_SIZE :]:
            if not token:
                break
            spelt += letters[starts[token] : starts[token + 1]]
        return bytes(spelt)

    def unknown(self, text_id: str) -> bytes:
        """A word from a typed record, such as a source of points, is shown as it was typed."""
        return self._encode(text_id)
