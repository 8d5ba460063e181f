"""The lights: a group of corruption markers for each team player, in seat order, or the race.

Brightness and position carry the meaning, so that colour only has to say whose group it is.
"""

from orrery_rules.anomalia.race import TEAM, Race
from orrery_rules.anomalia.state import MOST_MARKERS, STO, Player, State, is_locked

WHITE, _DIM_WHITE = 0xFFFFFF, 0x161616
_SP_PER_LIGHT = 5
# A marker, and an empty place. A marker has at most about half the luminance of white, and
# an empty place is just bright enough to survive the lowest brightness.
MARKER, EMPTY = 0, 1
SHADES = {
    "red": (0xFF0000, 0x200000),
    "green": (0x00B010, 0x001600),
    "blue": (0x0028FF, 0x000020),
    "orange": (0xFF4800, 0x200B00),
    "purple": (0xA000F0, 0x160020),
    "yellow": (0xB09000, 0x161600),
}
# The MacroPad's lights lie in rows.
_KEYPAD, _ROW = 12, 3
FRAME_MS = 60


def bright(player: Player) -> int:
    return SHADES[player.colour][MARKER]


def group_size(state: State, count: int) -> int:
    return _ROW if count == _KEYPAD else max(1, min(MOST_MARKERS, count // (len(state.players) - 1)))


def group(player: Player, size: int) -> list[int]:
    """Empty places glow for STO, and are dark for STS."""
    lit, faint = SHADES[player.colour]
    burning = min(player.markers, size)
    shown = [lit] * burning + [faint if player.alignment == STO else 0] * (size - burning)
    if not burning:
        shown[0] = faint
    elif player.markers > size:
        shown[0] = WHITE  # The marker that has no light of its own lies on the first.
    if is_locked(player):
        shown[burning - 1] = WHITE
    return shown


def fitted(frame: list[int], count: int) -> list[int]:
    return (frame + [0] * count)[:count]


def lights(state: State, count: int) -> list[int]:
    if state.finished:
        # The whole strip in the colours of the side that won.
        side = state.team if Race(state).leader == TEAM else [state.anomaly]
        return [bright(side[place * len(side) // count]) for place in range(count)]
    size = group_size(state, count)
    frame: list[int] = []
    for player in state.team:
        frame += group(player, size)
    return fitted(frame, count)


def race_frame(state: State, race: Race, count: int) -> list[int]:
    """A tug of war, the Anomaly from the first light and the team from the last. The leader burns bright."""
    lit, dim = SHADES[state.anomaly.colour]
    lead = race.anomaly_total - race.team_total
    pulled = (abs(lead) + _SP_PER_LIGHT - 1) // _SP_PER_LIGHT
    held = min(max(1, count - 1), (count + 1) // 2 + pulled)
    if lead > 0:
        return [lit] * held + [_DIM_WHITE] * (count - held)
    return [dim] * (count - held) + [WHITE] * held


def bonus_frame(state: State, counted: list[Player], count: int) -> list[int]:
    """The groups of the STS players counted so far burn in the Anomaly's colour."""
    size = group_size(state, count)
    frame: list[int] = []
    for player in state.team:
        frame += [bright(state.anomaly) if player in counted else SHADES[player.colour][EMPTY]] * size
    return fitted(frame, count)


def blinking(off: list[int], on: list[int]) -> list[list[int]]:
    return ([off] * 3 + [on] * 3) * 2
