"""Anomalia's game records: the form of each line, and the standings as JSON."""

from __future__ import annotations

from orrery_rules.anomalia import EVENTS, NAME
from orrery_rules.anomalia.points import SOURCES
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.seating import check_seats
from orrery_rules.anomalia.state import State
from orrery_rules.anomalia.tally import tally
from orrery_rules.events import grammar_of

__all__ = ["GRAMMAR", "SET_UP", "SOURCES", "check_complete", "summary", "tally"]

SET_UP = ("seat", "story", "goal")

GRAMMAR = grammar_of(EVENTS)
check_complete = check_seats


def _result(race: Race | None) -> dict[str, object]:
    return {
        "anomaly_total": race and race.anomaly_total,
        "team_total": race and race.team_total,
        "leader": race and race.leader,
    }


def summary(state: State) -> dict[str, object]:
    """There is no result until both sides have a seat."""
    has_anomaly = len(state.team) < len(state.players)
    race = Race(state) if has_anomaly and state.team else None
    return {
        "game": NAME,
        "round": state.round,
        "era": state.era,
        "finished": state.finished,
        "anomaly_total": race and race.anomaly_total,
        "team_total": race and race.team_total,
        "leader": race and race.leader,
        "anomaly": state.anomaly.colour if has_anomaly else None,
        "story": state.story,
        "goal": state.goal,
        "estimates": {
            player.colour: dict(zip(("population", "sectors", "goal"), player.estimate))
            for player in state.players
            if player.expected
        },
        "with_estimates": _result(race and Race(state, estimated=True)),
        "players": {
            player.colour: {
                "alignment": player.alignment,
                "markers": player.markers,
                "spirituality": player.spirituality,
                "points": player.points,
            }
            for player in state.players
        },
    }
