"""Anomalia's game records: the form of each line, and the standings as JSON."""

from __future__ import annotations

from orrery_rules.anomalia import NAME
from orrery_rules.anomalia.cards import CARDS
from orrery_rules.anomalia.events import SOURCES
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.seating import check_seats
from orrery_rules.anomalia.state import ALIGNMENTS, ANOMALY, COLOURS, GOALS, STORIES
from orrery_rules.anomalia.tally import tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.anomalia.state import State
    from orrery_rules.core import Grammar

__all__ = ["GRAMMAR", "SET_UP", "SOURCES", "check_complete", "summary", "tally"]

SET_UP = ("seat", "story", "goal")

_COLOUR = ("colour", COLOURS, "1")
_SWITCHERS = ("colour", COLOURS, "*")
_COUNTS = (_COLOUR, ("population", int, "1"), ("sectors", int, "1"), ("goal", int, "1"))

GRAMMAR: Grammar = {
    "seat": (_COLOUR, ("role", (ANOMALY,) + ALIGNMENTS, "1")),
    "story": (("story", STORIES, "1"),),
    "goal": (("goal", GOALS, "1"),),
    "points": (_COLOUR, ("points", int, "1"), ("source", "source", "?")),
    "buy": (_COLOUR,),
    "reveal": (_SWITCHERS,),
    "research": (_COLOUR, ("levels", int, "?")),
    "trade": (_COLOUR,),
    "spirituality": (_COLOUR, ("level", int, "1")),
    "capture": (_COLOUR,),
    "war": (_COLOUR, ("colour", COLOURS, "?")),
    "dominate": (_COLOUR, ("card", tuple([name for name, _ in CARDS]), "1")),
    "aligned": (_COLOUR,),
    "domination": (_COLOUR, ("points", int, "1"), ("half", int, "?")),
    "bonus": (_COLOUR,),
    "latebuy": (_COLOUR,),
    "latecapture": (_COLOUR,),
    "earlycapture": (_COLOUR,),
    "latereveal": (_SWITCHERS,),
    "rereveal": (_SWITCHERS,),
    "markers": (_COLOUR, ("markers", int, "1")),
    "alignment": (_COLOUR, ("alignment", ALIGNMENTS, "1")),
    "recolour": (_COLOUR, _COLOUR),
    "reseat": (_COLOUR, ("seat", int, "1")),
    "round": (),
    "setround": (("round", int, "1"),),
    "estimate": _COUNTS,
    "final": _COUNTS,
    "end": (),
    "reopen": (),
}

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
