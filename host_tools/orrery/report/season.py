"""What a season's page tells of all games of one kind."""

from dataclasses import dataclass

from orrery.report.result import Result
from orrery.report.voice import Voice


@dataclass(frozen=True)
class Share:
    """So many wins in so many games."""

    wins: int
    games: int

    @property
    def per_cent(self) -> int:
        return round(100 * self.wins / self.games)


def share_of(side: int, results: list[Result]) -> Share:
    return Share(sum(result.winner == side for result in results), len(results))


class Season(Voice):
    """Each side's wins. A game with more to tell has a subclass, and season.html beside that."""

    def __init__(self, game_name: str, language: str, results: list[Result]) -> None:
        """`results` are the oldest first."""
        super().__init__(game_name, language)
        self.results = results
        self.counted = [result for result in results if not result.mark]

    def wins(self, side: int) -> Share:
        return share_of(side, self.counted)
