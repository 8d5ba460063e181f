"""An entry that comes out of turn: where it matters, the box asks how it is meant."""

from __future__ import annotations

from orrery_box.ui.dialogs import Asking, Entry, Menu
from orrery_rules.anomalia.order import NEXT_ROUND, captures_in_doubt, ways
from orrery_rules.anomalia.state import State
from orrery_rules.core import Event


def as_meant(state: State, event: Event, amount: int = 0) -> Asking[list[Event]]:
    """The events to play in its place. With none, this round has to be ended first.

    `amount` is the SP that come with it.
    """
    word, meanings = event[0], ways(state, event)
    way = meanings[0]
    if len(meanings) > 1 or word == "buy" or way.name == NEXT_ROUND:
        entries = [Entry((each.name, state.round, state.round + 1), each) for each in meanings]
        prompt = "ask_after_growth" if "latereveal" in way.events[0] else "ask_when_" + word
        corner = ("sp", amount) if amount else None
        way = yield Menu(("round", state.round), entries, corner=corner, prompt=prompt, guarded=True)
    events = [] if way.name == NEXT_ROUND else list(way.events)
    if events and word == "reveal":
        for colour, most in captures_in_doubt(state, events[0]):
            entries = [Entry("before_reveal", 0), Entry("after_reveal", most)]
            entries += [Entry(("some_after", count), count) for count in range(1, most)]
            count = yield Menu(colour, entries, prompt="ask_when_capture", guarded=True)
            events += [("earlycapture", colour)] * count
    return events
