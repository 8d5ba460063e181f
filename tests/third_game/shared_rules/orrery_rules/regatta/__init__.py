"""Regatta, a game of our own: two boats sail a course, and the first at each buoy scores its worth.

The course is the game's attachment: one byte for each leg, its worth.
"""

from __future__ import annotations

from orrery_rules.core import SCORE_LIMIT, Attachment, Event, Note, Refusal, add_score
from orrery_rules.events import Rule, number, word

NAME = "regatta"
# Saves store positions in this list: only ever append.
WORDS = ("start", "buoy", "points", "gull", "tern")
BOATS = ("gull", "tern")
MOST_LEGS = 9


class State:
    def __init__(self, cells: list[int] | None = None, attachment: Attachment | None = None) -> None:
        self.legs, self.sailed, gull, tern = cells or (0, 0, 0, 0)
        self.points = {"gull": gull, "tern": tern}
        self._attachment = attachment

    def cells(self) -> list[int]:
        return [self.legs, self.sailed, self.points["gull"], self.points["tern"]]

    @property
    def finished(self) -> bool:
        return 0 < self.legs == self.sailed

    @property
    def course(self) -> bytes:
        return self._attachment(0, MOST_LEGS) if self._attachment else b""


def leader(state: State) -> str | None:
    gull, tern = state.points["gull"], state.points["tern"]
    return "gull" if gull > tern else "tern" if tern > gull else None


def start(state: State) -> list[Note]:
    if state.legs:
        raise Refusal("under_way")
    if not state.course:
        raise Refusal("no_course")
    state.legs = len(state.course)
    return [("started", state.legs)]


def add_points(state: State, boat: str, amount: int) -> list[Note]:
    state.points[boat] = add_score(state.points[boat], amount)
    return [("scored", boat, amount)]


def round_buoy(state: State, boat: str) -> list[Note]:
    if not state.legs:
        raise Refusal("no_course")
    notes = add_points(state, boat, state.course[state.sailed])
    state.sailed += 1
    return notes


EVENTS = {
    "start": Rule(start),
    "buoy": Rule(round_buoy, word("boat", BOATS)),
    "points": Rule(add_points, word("boat", BOATS), number("points", -SCORE_LIMIT)),
}


def apply(state: State, event: Event) -> list[Note]:
    if state.finished:
        raise Refusal("race_over")
    return EVENTS[event[0]].apply(state, event)
