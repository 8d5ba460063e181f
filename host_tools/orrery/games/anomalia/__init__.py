"""Anomalia on the computer."""

from random import Random
from typing import TYPE_CHECKING

from orrery.games.anomalia.report import AnomaliaStory
from orrery.games.anomalia.season import AnomaliaSeason
from orrery.games.interface import HostGame
from orrery_rules.anomalia.points import SOURCES
from orrery_rules.anomalia.state import State

if TYPE_CHECKING:
    from orrery_rules.core import Event

_SEATS = [("purple", "anomaly"), ("red", "sto"), ("blue", "sts"), ("green", "sts"), ("yellow", "sto")]


class Anomalia(HostGame):
    attachment = None
    story = AnomaliaStory
    season = AnomaliaSeason

    def typical_start(self, chance: Random) -> "tuple[list[Event], bytes]":
        return [("seat", *seat) for seat in _SEATS], b""

    def typical_step(self, chance: Random, state: State) -> "list[Event]":
        colour, _ = chance.choice(_SEATS)
        if chance.random() < 0.7:
            source = chance.choice([(), (chance.choice(SOURCES),)])
            return [("points", colour, chance.choice((1, 2, 3, 5, 8, -2)), *source)]
        events: list[Event] = [(word, colour) for word in ("buy", "reveal", "research", "capture")]
        events += [("round",), ("markers", colour, 0), ("setround", chance.randint(1, 7))]
        return [chance.choice(events)]


GAME = Anomalia()
