"""The scoring phase: what the story pays in it, as far as the box can tell, and what is still unpaid."""

from __future__ import annotations

from orrery_rules.anomalia.state import DARK_ROUNDS, MOST_SEATS, TOP_SPIRITUALITY, Player, State
from orrery_rules.anomalia.story import BY_LEVEL, LEVEL_BASE, awards, phase_rewards
from orrery_rules.core import Event

_LASTING = ("contact", "war", "blockade", "lead")


class Payout:
    """A reward of the story. `counts` has a number for each of `players`, at first the likely one."""

    def __init__(self, state: State, place: int) -> None:
        self._state, self._place, self.reward = state, place, phase_rewards(state)[place]
        self.source, self.rate, _ = self.reward
        # Only research in Spirituality is entered as it happens. For the rest, the table has to be asked.
        self.is_known = self.source == "spirituality"
        # Without the automa, the Anomaly is at war exactly when some team player is.
        self.players = state.team if self.source == "war" and not state.has_automa else state.players
        self.counts = self._likely = [self._likely_count(player) for player in self.players]

    def _likely_count(self, player: Player) -> int:
        """What was paid in this round, or else what follows from it and from the last one."""
        source, paid = self.source, player.paid[self._place]
        if paid and self.rate == BY_LEVEL:
            return max(1, min(LEVEL_BASE - paid, TOP_SPIRITUALITY))
        if paid:
            return max(1, paid // self.rate)
        if source == "war":
            return int(_still_at_war(self._state, player))
        if source == "spirituality":
            return player.researched
        if source not in _LASTING or (source == "blockade" and not _still_at_war(self._state, player)):
            return 0
        return player.paid_before[self._place] // self.rate

    def is_carried_over(self) -> bool:
        """Whether a count was said earlier, and not for this scoring phase."""
        unpaid = [count for player, count in zip(self.players, self.counts) if not player.paid[self._place]]
        return self.source in _LASTING and self.counts == self._likely and any(unpaid)

    def may_pay(self, payouts: list[Payout]) -> bool:
        """Where nobody is at war, it is not worth asking who blocks a star."""
        return self.source != "blockade" or any([any(payout.counts) for payout in payouts])

    def payments(self) -> list[Event]:
        """The events that bring each player to the SP for their count. Nothing is paid twice."""
        players, said = self._state.players, dict(zip(self.players, self.counts))
        due = awards(self.reward, [said.get(player, max(self.counts)) for player in players])
        return [
            ("points", player.colour, award - player.paid[self._place], self.source)
            for player, award in zip(players, due)
            if award != player.paid[self._place]
        ]


def payouts(state: State) -> list[Payout]:
    return [Payout(state, place) for place in range(len(phase_rewards(state)))]


def _still_at_war(state: State, player: Player) -> bool:
    """The Anomaly's war ends when the last of its enemies has switched."""
    if not player.is_anomaly or state.anomaly_fights_automa:
        return player.is_at_war()
    enemies = [other for other in state.team if other.war]
    has_enemy = any([enemy.is_at_war() for enemy in enemies])
    if not state.has_automa:
        return has_enemy
    return player.is_at_war() and (has_enemy or not enemies)


def gains(state: State, player: Player, payments: list[Event]) -> tuple[list[tuple[str, int]], int]:
    """The player's SP by source, and in all. The source of the alignment point is the era."""
    found = [(source, amount) for _, colour, amount, source in payments if colour == player.colour]
    if player.alignment == state.favoured:
        found.append((state.era, 1))
    return found, sum([amount for _, amount in found])


def reminder(state: State) -> str | None:
    if state.round + 1 == DARK_ROUNDS[0]:
        return "team_peace"
    return "anomaly_steals" if len(state.players) == MOST_SEATS else None
