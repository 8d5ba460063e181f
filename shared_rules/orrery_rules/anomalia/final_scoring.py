"""What final scoring counts: the population track, the sectors led, and the galactic goal."""

from orrery_rules.anomalia.race import final_points
from orrery_rules.anomalia.scoring import MOST_FINAL
from orrery_rules.anomalia.state import Player, State

# The SP at the end for each one counted. The other goals pay nothing then.
_RATES = {"control": 10, "legacy": 10, "presence": 10, "power": 8, "discovery": 10, "leadership": 10}


def population_track() -> list[int]:
    return list(range(6, 33)) + list(range(34, 55, 2)) + [57, 60]


def goal_rate(state: State) -> int:
    """The SP for each one counted. In a game whose goal was never named, the SP themselves are counted."""
    return _RATES.get(state.goal, 0) if state.goal else 1


def most_for_goal(state: State) -> int:
    _, _, most = MOST_FINAL
    return 1 if state.goal == "leadership" else most // max(1, goal_rate(state))


def last_counts(state: State, player: Player) -> tuple[int | None, int, int | None]:
    """Population, sectors and the goal's count, as last counted or estimated. None has to be asked."""
    rate = goal_rate(state)
    if not (player.has_final or player.expected):
        # Somebody has the most tokens, so nothing is no start for Leadership.
        return None, 0, None if state.goal == "leadership" else 0
    population, sectors, goal = player.final if player.has_final else player.estimate
    return population if population in population_track() else None, sectors, goal // rate if rate else 0


def in_points(state: State, counts: list[int]) -> tuple[int, int, int]:
    """As `final` and `estimate` take them. A goal that pays nothing has no count."""
    return counts[0], counts[1], goal_rate(state) * counts[-1]


def total_with(player: Player, *counts: int) -> int:
    """The player's SP if this were their final scoring."""
    return player.points - final_points(*player.final) + final_points(*counts)
