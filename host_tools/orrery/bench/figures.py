"""What the benchmark measures, and what each figure is held to."""

from dataclasses import dataclass

LENGTHS = (600, 6000)


@dataclass(frozen=True)
class Figure:
    title: str
    unit: str
    limit: float | None = None
    times_faster: float | None = None  # Than the baseline, at least.
    more_is_better: bool = False


FIGURES = {
    "score": Figure("Score press: saved, shown, lit", "ms", 40, 3),
    "screen": Figure("Any whole new screen", "ms", 100),
    "to_menu": Figure("Scoreboard to menu", "ms", times_faster=4),
    "to_scoreboard": Figure("Menu to scoreboard", "ms", times_faster=4),
    "undo": Figure("Undo", "ms", 150),
    "start": Figure("Power-on to the resumed game", "ms", 2500, 1),
    "heap_lowest": Figure("Free heap at its lowest", "KB", 60, more_is_better=True),
    "score_erases": Figure("Sectors erased by a score press", ""),
    "heap_at_rest": Figure("Free heap at the scoreboard", "KB", more_is_better=True),
    "heap_lost": Figure("Heap lost in further play", "KB"),
    "other_key": Figure("Any other key", "ms"),
    "chart": Figure("Chart, to its last point", "ms"),
    "past_results": Figure("Past results, all read", "ms"),
    "other_game": Figure("Switch to the other game", "ms"),
    "room": Figure("Making room", "ms"),
    "room_erases": Figure("Sectors erased to make room", ""),
    "room_every": Figure("Actions between makings of room", "", more_is_better=True),
}


@dataclass(frozen=True)
class Sample:
    figure: str
    value: float
    where: str = ""


@dataclass(frozen=True)
class Run:
    """One emulated box. The baseline has no length: it saves only the scores."""

    part: str
    game: str
    actions: int = 0
    language: str = "en"

    def __str__(self) -> str:
        length = f" at {self.actions:,} actions ({self.language})" if self.actions else ""
        return f"{self.part} of {self.game}{length}"
