"""The end of the game, and taking it back."""

from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.state import State
from orrery_rules.core import Note, Refusal
from orrery_rules.events import Rule


def end(state: State) -> list[Note]:
    state.finished = True
    race = Race(state)
    return [(race.leader + "_wins", race.anomaly_total, race.team_total)]


def reopen(state: State) -> list[Note]:
    if not state.finished:
        raise Refusal("not_over")
    state.finished = False
    return [("reopened",)]


EVENTS = {"end": Rule(end), "reopen": Rule(reopen)}
