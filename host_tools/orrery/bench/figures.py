"""What the benchmark measures, and what each figure is held to."""

from dataclasses import dataclass

from orrery.boards import REFERENCE_BOARD

LENGTHS = (600, 6000)
MENDED_ENTRY = 200


@dataclass(frozen=True)
class Figure:
    title: str
    unit: str
    limit: float | None = None
    times_faster: float | None = None  # Than the baseline, at least.
    more_is_better: bool = False
    median_limit: float | None = None


FIGURES = {
    "score": Figure("Score press: saved, shown, lit", "ms", times_faster=4.5, median_limit=28),
    "evening_screen": Figure("A new screen on an evening", "ms", 220, median_limit=90),
    "screen": Figure("Any new screen on a tour", "ms", 300),
    "screen_320x240": Figure("The same at 320x240", "ms", 300),
    "screen_128x64": Figure("The same at 128x64", "ms", 300),
    "to_menu": Figure("Scoreboard to menu", "ms", median_limit=80),
    "flip": Figure("A flip", "ms", median_limit=100),
    "to_scoreboard": Figure("Menu to scoreboard", "ms"),
    "undo": Figure("Undo", "ms", 150),
    "chart": Figure("Chart, to its last point", "ms", 500),
    "mend": Figure(f"A change {MENDED_ENTRY} entries back", "ms", 2000),
    "start": Figure("Power-on to the resumed game", "ms", 2000, 1),
    "heap_start": Figure("Free heap after power-on", "KB", 50, more_is_better=True),
    "heap_lowest": Figure("Free heap at its lowest", "KB", 28, more_is_better=True),
    "heap_ever": Figure("The same at any moment", "KB", more_is_better=True),
    "heap_switched": Figure("Free heap after a switch from this game", "KB", 28, more_is_better=True),
    "score_erases": Figure("Sectors erased by a score press", ""),
    "heap_at_rest": Figure("Free heap at the scoreboard", "KB", more_is_better=True),
    "heap_lost": Figure("Heap lost in further play", "KB"),
    "other_key": Figure("Any other key", "ms"),
    "erasing_key": Figure("A key that erases flash, as a new game does", "ms"),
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
    """One emulated box. The baseline, which saves only the scores, and an evening have no length."""

    part: str
    game: str
    actions: int = 0
    language: str = "en"
    board: str = REFERENCE_BOARD

    def __str__(self) -> str:
        length = f" at {self.actions:,} actions ({self.language})" if self.actions else ""
        return f"{self.part} of {self.game}{length}" + (
            "" if self.board == REFERENCE_BOARD else f" on {self.board}"
        )
