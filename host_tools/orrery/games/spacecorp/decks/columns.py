"""Giving each column its role: by its heading, or by its cells where they leave no doubt."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from orrery.games.spacecorp.decks.grid import Grid, Row
from orrery.games.spacecorp.decks.headings import OF_THE_MANUAL, words_in

_NUMBER_OR_MARK = re.compile(r"(?i)[a-z]{0,2}[-#.×' ]{0,2}([0-9]{1,9})(?:[.,]0+)?(?:e\+0+| ?[.)x×])?|[-–x×]")


@dataclass
class Column:
    """`era` and `role` are what its heading says. `cells` are the filled ones, less titles and totals."""

    at: int
    heading: str
    era: str | None
    role: str
    cells: list[str]

    def mostly(self, reading: Callable[[str], object]) -> bool:
        return 2 * sum(bool(reading(cell)) for cell in self.cells) > len(self.cells)

    @property
    def has_words(self) -> bool:
        return not all(map(_NUMBER_OR_MARK.fullmatch, self.cells))

    def is_numbering(self, mark: re.Pattern[str] = _NUMBER_OR_MARK) -> bool:
        """Whether each cell has the mark, and its numbers count up from 1, at most once for each era."""
        marks = list(map(mark.match, self.cells))
        numbers = [int(found[1]) for found in marks if found and found[1]]
        counts_up = all(later in (1, earlier + 1) for earlier, later in pairwise([0, *numbers]))
        return all(marks) and counts_up and numbers.count(1) <= 3


@dataclass
class Columns:
    """Those of a sheet, or of one era where each has its own. They move from `free` to `taken`."""

    grid: Grid
    era: str | None
    free: list[Column]
    taken: dict[str, Column] = field(default_factory=dict)

    def headed(self, *roles: str) -> list[Column]:
        """The role "" is that of a heading that is missing, or that we do not know."""
        return [column for column in self.free if column.role in roles]

    def holding(self, reading: Callable[[str], object]) -> list[Column]:
        return [column for column in self.headed("") if column.mostly(reading)]

    def take(self, role: str, found: list[Column]) -> Column | None:
        found = [column for column in found if "".join(words_in(column.heading)) in OF_THE_MANUAL] or found
        self.refuse(role, found if len(found) > 1 else [])
        if found:
            self.taken[role] = self.free.pop(self.free.index(found[0]))
        return self.taken.get(role)

    def require(self, role: str, found: list[Column]) -> Column:
        if column := self.take(role, found):
            return column
        raise self.grid.error(f"no column holds the {role}s; head one {role}", self.grid.header.line)

    def use(self, row: Row) -> None:
        self.grid.use(row, (column.at for column in self.taken.values()))

    def refuse(self, role: str, doubtful: list[Column]) -> None:
        """If there is a column that may have this role, or may not."""
        if names := " or ".join(self.grid.column_name(column.at) for column in doubtful[:2]):
            cure = f"the right one {role}, and the other notes" if doubtful[1:] else f"it {role}, or notes"
            raise self.grid.error(f"{names} may be the {role}; head {cure}", self.grid.header.line)
