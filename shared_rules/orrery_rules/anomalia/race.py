"""The result on the SP entered so far: the Anomaly against the team."""

from __future__ import annotations

from orrery_rules.anomalia.state import ANOMALY, STS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.anomalia.state import State

TEAM = "team"
CORRUPTION_BONUS = 15


class Race:
    def __init__(self, state: State) -> None:
        team = state.team
        self.corrupted = [player for player in team if player.alignment == STS]
        self.bonus = CORRUPTION_BONUS * len(self.corrupted)
        self.anomaly_total = state.anomaly.points + self.bonus
        # Among equals the first is the lowest and the last the highest: always two different players.
        lowest = highest = team[0]
        for player in team:
            if player.points < lowest.points:
                lowest = player
            if player.points >= highest.points:
                highest = player
        self.lowest = lowest
        self.highest = highest
        self.lowest_share = 3 * lowest.points // 4
        self.team_total = self.lowest_share + highest.points
        self.leader = ANOMALY if self.anomaly_total > self.team_total else TEAM

    @property
    def needed(self) -> int:
        """The SP that the side behind lacks. A tie is enough for the team, and not for the Anomaly."""
        gap = self.anomaly_total - self.team_total
        return gap if self.leader == ANOMALY else 1 - gap
