"""The reveal: who played Switch."""

from __future__ import annotations

from orrery_box.games.anomalia.doubts import settle
from orrery_box.games.anomalia.resolving import show_changes
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Flow, Form, Steps, tick
from orrery_rules.anomalia.reveal import is_in_turn
from orrery_rules.anomalia.state import State


def _who_switched(state: State) -> Asking[list[str]]:
    fields = [
        tick("anomaly" if player.is_anomaly else player.colour, colour=player.colour)
        for player in state.players
    ]
    ticks = yield Form(
        ("round", state.round),
        fields,
        corner=state.era + "_now",
        prompt="who_switched",
        ok="reveal",
        guarded=True,
    )
    return [player.colour for player, ticked in zip(state.players, ticks) if ticked]


def reveal(table: Table[State], then: Flow | None = None) -> Steps:
    colours = yield from _who_switched(table.state)
    if is_in_turn(table.state, colours):
        return _resolve(table, colours, then)
    return (
        yield from settle(table, "reveal", colours, [], lambda table: _resolve(table, colours, then), then)
    )


def _resolve(table: Table[State], colours: list[str], then: Flow | None) -> Flow:
    cells = table.journal.cells
    notes = table.play(("reveal",) + tuple(colours))
    return lambda table: show_changes(table, "reveal", cells, notes, then)
