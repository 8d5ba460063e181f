"""Anomalia's game records: the form of each line, and the standings as JSON."""

from __future__ import annotations

from orrery_rules.anomalia import EVENTS, NAME
from orrery_rules.anomalia.names import NAMING, names_after
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.scoring import FINAL_COUNTS
from orrery_rules.anomalia.seating import check_seats
from orrery_rules.anomalia.sources import Sources
from orrery_rules.anomalia.state import State
from orrery_rules.core import Event
from orrery_rules.events import grammar_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

SET_UP = ("seat", "name", "story", "goal")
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
            player.colour: dict(zip(FINAL_COUNTS, player.estimate))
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


class Tally:
    """`sources` has each colour's SP by source, and `rounds` each scored round with who got its point."""

    def __init__(self, moves: Iterable[tuple[Event, State, State]]) -> None:
        sources = Sources()
        self.rounds: list[tuple[int, list[str]]] = []
        self.naming: list[Event] = []
        for event, before, after in moves:
            gainers = sources.add(event, before, after)
            if event[0] in NAMING:
                self.naming.append(event)
            if event[0] == "round":
                self.rounds.append((before.round, gainers))
            elif event[0] == "recolour":
                colours = {then.colour: now.colour for then, now in zip(before.players, after.players)}
                self.rounds = [(number, [colours[old] for old in paid]) for number, paid in self.rounds]
        self.sources = sources.by_colour


def tally(moves: Iterable[tuple[Event, State, State]]) -> dict[str, object]:
    """The part of the JSON that the state alone cannot tell."""
    counted = Tally(moves)
    return {
        "players": {colour: {"name": name} for colour, name in names_after(counted.naming).items()},
        "sources": counted.sources,
        "alignment_points": [{"round": number, "players": gainers} for number, gainers in counted.rounds],
    }
