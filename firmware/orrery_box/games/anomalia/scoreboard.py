"""Home: each player's standing and SP, who would win, and what comes next."""

from __future__ import annotations

from orrery_box.games.anomalia.player_actions import act
from orrery_box.games.anomalia.strip import race_frame
from orrery_box.games.anomalia.the_race import show_race
from orrery_box.games.anomalia.widgets import banner, standing, turning
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Scoreboard, Steps, plain
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.rounds import phase
from orrery_rules.anomalia.state import LIGHT, State

_RACE = "race"
_SUN, _MOON = plain("☀"), plain("☾")


def home(table: Table[State]) -> Steps:
    state = table.state
    players = state.players
    race = Race(state, estimated=True)
    board = Scoreboard(
        "finished" if state.finished else ("round", state.round),
        [Entry(player.colour, player.points, standing(player), player.colour) for player in players],
        banner(state, race),
        corner=None if state.finished else state.era + "_now",
        instruction=None if state.finished else "in_phase_" + phase(state),
        adjust=lambda seat, amount: ("points", players[seat].colour, amount),
        ok="verdict" if state.finished else "player",
        back=_RACE,
        back_label=None if state.finished else _RACE,
    )
    if not state.finished:
        board.in_short = (state.round, _SUN if state.era == LIGHT else _MOON)
        if race.known:
            line, _ = turning(state, race)
            board.lines = (line, ("estimated_for", race.known, len(players)))
            board.lights = race_frame(state, race, table.light_count)
        else:
            board.lines = (("bonus_included", race.bonus), "final_is_to_come")[not race.bonus :]
    answer = yield board
    return show_race if answer == _RACE or state.finished else act
