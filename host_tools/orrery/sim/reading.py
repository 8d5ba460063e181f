"""Reads the words off the screen, by letting the firmware's painters paint its cells once more."""

from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

from orrery.boards import Board
from orrery_box.drawing.font import FIRST_CAP, STAND_IN

_SAME_LINE = 3  # Pixels between the middles of two texts.
_CARD_ICONS = "◉▤▲◆★"


@dataclass
class Reading:
    runs: list[tuple[int, int, str]] = field(default_factory=list)  # (middle y, x, words)
    problems: list[str] = field(default_factory=list)


class _WatchedFace:
    def __init__(self, face: Any, cut_short: list[bytes]) -> None:
        self._face, self._cut_short = face, cut_short

    def __getattr__(self, name: str) -> Any:
        return getattr(self._face, name)

    def clip(self, codes: bytes, room: int) -> Any:
        clipped = self._face.clip(codes, room)
        if clipped[0] != codes:
            self._cut_short.append(codes)
        return clipped


class ScreenReader:
    def __init__(self, board: Board, screen: Any) -> None:
        self._screen = screen
        caps = {chr(FIRST_CAP + index): f"[{key.label}]" for index, key in enumerate(board.keys)}
        self._letters = [
            *map(chr, range(STAND_IN)),
            "□",
            *(caps.get(name, name) for name in screen.font.letters.decode().replace(" ", "")),
        ]
        self._readings: dict[Any, Reading] = {}
        self._texts = None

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
        known = self._readings if self._texts is self._screen.texts else {}
        self._texts = self._screen.texts
        self._readings = {cell: known.get(cell) or self._read_cell(cell) for cell in self._screen.shown}
        return list(self._readings.values())

    def _read_cell(self, cell: tuple[Any, ...]) -> Reading:
        reading = Reading()
        cut_short: list[bytes] = []

        def write(x: int, y: int, face: Any, codes: bytes, *_: int) -> None:
            if min(codes, default=32) < 32:
                reading.problems.append(f"a text lacks its values: {self._decode(codes)!r}")
            if codes:
                words = self._decode(codes)
                # A card's icon is read first, and not between the lines of its text.
                is_icon = face is font.large and words in _CARD_ICONS
                reading.runs.append((cell[2] if is_icon else y + face.height // 2, x, words))

        font, texts = self._screen.font, self._screen.texts
        twin = SimpleNamespace(
            texts=texts,
            write=write,
            columns=bytearray(),
            send=_ignore,
            font=SimpleNamespace(normal=_WatchedFace(font.normal, cut_short), large=font.large),
            display=SimpleNamespace(pixel=self._screen.display.pixel, fill=_ignore, blit=_ignore),
        )
        cell[0](twin, cell)
        if not _has_owners_words(cell):
            reading.problems += [f"this text is cut short: {self._decode(codes)!r}" for codes in cut_short]
        return reading

    def _decode(self, codes: bytes) -> str:
        return "".join(self._letters[code] for code in codes)


def _ignore(*_: object) -> None:
    pass


def _has_owners_words(text: Any) -> bool:
    if not isinstance(text, tuple) or not text:
        return False
    return any(map(str.isalpha, text[1])) if text[0] == "" else any(map(_has_owners_words, text))
