"""The scoring phase: what the story pays in it, as far as the box can tell, and what is still unpaid."""

from __future__ import annotations

from orrery_rules.anomalia.state import FEWEST_SEATS, TOP_SPIRITUALITY, is_at_war
from orrery_rules.anomalia.story import BY_LEVEL, LEVEL_BASE, awards, phase_rewards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.anomalia.state import Player, State
    from orrery_rules.anomalia.story import Reward
    from orrery_rules.core import Event

_LASTING = ("contact", "war", "blockade", "lead")


def _level_paid(points: int) -> int:
    """The level whose research brings that many SP."""
    return max(1, min(LEVEL_BASE - points, TOP_SPIRITUALITY))


def _still_at_war(state: State, player: Player) -> bool:
    """The Anomaly's war ends when the last of its enemies has switched."""
    if not player.is_anomaly or state.anomaly_fights_automa:
        return is_at_war(player)
    enemies = [other for other in state.team if other.war]
    has_enemy = any([is_at_war(enemy) for enemy in enemies])
    if len(state.players) > FEWEST_SEATS:
        return has_enemy
    return is_at_war(player) and (has_enemy or not enemies)


def _likely_count(state: State, player: Player, reward: Reward) -> int:
    source, rate, _ = reward
    place = phase_rewards(state).index(reward)
    paid = player.paid[place]
    if paid:
        return _level_paid(paid) if rate == BY_LEVEL else max(1, paid // rate)
    if source == "war":
        return int(_still_at_war(state, player))
    if source == "spirituality":
        return player.researched
    if source not in _LASTING or (source == "blockade" and not _still_at_war(state, player)):
        return 0
    return player.paid_before[place] // rate


def likely_counts(state: State, reward: Reward) -> list[int]:
    """For each player: what was paid in this round, or else what follows from it and from the last one."""
    return completed(state, reward, [_likely_count(state, player, reward) for player in state.players])


def follows_from_team(state: State, reward: Reward, player: Player) -> bool:
    """Without the automa, the Anomaly is at war exactly when some team player is."""
    source, _, _ = reward
    return source == "war" and bool(player.is_anomaly) and len(state.players) > FEWEST_SEATS


def completed(state: State, reward: Reward, counts: list[int]) -> list[int]:
    """The counts, with the one that follows from the others."""
    team = max([count for player, count in zip(state.players, counts) if not player.is_anomaly])
    return [
        team if follows_from_team(state, reward, player) else count
        for player, count in zip(state.players, counts)
    ]


def is_known(reward: Reward) -> bool:
    """Only research in Spirituality is entered as it happens. For the rest, the table has to be asked."""
    source, _, _ = reward
    return source == "spirituality"


def is_carried_over(state: State, reward: Reward) -> bool:
    """Whether a likely count was said earlier, and not for this scoring phase."""
    source, _, _ = reward
    place = phase_rewards(state).index(reward)
    return source in _LASTING and any(
        [
            count and not (player.paid[place] or follows_from_team(state, reward, player))
            for player, count in zip(state.players, likely_counts(state, reward))
        ]
    )


def may_pay(reward: Reward, counts: dict[Reward, list[int]]) -> bool:
    """Where nobody is at war, it is not worth asking who blocks a star."""
    source, _, _ = reward
    return source != "blockade" or any([any(others) for others in counts.values()])


def payments(state: State, reward: Reward, counts: list[int]) -> list[Event]:
    """The events that bring each player to the SP for their count. Nothing is paid twice."""
    source, _, _ = reward
    place = phase_rewards(state).index(reward)
    due = [award - player.paid[place] for player, award in zip(state.players, awards(reward, counts))]
    return [("points", player.colour, amount, source) for player, amount in zip(state.players, due) if amount]
