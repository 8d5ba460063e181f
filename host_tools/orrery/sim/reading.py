"""Reads the words off the screen, by letting the firmware's painters paint its patches once more."""

from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

from orrery.assets.font import ICONS
from orrery.boards import Board
from orrery_box.drawing.font import FIRST_CAP, STAND_IN

_SAME_LINE = 3  # Pixels between the middles of two texts.


@dataclass
class Reading:
    runs: list[tuple[int, int, str]] = field(default_factory=list)  # (middle y, x, words)
    problems: list[str] = field(default_factory=list)


class _WatchedFont:
    def __init__(self, font: Any, cut_short: list[bytes]) -> None:
        self._font, self._cut_short = font, cut_short

    def __getattr__(self, name: str) -> Any:
        return getattr(self._font, name)

    def clip(self, codes: bytes, room: int) -> Any:
        clipped = self._font.clip(codes, room)
        if clipped[0] != codes:
            self._cut_short.append(codes)
        return clipped


class _Pen:
    """Stands in for the screen, and notes what is written on it."""

    replaced = None

    def __init__(self, screen: Any) -> None:
        self.written: list[tuple[int, int, Any, bytes]] = []  # (x, y, font, codes)
        self.cut_short: list[bytes] = []
        self.texts = screen.texts
        self.fonts = SimpleNamespace(
            normal=_WatchedFont(screen.fonts.normal, self.cut_short), large=screen.fonts.large
        )
        self.display = SimpleNamespace(
            pixel=screen.display.pixel, paint=screen.display.paint, fill=_ignore, blit=_ignore
        )

    def write(self, x: int, y: int, font: Any, _: object, *runs: tuple[int, bytes]) -> None:
        for gap, codes in runs:
            if codes:
                self.written.append((x + gap, y, font, codes))
            x += gap + font.width(codes)


class ScreenReader:
    def __init__(self, board: Board, screen: Any) -> None:
        self._screen = screen
        caps = {chr(FIRST_CAP + index): f"[{key.label}]" for index, key in enumerate(board.keys)}
        self._letters = [
            *map(chr, range(STAND_IN)),
            "□",
            *(caps.get(name, name) for name in screen.fonts.letters.decode().replace(" ", "")),
        ]
        self._readings: dict[Any, Reading] = {}
        self._wording: object = None

    def lines(self) -> list[str]:
        lines: list[list[tuple[int, str]]] = []
        last_middle = -99
        for middle, x, words in sorted(run for reading in self._read() for run in reading.runs):
            if middle - last_middle > _SAME_LINE:
                lines.append([])
            lines[-1].append((x, words))
            last_middle = middle
        return ["  ".join(words for _, words in sorted(line)) for line in lines]

    def problems(self) -> list[str]:
        return [problem for reading in self._read() for problem in reading.problems]

    def _read(self) -> list[Reading]:
        wording = (self._screen.texts, self._screen.texts.names)
        known, self._wording = self._readings if self._wording == wording else {}, wording
        self._readings = {patch: known.get(patch) or self._read_patch(*patch) for patch in self._screen.shown}
        return list(self._readings.values())

    def _read_patch(self, area: tuple[int, int, int, int], painting: Any) -> Reading:
        painter, details = painting
        x, y, _, height = area
        if painter.__name__ == "giant_number":
            _, number, *_ = details
            return Reading([(y + height // 2, x, str(number))])
        pen = _Pen(self._screen)
        painter(pen, area, *details)
        reading = Reading()
        for left, top, font, codes in pen.written:
            words = self._decode(codes)
            if min(codes) < 32:
                reading.problems.append(f"a text lacks its values: {words!r}")
            # An icon or a number beside several lines is read first, and not between them.
            is_aside = words in ICONS or (font is pen.fonts.large and painter.__name__ == "centred")
            is_aside = is_aside and height >= 2 * pen.fonts.normal.height
            reading.runs.append((y if is_aside else top + font.height // 2, left, words))
        if not _has_owners_words(details):
            reading.problems += [
                f"this text is cut short: {self._decode(codes)!r}" for codes in pen.cut_short
            ]
        return reading

    def _decode(self, codes: bytes) -> str:
        return "".join(self._letters[code] for code in codes)


def _ignore(*_: object) -> None:
    pass


def _has_owners_words(text: Any) -> bool:
    if not isinstance(text, tuple) or not text:
        return False
    return any(map(str.isalpha, text[1])) if text[0] == "" else any(map(_has_owners_words, text))
