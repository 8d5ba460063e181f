"""The result as it would be now, the Anomaly against the team, and what would turn it."""

from orrery_rules.anomalia.scoring import final_points
from orrery_rules.anomalia.state import ANOMALY, FINAL_SCORING, STO, STS, Player, State, is_enlightened

TEAM = "team"
CORRUPTION_BONUS = 15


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
            counted = final_points(*player.final) if any(player.final) else 0
            return player.points + max(0, (player.expected or self._mean) - counted)
        return player.points

    @property
    def lead(self) -> int:
        return abs(self.anomaly_total - self.team_total)

    @property
    def needed(self) -> int:
        """The SP that the side behind lacks. A tie is enough for the team, and not for the Anomaly."""
        gap = self.anomaly_total - self.team_total
        return gap if self.leader == ANOMALY else 1 - gap


def _may_turn(state: State, race: Race) -> list[Player]:
    """Whose switch would help the side behind and can still happen, the nearest to it first."""
    if state.finished or state.stage == FINAL_SCORING:
        return []
    reveal_to_come = state.has_reveal_to_come
    if race.leader == TEAM:
        free = [player for player in state.team if player.alignment == STO and not is_enlightened(player)]
        return sorted(free, key=lambda player: (-player.markers, player.colour)) if reveal_to_come else []
    bound = [
        player for player in race.corrupted if reveal_to_come or player.turns_sto_at(player.spirituality + 1)
    ]
    return sorted(bound, key=lambda player: (player.markers, -player.spirituality, player.colour))


def turning_point(state: State, race: Race) -> tuple[list[Player], int]:
    """The fewest players whose switch turns the game, and the lead that the side behind then has.

    If no switches are enough, there are no players, and the lead is that of now: 0 or less.
    """
    lead = -race.lead
    count = (race.needed + CORRUPTION_BONUS - 1) // CORRUPTION_BONUS
    players = _may_turn(state, race)
    if count > len(players):
        return [], lead
    return players[:count], lead + count * CORRUPTION_BONUS
