"""The result as it would be now: the Anomaly against the team."""

from __future__ import annotations

from orrery_rules.anomalia.state import ANOMALY, STS, Player, State

TEAM = "team"
CORRUPTION_BONUS = 15
POINTS_PER_SECTOR = 4


def final_points(population: int, sectors: int, goal: int) -> int:
    return population + POINTS_PER_SECTOR * sectors + goal


class Race:
    """On the SP entered so far. With `estimated`, estimates stand in for final scoring until the end."""

    def __init__(self, state: State, estimated: bool = False) -> None:
        self.estimated = estimated and not state.finished
        known = [
            final_points(*player.final) if player.has_final else player.expected
            for player in state.players
            if player.has_final or player.expected
        ]
        self.known = len(known)
        # Whoever has no estimate yet is taken to be like the others, rather than to get nothing.
        self._mean = sum(known) // len(known) if known else 0
        team = state.team
        self.corrupted = [player for player in team if player.alignment == STS]
        self.bonus = CORRUPTION_BONUS * len(self.corrupted)
        self.anomaly_total = self.points(state.anomaly) + self.bonus
        scores = [self.points(player) for player in team]
        least, most = min(scores), max(scores)
        # Among equals the first is the lowest and the last the highest: always two different players.
        self.lowest = team[scores.index(least)]
        scores.reverse()
        self.highest = team[-1 - scores.index(most)]
        self.lowest_share = 3 * least // 4
        self.team_total = self.lowest_share + most
        self.leader = ANOMALY if self.anomaly_total > self.team_total else TEAM

    def points(self, player: Player) -> int:
        if self.estimated and not player.has_final:
            return player.points + (player.expected or self._mean)
        return player.points

    @property
    def needed(self) -> int:
        """The SP that the side behind lacks. A tie is enough for the team, and not for the Anomaly."""
        gap = self.anomaly_total - self.team_total
        return gap if self.leader == ANOMALY else 1 - gap
