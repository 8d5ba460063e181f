"""Regatta's records: their set-up, and the standings."""

from __future__ import annotations

from orrery_rules.core import Refusal
from orrery_rules.events import grammar_of
from orrery_rules.regatta import EVENTS, NAME, State, leader

GRAMMAR = grammar_of(EVENTS)
SET_UP = ("start",)


def check_complete(state: State) -> None:
    if not state.legs:
        raise Refusal("no_course")


def summary(state: State) -> dict[str, object]:
    return {
        "game": NAME,
        "sailed": state.sailed,
        "finished": state.finished,
        "leader": leader(state),
        "points": dict(state.points),
    }
