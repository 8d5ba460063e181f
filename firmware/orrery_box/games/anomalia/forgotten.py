"""A step that comes out of order: the box asks what was meant."""

from __future__ import annotations

from orrery_box.games.anomalia.actions import end_round, take_marker
from orrery_box.games.anomalia.strip import lights
from orrery_box.games.anomalia.widgets import later, marked
from orrery_box.ui.dialogs import Entry, Menu, Page
from orrery_rules.anomalia.state import LAST_ROUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps


def _ask(table: Table, title: str, prompt: str, answers: list[str]) -> Menu:
    possible = [name for name in answers if name != "new_round" or table.state.round < LAST_ROUND]
    return Menu(
        title, [Entry(name, name) for name in possible], prompt=(prompt, table.state.round), guarded=True
    )


def second_reveal(table: Table) -> Steps:
    answer = yield _ask(table, "reveal", "ask_second_reveal", ["new_round", "reveal_was_wrong"])
    if answer == "reveal_was_wrong":
        return later("revealing", "tick_and_resolve", "rereveal")
    yield from end_round(table)
    return later("revealing", "reveal")


def after_reveal(table: Table, action: str, colour: str) -> Steps:
    # A star can change hands after the reveal; an action cannot be bought then.
    answers = (["came_after"] if action == "capture" else []) + ["came_before", "new_round"]
    answer = yield _ask(table, "when", "ask_when", answers)
    if answer == "came_before":
        event = ("late" + action, colour)
        state, notes = table.trial(event)
        yield Page(
            "corrections",
            marked(notes[1:]),
            ok="apply",
            lights=lights(state, table.light_count),
            guarded=True,
        )
        table.play(event)
        table.toast = ("toast_corrected", colour)
        return
    if answer == "new_round":
        yield from end_round(table)
    take_marker(table, action, colour)
