"""What the lights play at the big moments: a reveal, and the verdict."""

from __future__ import annotations

from collections.abc import Iterator

from orrery_box.games.anomalia.strip import EMPTY, MARKER, SHADES, fitted, group_size, lights
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.state import Player, State

FRAME_MS = 60
_BLINK = (False,) * 3 + (True,) * 3


def _blinking(off: list[int], on: list[int]) -> Iterator[list[int]]:
    for is_on in _BLINK * 2:
        yield on if is_on else off


def reveal_show(frame: list[int], after: State, moved: list[bool]) -> Iterator[list[int]]:
    """Hostility sweeps along the strip; then each team player who `moved` blinks into their new state."""
    count = len(frame)
    result, size = lights(after, count), group_size(after, count)
    if after.anomaly.played_switch:
        wave = SHADES[after.anomaly.colour][MARKER]
        for front in range(1, count + 1, 1 + count // 20):
            yield [wave] * front + frame[front:]
    for seat, now in enumerate(after.team):
        if moved[seat]:
            start, end = seat * size, (seat + 1) * size
            flash = fitted(frame[:start] + [SHADES[now.colour][MARKER]] * size + frame[end:], count)
            yield from _blinking(fitted(frame[:start] + [0] * size + frame[end:], count), flash)
            frame = result[:end] + frame[end:]
            yield from [frame] * len(_BLINK)


def bonus_frame(state: State, counted: list[Player], count: int) -> list[int]:
    """The groups of the STS players counted so far burn in the Anomaly's colour."""
    size = group_size(state, count)
    frame: list[int] = []
    for player in state.team:
        shade = SHADES[state.anomaly.colour][MARKER] if player in counted else SHADES[player.colour][EMPTY]
        frame += [shade] * size
    return fitted(frame, count)


def verdict_show(state: State, race: Race, count: int) -> Iterator[list[int]]:
    """The 15s one by one, and then the winners."""
    for counted in range(len(race.corrupted)):
        earlier, later = race.corrupted[:counted], race.corrupted[: counted + 1]
        yield from _blinking(bonus_frame(state, earlier, count), bonus_frame(state, later, count))
    yield from _blinking([0] * count, lights(state, count))
