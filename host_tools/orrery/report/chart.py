"""The geometry of the charts, in per cent of the plot, so that they stretch and their text does not."""

from dataclasses import dataclass
from functools import partial
from itertools import count
from math import ceil

from orrery.report.result import Totals
from orrery.report.story import Chapter, Period

_MOST_GAPS = 6
_MOST_BANDS = 12
# The two totals at the right edge stay this far apart.
_LABEL_GAP = 8
# So many numbers fit side by side on a phone.
_MOST_NUMBERS = 8
_WIDEST_BAR, _THINNEST_BAR = 8, 0.6


@dataclass(frozen=True)
class Band:
    left: float
    width: float
    period: Period


@dataclass(frozen=True)
class Course:
    """One side's line: its points, the height of its end, and that of the total beside it."""

    points: str
    end: float
    label: float


@dataclass(frozen=True)
class Chart:
    ticks: list[tuple[int, float]]
    bands: list[Band]
    courses: list[Course]


@dataclass(frozen=True)
class Bar:
    number: int
    value: int
    left: float
    middle: float
    top: float
    height: float


@dataclass(frozen=True)
class Trend:
    ticks: list[tuple[int, float]]
    bars: list[Bar]
    bar_width: float
    numbered_every: int

    @property
    def shows_values(self) -> bool:
        return self.numbered_every == 1


def race_chart(start: Totals, chapters: list[Chapter]) -> Chart:
    """Every chapter is equally wide, and holds the steps that moved a total at equal distances."""
    points, bands = [(0.0, start)], []
    width = 100 / max(len(chapters), 1)
    for position, chapter in enumerate(chapters):
        bands.append(Band(round(position * width, 2), round(width, 2), chapter.period))
        moved = [step.totals for step in chapter.steps if step.moved] or [points[-1][1]]
        points += [((position + index / len(moved)) * width, totals) for index, totals in enumerate(moved, 1)]
    if not chapters:
        points.append((100, start))
    ticks = _ticks([total for _, totals in points for total in totals])
    height = partial(_height, ticks)
    ends = [height(total) for total in points[-1][1]]
    courses = [
        Course(" ".join(f"{x:.2f},{height(totals[side])}" for x, totals in points), ends[side], label)
        for side, label in enumerate(_apart(*ends))
    ]
    return Chart(
        [(tick, height(tick)) for tick in ticks], bands if len(bands) <= _MOST_BANDS else [], courses
    )


def trend_chart(values: dict[int, int]) -> Trend:
    """A bar from zero for each game's number. A value of zero is a sliver, so that it shows."""
    ticks = _ticks(list(values.values()))
    room = 100 / len(values)
    width = round(min(0.7 * room, _WIDEST_BAR), 3)
    bars = []
    for position, (number, value) in enumerate(values.items()):
        middle = round((position + 0.5) * room, 3)
        top, bottom = _height(ticks, max(value, 0)), _height(ticks, min(value, 0))
        height = round(max(bottom - top, _THINNEST_BAR), 2)
        bars.append(Bar(number, value, round(middle - width / 2, 3), middle, top, height))
    return Trend(
        [(tick, _height(ticks, tick)) for tick in ticks], bars, width, ceil(len(bars) / _MOST_NUMBERS)
    )


def _height(ticks: range, total: int) -> float:
    return round(100 * (ticks[-1] - total) / (ticks[-1] - ticks[0]), 2)


def _ticks(totals: list[int]) -> range:
    """Round numbers that enclose zero and every total."""
    lowest, highest = min(0, *totals), max(1, *totals)
    steps = (base * 10**power for power in count() for base in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_GAPS >= highest - lowest)
    return range(lowest // step * step, highest + step, step)


def _apart(first: float, second: float) -> tuple[float, float]:
    if abs(first - second) >= _LABEL_GAP:
        return first, second
    middle, shift = (first + second) / 2, _LABEL_GAP / 2 if first <= second else -_LABEL_GAP / 2
    return round(middle - shift, 2), round(middle + shift, 2)
