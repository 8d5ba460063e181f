"""The galactic goal, and estimates of what final scoring will bring."""

from __future__ import annotations

from orrery_rules.anomalia.scoring import MOST_FINAL, estimate
from orrery_rules.anomalia.state import GOALS, MOST_SEATS, Player, State
from orrery_rules.core import Note, Refusal
from orrery_rules.events import Rule, word

# The SP at the end for each one counted. The other goals pay nothing then.
_RATES = {"control": 10, "legacy": 10, "presence": 10, "power": 8, "discovery": 10, "leadership": 10}


def population_track() -> list[int]:
    return list(range(6, 33)) + list(range(34, 55, 2)) + [57, 60]


def goals_for(seats: int) -> list[str]:
    return [goal for goal in GOALS if goal != "cooperation" or seats < MOST_SEATS]


def choose_goal(state: State, goal: str) -> list[Note]:
    """Estimates keep their SP for the goal only while the goal stays the same."""
    if goal not in goals_for(len(state.players)):
        raise Refusal("no_cooperation", MOST_SEATS)
    if state.goal not in (None, goal):
        for player in state.players:
            population, sectors, _ = player.estimate
            estimate(state, player.colour, population, sectors, 0)
    state.goal = goal
    return [("goal_chosen", goal)]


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


EVENTS = {"goal": Rule(choose_goal, word("goal", GOALS, label=""))}
