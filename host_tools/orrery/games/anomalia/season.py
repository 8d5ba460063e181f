"""Anomalia's part of a season: the standings by name, and how often the Anomaly wins."""

from collections import defaultdict
from dataclasses import dataclass

from orrery.report.result import Result
from orrery.report.season import Season, Share, share_of
from orrery_rules.anomalia.state import STORIES
from orrery_rules.names import person

_ANOMALY, _TEAM = 0, 1


@dataclass(frozen=True)
class Standing:
    name: str
    overall: Share
    as_anomaly: Share
    in_team: Share


class AnomaliaSeason(Season):
    def standings(self) -> list[Standing]:
        """The most wins first, then the fewest games. A name is spelled as in its latest game."""
        spellings: dict[str, str] = {}
        # By number, since one person can play two seats of a game.
        played: dict[tuple[str, int], dict[int, Result]] = defaultdict(dict)
        for result in self.counted:
            for player in result.participants:
                if player.name:
                    who = person(player.name)
                    spellings[who] = player.name
                    played[who, player.side][result.number] = result
        standings = []
        for who, name in sorted(spellings.items()):
            anomaly, team = (share_of(side, [*played[who, side].values()]) for side in (_ANOMALY, _TEAM))
            games = len(played[who, _ANOMALY] | played[who, _TEAM])
            standings.append(Standing(name, Share(anomaly.wins + team.wins, games), anomaly, team))
        return sorted(standings, key=lambda standing: (-standing.overall.wins, standing.overall.games))

    def lacking_names(self) -> int:
        """How many games have a seat without a name."""
        return sum(not all(player.name for player in result.participants) for result in self.counted)

    def player_counts(self) -> list[int]:
        return sorted({len(result.participants) for result in self.counted})

    def stories(self) -> list[str]:
        """Those that were played, and last "" for games without one."""
        played = {result.story for result in self.counted}
        return [story for story in (*STORIES, "") if story in played]

    def anomaly_wins(self, story: str | None, players: int | None) -> Share:
        """None stands for any."""
        results = [
            result
            for result in self.counted
            if story in (None, result.story) and players in (None, len(result.participants))
        ]
        return share_of(_ANOMALY, results)
