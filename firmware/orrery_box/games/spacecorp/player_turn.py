"""The player's turn: producing, buying value, and the rarer actions."""

from __future__ import annotations

from orrery_box.games.spacecorp.amounts import ask_amount, enter, profit_moves
from orrery_box.games.spacecorp.bases import tile_label
from orrery_box.games.spacecorp.entries import listed
from orrery_box.games.spacecorp.progress import take_progress
from orrery_box.games.spacecorp.sides import COLOURS
from orrery_box.games.spacecorp.tables.cases import consult
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Field, Flow, Form, Menu, Number, Steps, Text, plain, tick
from orrery_box.ui.flows import flow_of
from orrery_rules.core import Event
from orrery_rules.spacecorp import actions
from orrery_rules.spacecorp.bases import producing_tiles, production_events, untold_production
from orrery_rules.spacecorp.player_turn import MOST_VALUE_BOUGHT, move_distance
from orrery_rules.spacecorp.state import HOLDERS, PLAYER, STARFARERS, State
from orrery_rules.spacecorp.tables import EDGES


def _production(values: list[int]) -> Text:
    value, refineries = values
    return "refineries_line" if refineries > value else ("profit_moved", "player", value + refineries)


def produce(table: Table[State]) -> Asking[None]:
    if any(table.state.tiles):
        return (yield from _produce_with_tiles(table))
    value, refineries = table.state.production
    fields = [Field("p_values", value), Field("refineries", refineries)]
    profit = table.state.profit[PLAYER]
    while table.state.profit[PLAYER] == profit:  # A production that is cancelled leads back to its form.
        value, refineries = yield Form(
            "produce", fields, prompt="ask_produce", result=_production, name="produce"
        )
        if not (value or refineries):
            return
        yield from enter(table, "produce", ("produce", value, refineries))


def _produce_with_tiles(table: Table[State]) -> Asking[None]:
    """It opens on the last production, which one ok pays again."""
    tiles = producing_tiles(table.state)

    def events_for(values: list[int]) -> list[Event]:
        return production_events([tile for tile, on in zip(tiles, values) if on], values[-2], values[-1])

    def total(values: list[int]) -> Text:
        return ("profit_moved", "player", sum(events_for(values)[-1][1:]))

    value, refineries = untold_production(table.state)
    fields = [tick(tile_label(table, tile), tile.is_ticked) for tile in tiles]
    fields += [Field("other_p_values", value), Field("their_refineries", refineries)]
    # Ok confirms on a number, and the tiles lie above it.
    selected = len(tiles) if any([tile.is_ticked for tile in tiles]) else 0
    events = events_for((yield Form("produce", fields, result=total, selected=selected, guarded=True)))
    if any(events[-1][1:]):
        yield from enter(table, "produce", *events)


def buy_value(table: Table[State]) -> Asking[None]:
    question = Number("buy_value", None, 1, MOST_VALUE_BOUGHT, prompt="hint_buy_value")
    question.result = lambda points: profit_moves(table, ("buy", points)) or plain("")
    points = yield question
    yield from enter(table, "buy_value_word", ("buy", points))


def more_actions(table: Table[State]) -> Steps:
    state = table.state
    explore = "ask_explore_star" if state.era == STARFARERS else "ask_explore"
    entries = [
        Entry("explore", flow_of(ask_amount, "player", "explore", explore)),
        Entry("progress", take_progress),
        Entry("edge", flow_of(consult, EDGES, "player", "ask_edge", -99)),
        Entry("first_beyond", _first_beyond, colour=COLOURS.get(HOLDERS[state.beyond])),
    ]
    entries = listed(actions(state, "player"), entries) + [Entry("distance", _distance)]
    chosen: Flow = yield Menu("your_turn", entries)
    return chosen


def _first_beyond(table: Table[State]) -> Asking[None]:
    holders = [Entry(side, side, colour=COLOURS.get(side)) for side in HOLDERS]
    side = yield Menu("first_beyond", holders, prompt="ask_beyond", selected=table.state.beyond or 1)
    if side != HOLDERS[table.state.beyond]:
        table.toast = table.play(("beyond", side))[0]


def _distance(table: Table[State]) -> Asking[None]:
    era = table.state.era
    fields = [Field("gravity_start"), Field("borders"), Field("gravity_end")]

    def distance(values: list[int]) -> tuple[str, int]:
        start, borders, end = values
        return ("distance_is", move_distance(era, start + end, borders))

    prompt = "distance_free" if era == STARFARERS else "distance_take_off"
    yield Form("distance", fields, prompt=prompt, result=distance, ok="done")
