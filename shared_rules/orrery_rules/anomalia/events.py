"""From a line of a game record to the subject that declares it."""

from orrery_rules.anomalia import (
    b_sides,
    cards,
    corruption,
    hindsight,
    names,
    points,
    reveal,
    scoring,
    seating,
    story,
    verdict,
    war,
)
from orrery_rules.anomalia.state import PICKING, SEATING, State
from orrery_rules.core import Event, Note, Refusal
from orrery_rules.events import Subjects, declared_in

EVENTS = Subjects(
    declared_in(
        seating,
        names,
        points,
        corruption,
        reveal,
        war,
        cards,
        b_sides,
        hindsight,
        story,
        scoring,
        verdict,
    )
)


def apply(state: State, event: Event) -> list[Note]:
    word, stage = event[0], state.stage
    if state.finished and word != "reopen":
        raise Refusal("game_over")
    if stage == SEATING and word != "seat":
        seating.check_seats(state)
        state.stage = PICKING
    try:
        return EVENTS[word].apply(state, event)
    except Refusal:
        state.stage = stage
        raise
