"""The rarer things of the player's turn."""

from __future__ import annotations

from orrery_box.games.spacecorp.cases import ask_amount, consult
from orrery_box.games.spacecorp.progress import take_progress
from orrery_box.games.spacecorp.shared import COLOURS
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Field, Flow, Form, Menu, Steps
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.profit import move_distance
from orrery_rules.spacecorp.state import HOLDERS, MARINERS, STARFARERS
from orrery_rules.spacecorp.tables import EDGES


def more_actions(table: Table[State]) -> Steps:
    state = table.state
    explore = "ask_explore_star" if state.era == STARFARERS else "ask_explore"
    entries = [Entry("explore", ask_amount("player", "explore", explore))]
    if state.era != MARINERS:
        entries.append(Entry("progress", take_progress))
    entries.append(Entry("edge", consult(EDGES, "player", "ask_edge", -99)))
    if state.era != STARFARERS:
        entries.append(Entry("first_beyond", _first_beyond, colour=COLOURS.get(HOLDERS[state.beyond])))
    chosen: Flow = yield Menu("your_turn", entries + [Entry("distance", _distance)])
    return chosen


def _first_beyond(table: Table[State]) -> Steps:
    holders = [Entry(side, side, colour=COLOURS.get(side)) for side in HOLDERS]
    side = yield Menu("first_beyond", holders, prompt="ask_beyond", selected=table.state.beyond or 1)
    if side != HOLDERS[table.state.beyond]:
        table.toast = table.play(("beyond", side))[0]
    return None


def _distance(table: Table[State]) -> Steps:
    era = table.state.era
    fields = [Field("gravity_start"), Field("borders"), Field("gravity_end")]

    def distance(values: list[int]) -> tuple[str, int]:
        start, borders, end = values
        return ("distance_is", move_distance(era, start + end, borders))

    prompt = "distance_free" if era == STARFARERS else "distance_take_off"
    yield Form("distance", fields, prompt=prompt, result=distance, ok="done")
    return None
