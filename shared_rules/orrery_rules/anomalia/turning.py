"""What would turn the game for the side behind."""

from __future__ import annotations

from orrery_rules.anomalia.race import CORRUPTION_BONUS, TEAM, Race
from orrery_rules.anomalia.state import (
    FINAL_SCORING,
    LAST_ROUND,
    PICKING,
    STO,
    Player,
    State,
    enlightens,
    is_enlightened,
)


def _may_turn(state: State, race: Race) -> list[Player]:
    """Whose switch would help the side behind and can still happen, the nearest to it first."""
    if state.finished or state.stage == FINAL_SCORING:
        return []
    reveal_to_come = state.round < LAST_ROUND or state.stage == PICKING
    if race.leader == TEAM:
        free = [player for player in state.team if player.alignment == STO and not is_enlightened(player)]
        return sorted(free, key=lambda player: (-player.markers, player.colour)) if reveal_to_come else []
    bound = [
        player for player in race.corrupted if reveal_to_come or enlightens(player, player.spirituality + 1)
    ]
    return sorted(bound, key=lambda player: (player.markers, -player.spirituality, player.colour))


def turning_point(state: State, race: Race) -> tuple[list[Player], int]:
    """The fewest players whose switch turns the game, and the lead that the side behind then has.

    If no switches are enough, there are no players, and the lead is that of now: 0 or less.
    """
    lead = -abs(race.anomaly_total - race.team_total)
    count = (race.needed + CORRUPTION_BONUS - 1) // CORRUPTION_BONUS
    players = _may_turn(state, race)
    if count > len(players):
        return [], lead
    return players[:count], lead + count * CORRUPTION_BONUS
