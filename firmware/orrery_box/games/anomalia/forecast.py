"""The result as it would be now: on the lights, and what would turn it."""

from __future__ import annotations

from orrery_box.games.anomalia.strip import SHADES, WHITE
from orrery_box.games.anomalia.widgets import names
from orrery_box.table import Table
from orrery_box.ui.dialogs import Scoreboard, Text
from orrery_rules.anomalia.race import TEAM, Race
from orrery_rules.anomalia.state import State
from orrery_rules.anomalia.turning import turning_point

_SP_PER_LIGHT = 5
_DIM_WHITE = 0x161616


def turning(state: State, race: Race) -> tuple[Text, Text]:
    """What would turn the game: for one line, and as a sentence."""
    players, lead = turning_point(state, race)
    side = "anomaly" if race.leader == TEAM else TEAM
    if not players:
        return (side + "_lacks", race.needed), (side + "_lacks", race.needed)
    who = players[0].colour if len(players) == 1 else len(players)
    line = (side + "_turn_line", who, lead)
    return line, (side + "_turn" if lead else "team_ties", names(players), lead)


def race_frame(state: State, race: Race, count: int) -> list[int]:
    """A tug of war, the Anomaly from the first light and the team from the last. The leader burns bright."""
    lit, dim = SHADES[state.anomaly.colour]
    lead = race.anomaly_total - race.team_total
    pulled = (abs(lead) + _SP_PER_LIGHT - 1) // _SP_PER_LIGHT
    held = min(max(1, count - 1), (count + 1) // 2 + pulled)
    if lead > 0:
        return [lit] * held + [_DIM_WHITE] * (count - held)
    return [dim] * (count - held) + [WHITE] * held


def forecast(table: Table[State], board: Scoreboard, race: Race) -> None:
    """Puts both on the scoreboard."""
    line, _ = turning(table.state, race)
    board.lines, board.lights = (line,), race_frame(table.state, race, table.light_count)
