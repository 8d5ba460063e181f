"""What the page tells of any game: the result, and the race and the history by chapter."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from orrery.games import host_game
from orrery.records import Moment, Record, moments, replay
from orrery.report.result import UNFINISHED, Participant, Result, Totals
from orrery.report.voice import Voice


@dataclass(frozen=True)
class Period:
    """A part of a game. `label` is its short name under the chart."""

    heading: str
    label: str
    shaded: bool = False


@dataclass(frozen=True)
class ToldStep:
    """One undo step in words, and both totals after it."""

    sentences: list[str]
    totals: Totals
    moved: bool


@dataclass
class Chapter:
    period: Period
    steps: list[ToldStep] = field(default_factory=list)


class Story(Voice):
    """A game with more to tell has a subclass. Beside that may lie report.html and report.css."""

    def __init__(self, record: Record, language: str) -> None:
        super().__init__(record.rules.NAME, language)
        self.file = record.name
        self.state = replay(record)
        self.totals = self.game.race(self.state)
        self.winner = self.game.winner(self.state)
        self.chapters: list[Chapter] = []
        steps: list[list[Moment]] = [[] for _ in record.steps]
        for moment in moments(record):
            steps[moment.step].append(moment)
        self.moments = [moment for step in steps for moment in step]
        self.set_up = self._sentences(steps[0])
        for step in steps[1:]:
            self._tell(step)

    @property
    def start(self) -> Totals:
        first = next((moment for moment in self.moments if moment.step), None)
        return self.game.race(first.before) if first else self.totals

    @property
    def mark(self) -> Any:
        """The text that says why the game counts for nothing, by the rule that the box asks; or None."""
        if not self.state.finished:
            return UNFINISHED
        unranked = getattr(self.game, "unranked", None)
        return unranked and unranked([moment.event for moment in self.moments if not moment.step])

    def result(self, number: int) -> Result:
        players = [Participant(side, total) for side, total in enumerate(self.totals)]
        return Result(
            number, self.file, self.title(), self.headline(), self.totals, self.winner, self.mark, players
        )

    def title(self) -> str:
        return self.game_words(self.game_name)

    def headline(self) -> str:
        if self.winner is None:
            return self.words("level")
        return self.words("winner_is" if self.state.finished else "leader_is", self.sides[self.winner])

    def unit(self) -> str:
        return ""

    def period(self, state: Any) -> Period:
        number = self.game.chapter(state)
        return Period(self.game_words(self.game.chapter_name(number)), str(number))

    def _tell(self, step: list[Moment]) -> None:
        period = self.period(step[0].before)
        if not self.chapters or self.chapters[-1].period != period:
            self.chapters.append(Chapter(period))
        before, after = self.game.race(step[0].before), self.game.race(step[-1].after)
        self.chapters[-1].steps.append(ToldStep(self._sentences(step), after, after != before))

    def _sentences(self, step: list[Moment]) -> list[str]:
        texts = (self.game.describe(moment.event, moment.before, moment.after) for moment in step)
        return [self.game_words(text) for text in texts if text is not None]


def story_of(record: Record, language: str) -> Story:
    return (host_game(record.rules.NAME).story or Story)(record, language)


def stories(records: Iterable[Record], language: str) -> Iterator[tuple[int, Story]]:
    """Each with its number among the games of its kind. One at a time, since a story holds every state."""
    numbers: Counter[str] = Counter()
    for record in records:
        numbers[record.rules.NAME] += 1
        yield numbers[record.rules.NAME], story_of(record, language)
