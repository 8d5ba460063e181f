"""SpaceCorp's part of a season: the lead from game to game, and each verdict's count."""

from orrery.report.chart import Trend, trend_chart
from orrery.report.season import Season, Share
from orrery_rules.spacecorp.state import COMPETITION, PLAYER

_VERDICTS = ("dominant", "narrow-win", "tie", "second", "bought-out")


class SpaceCorpSeason(Season):
    def leads(self) -> dict[int, int]:
        """By the game's number."""
        return {result.number: result.totals[PLAYER] - result.totals[COMPETITION] for result in self.counted}

    def best(self) -> tuple[int, int]:
        """The first game with the best lead, and that lead."""
        return max(self.leads().items(), key=lambda game: game[1])

    def chart(self) -> Trend:
        return trend_chart(self.leads())

    def verdicts(self) -> list[tuple[str, Share]]:
        reached = [result.verdict for result in self.counted]
        return [(verdict, Share(reached.count(verdict), len(reached))) for verdict in _VERDICTS]
