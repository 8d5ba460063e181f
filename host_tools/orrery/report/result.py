"""What a season keeps of a game: little enough for thousands of them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

Totals = tuple[int, int]
UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Participant:
    """`side` is a position in the game's SIDES."""

    side: int
    points: int
    colour: str = ""
    name: str = ""


@dataclass(frozen=True)
class Result:
    """`number` is its place among the games of its kind, and `mark` the text that says why it does not count.

    `title` and `headline` are in the page's language. `story` and `verdict` are the words of a record.
    """

    number: int
    file: Path | str
    title: str
    headline: str
    totals: Totals
    winner: int | None
    mark: Any
    participants: list[Participant]
    story: str = ""
    verdict: str = ""
