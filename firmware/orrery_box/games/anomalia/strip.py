"""The corruption markers as lights: a group for each team player, in seat order.

Brightness and position carry the meaning, so that colour only has to say whose group it is.
"""

from __future__ import annotations

from orrery_rules.anomalia.race import TEAM, Race
from orrery_rules.anomalia.state import MOST_MARKERS, is_locked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.anomalia.state import Player, State

WHITE = 0xFFFFFF
# A marker, and an empty place. A marker has at most about half the luminance of a lock's white, and
# an empty place is just bright enough to survive the lowest brightness.
SHADES = {
    "red": (0xFF0000, 0x200000),
    "green": (0x00B010, 0x001600),
    "blue": (0x0028FF, 0x000020),
    "orange": (0xFF4800, 0x200B00),
    "purple": (0xA000F0, 0x160020),
    "yellow": (0xB09000, 0x161600),
}
# With fewer than four lights, which of them burn for each count. The highest counts leave a gap.
_SHORT_PATTERNS = {
    3: ("...", "o..", "oo.", "ooo", "o o"),
    2: ("..", "o.", "oo", ".o", " o"),
    1: (".", "o", "o", "o", "o"),
}


def group_size(state: State, count: int) -> int:
    return max(1, min(MOST_MARKERS, count // (len(state.players) - 1)))


def group(player: Player, size: int) -> list[int]:
    lit, empty = SHADES[player.colour]
    if size == MOST_MARKERS:
        shown = [lit] * player.markers + [empty] * (size - player.markers)
    else:
        shown = [(lit, empty, 0)["o. ".index(place)] for place in _SHORT_PATTERNS[size][player.markers]]
    if is_locked(player):
        shown[min(player.markers, size) - 1] = WHITE
    return shown


def fitted(frame: list[int], count: int) -> list[int]:
    return (frame + [0] * count)[:count]


def lights(state: State, count: int) -> list[int]:
    if state.finished:
        return winners(state, count)
    size = group_size(state, count)
    frame: list[int] = []
    for player in state.team:
        frame += group(player, size)
    return fitted(frame, count)


def winners(state: State, count: int) -> list[int]:
    """The whole strip in the colours of the side that won."""
    side = state.team if Race(state).leader == TEAM else [state.anomaly]
    return [SHADES[side[place * len(side) // count].colour][0] for place in range(count)]
