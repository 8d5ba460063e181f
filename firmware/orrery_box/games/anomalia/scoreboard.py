"""Home: each player's standing and SP, who would win, and what comes next."""

from __future__ import annotations

from orrery_box.games.anomalia.player_actions import act
from orrery_box.games.anomalia.strip import race_frame
from orrery_box.games.anomalia.the_race import show_race
from orrery_box.games.anomalia.widgets import banner, standing, turning
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Scoreboard, Steps
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.rounds import next_step
from orrery_rules.anomalia.state import State

_RACE = "race"


def home(table: Table[State]) -> Steps:
    state = table.state
    players = state.players
    race = Race(state, estimated=True)
    board = Scoreboard(
        "finished" if state.finished else ("round", state.round),
        [Entry(player.colour, player.points, standing(player), player.colour) for player in players],
        banner(state, race),
        lines=() if state.finished else ("race_legend",),
        corner=None if state.finished else state.era + "_now",
        instruction=None if state.finished else "next_" + next_step(state),
        adjust=lambda seat, amount: ("points", players[seat].colour, amount),
        ok="verdict" if state.finished else "player",
        back=_RACE,
        back_label=None if state.finished else _RACE,
    )
    if race.known and not state.finished:
        line, _ = turning(state, race)
        board.lines, board.lights = (line,), race_frame(state, race, table.light_count)
    answer = yield board
    return show_race if answer == _RACE or state.finished else act
