"""An entry that comes out of turn: where it matters, the box asks how it is meant."""

from __future__ import annotations

from orrery_box.games.anomalia.resolving import show_changes
from orrery_box.games.anomalia.round_end import end_round
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Steps
from orrery_rules.anomalia.order import NEXT_ROUND, captures_in_doubt, ways
from orrery_rules.anomalia.state import State
from orrery_rules.core import Event


def settle(
    table: Table[State],
    word: str,
    colours: list[str],
    payment: list[Event],
    again: Flow,
    then: Flow | None = None,
) -> Steps:
    """Plays the entry as it is meant. For the next round, this one is ended, and `again` enters it."""
    state = table.state
    meanings = ways(state, word, colours)
    name, events = meanings[0]
    if len(meanings) > 1 or word == "buy" or name == NEXT_ROUND:
        entries = [Entry((name, state.round, state.round + 1), (name, events)) for name, events in meanings]
        is_late = "latereveal" in events[0]
        prompt = "ask_after_growth" if is_late else "ask_when_" + word
        name, events = yield Menu(("round", state.round), entries, prompt=prompt, guarded=True)
    if name == NEXT_ROUND:
        return (yield from end_round(table, then=again))
    if word == "reveal":
        for colour, most in captures_in_doubt(state, events[0]):
            entries = [Entry("before_reveal", 0), Entry("after_reveal", most)]
            entries += [Entry(("some_after", count), count) for count in range(1, most)]
            count = yield Menu(colour, entries, prompt="ask_when_capture", guarded=True)
            events = events + [("earlycapture", colour)] * count
    cells, alignments = table.journal.cells, [player.alignment for player in state.players]
    notes = table.play(*(events + payment))
    if word == "reveal" or alignments != [player.alignment for player in state.players]:
        return lambda table: show_changes(table, word, cells, notes, then)
    table.toast = notes[0]
    return None
