"""Anomalia's game records: the form of each line, and the standings as JSON."""

from __future__ import annotations

from orrery_rules.anomalia import EVENTS, NAME
from orrery_rules.anomalia.names import NAMING, names_after
from orrery_rules.anomalia.race import POINTS_PER_SECTOR, Race
from orrery_rules.anomalia.scoring import FINAL_COUNTS
from orrery_rules.anomalia.seating import check_seats
from orrery_rules.anomalia.state import Player, State
from orrery_rules.core import Event
from orrery_rules.events import grammar_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

SET_UP = ("seat", "name", "story", "goal")
GRAMMAR = grammar_of(EVENTS)
check_complete = check_seats
# SP that came by the scoreboard's keys, or by a `points` line without a source.
OTHER = "other"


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


def _final_parts(player: Player) -> tuple[int, int, int]:
    population, sectors, goal = player.final
    return population, POINTS_PER_SECTOR * sectors, goal


def _gains(event: Event, before: Player, after: Player) -> list[tuple[str, int]]:
    word, amount = event[0], after.points - before.points
    if word == "final":
        parts = zip(FINAL_COUNTS, _final_parts(before), _final_parts(after))
        return [(source, now - then) for source, then, now in parts]
    if word == "points":
        return [((event[3:] or (OTHER,))[0], amount)]
    # A reveal moves SP only as the Alignment card's bonus.
    return [("alignment" if word == "round" else "domination", amount)]


class Tally:
    """`sources` has each colour's SP by source, and `rounds` each scored round with who got its point."""

    def __init__(self, moves: Iterable[tuple[Event, State, State]]) -> None:
        self.sources: dict[str, dict[str, int]] = {}
        self.rounds: list[tuple[int, list[str]]] = []
        self.naming: list[Event] = []
        for event, before, after in moves:
            if event[0] in NAMING:
                self.naming.append(event)
            if event[0] == "seat":
                self.sources[event[1]] = {}
            elif event[0] == "recolour":
                self._rename({then.colour: now.colour for then, now in zip(before.players, after.players)})
            else:
                self._add(event, before, after)

    def _add(self, event: Event, before: State, after: State) -> None:
        gainers = []
        for then in before.players:
            sources = self.sources[then.colour]
            for source, amount in _gains(event, then, after.player(then.colour)):
                if amount:
                    gainers.append(then.colour)
                    sources[source] = sources.get(source, 0) + amount
                    if not sources[source]:
                        del sources[source]
        if event[0] == "round":
            self.rounds.append((before.round, gainers))

    def _rename(self, colours: dict[str, str]) -> None:
        self.sources = {colours[colour]: sources for colour, sources in self.sources.items()}
        self.rounds = [(number, [colours[colour] for colour in gainers]) for number, gainers in self.rounds]


def tally(moves: Iterable[tuple[Event, State, State]]) -> dict[str, object]:
    """The part of the JSON that the state alone cannot tell."""
    counted = Tally(moves)
    return {
        "players": {colour: {"name": name} for colour, name in names_after(counted.naming).items()},
        "sources": counted.sources,
        "alignment_points": [{"round": number, "players": gainers} for number, gainers in counted.rounds],
    }
