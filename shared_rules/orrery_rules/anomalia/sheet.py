"""A round's scoring sheet: the counts that it starts from, and what is still unpaid of them."""

from __future__ import annotations

from collections.abc import Sequence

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

    def _count_for(self, paid: int) -> int:
        if paid and self.rate == BY_LEVEL:
            return max(1, min(LEVEL_BASE - paid, TOP_SPIRITUALITY))
        return paid and max(1, paid // self.rate)

    def start_from(self, events: Sequence[Event]) -> None:
        """For a round that those events have scored: the counts are the ones that it was paid for."""
        self.counts = []
        for player in self.players:
            paid = player.paid[self._place]
            paid += sum(
                [event[2] for event in events if self.is_paid_by(event) and event[1] == player.colour]
            )
            self.counts.append(self._count_for(max(0, paid)))
        if self.is_known:
            highest = max(self.counts)
            self.counts = [
                count or player.researched * (player.researched < highest)
                for player, count in zip(self.players, self.counts)
            ]
        self._likely = [0] * len(self.players)

    def is_paid_by(self, event: Event) -> bool:
        return event[0] == "points" and event[3:] == (self.source,)

    def _likely_count(self, player: Player) -> int:
        """What was paid in this round, or else what follows from it and from the last one."""
        source, paid = self.source, player.paid[self._place]
        if paid:
            return self._count_for(paid)
        if source == "war":
            return int(_still_at_war(self._state, player))
        if source == "spirituality":
            return player.researched
        if source not in _LASTING or (source == "blockade" and not _still_at_war(self._state, player)):
            return 0
        return player.paid_before[self._place] // self.rate

    def is_carried_over(self, player: Player) -> bool:
        """Whether the player's count was said earlier, and not for this scoring phase."""
        likely = self._likely[self.players.index(player)]
        # A war that the last round's sheet did not pay has begun in this round.
        is_older = bool(player.paid_before[self._place]) or self._state.round == DARK_ROUNDS[0]
        return self.source in _LASTING and likely > 0 and is_older and not player.paid[self._place]

    def count_of(self, player: Player) -> int:
        return self.counts[self.players.index(player)] if player in self.players else max(self.counts)

    def payments(self) -> list[Event]:
        """The events that bring each player to the SP for their count. Nothing is paid twice."""
        players = self._state.players
        due = awards(self.reward, [self.count_of(player) for player in players])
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


def gains(state: State, player: Player, payments: list[Event]) -> tuple[int, int]:
    """The player's alignment point, and their sum with it."""
    point = int(player.alignment == state.favoured)
    return point, point + sum([amount for _, colour, amount, _ in payments if colour == player.colour])


def reminder(state: State) -> str | None:
    if state.round + 1 == DARK_ROUNDS[0]:
        return "team_peace"
    return "anomaly_steals" if len(state.players) == MOST_SEATS else None
