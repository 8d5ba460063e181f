"""Where each player's SP came from."""

from __future__ import annotations

from orrery_rules.anomalia.scoring import FINAL_COUNTS, POINTS_PER_SECTOR
from orrery_rules.anomalia.state import Player, State
from orrery_rules.core import Change, Event

# SP that came by the scoreboard's keys, or by a `points` line without a source.
OTHER = "other"


def _final_parts(player: Player) -> tuple[int, int, int]:
    population, sectors, goal = player.final
    return population, POINTS_PER_SECTOR * sectors, goal


def _gains(event: Event, before: Player, after: Player) -> list[tuple[str, int]]:
    word, amount = event[0], after.points - before.points
    if word in ("final", "count"):
        parts = zip(FINAL_COUNTS, _final_parts(before), _final_parts(after))
        return [(source, now - then) for source, then, now in parts]
    if word == "points":
        return [((event[3:] or (OTHER,))[0], amount)]
    # A reveal moves SP only as the Alignment card's bonus.
    return [("alignment" if word == "round" else "domination", amount)]


class Sources:
    """Takes a game's events in order: each with its states, or each with its changes."""

    def __init__(self) -> None:
        self.by_colour: dict[str, dict[str, int]] = {}
        self._cells = State().cells()

    def add(self, event: Event, before: State, after: State) -> list[str]:
        """Gives the colours whose SP it has moved."""
        gainers = []
        if event[0] == "seat":
            self.by_colour[event[1]] = {}
        elif event[0] == "recolour":
            seats = zip(before.players, after.players)
            self.by_colour = {now.colour: self.by_colour[then.colour] for then, now in seats}
        else:
            for then in before.players:
                for source, amount in _gains(event, then, after.player(then.colour)):
                    if amount:
                        gainers.append(then.colour)
                        self._credit(then.colour, source, amount)
        return gainers

    def follow(self, event: Event, changes: list[Change]) -> None:
        """Most events are `points`, which say it all: a state takes the box long to make."""
        before = None if event[0] == "points" else State(self._cells)
        for cell, amount in changes:
            self._cells[cell] += amount
        if before:
            self.add(event, before, State(self._cells))
        else:
            self._credit(event[1], (event[3:] or (OTHER,))[0], event[2])

    def _credit(self, colour: str, source: str, amount: int) -> None:
        sources = self.by_colour[colour]
        sources[source] = sources.get(source, 0) + amount
        if not sources[source]:
            del sources[source]
