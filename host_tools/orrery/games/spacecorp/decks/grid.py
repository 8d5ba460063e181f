"""A sheet of text cells, which keeps count of the cells that were used."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.cells import is_error_value
from orrery.games.spacecorp.decks.template_notes import NOTES
from orrery.games.spacecorp.decks.words import named_era
from orrery.messages import quoted

ROW_LIMIT, COLUMN_LIMIT = 5000, 64
# A ruled line, or a name that a spreadsheet gives to a table or a column unasked.
_NOT_TYPED = re.compile(r"|:?-{3,}:?|(?:Table|Tableau|Tabelle|Column|Colonne|Spalte) ?\d+")


@dataclass(frozen=True, eq=False)
class Row:
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_comment(self) -> bool:
        is_header = self.cell(0) == "#" and len(self.filled) > 1
        return bool(re.match(r"#(?!\d)", self.cell(0))) and not (is_header or is_error_value(self.cell(0)))

    @property
    def era(self) -> str | None:
        """Of a row that holds nothing else."""
        return named_era(self.filled[0]) if len(self.filled) == 1 else None


NO_HEADER = Row(0, [])


@dataclass
class Grid:
    """The rows that are not empty. CSV has no title."""

    path: Path
    title: str = ""
    hidden: bool = False
    rows: list[Row] = field(default_factory=list)
    header: Row = NO_HEADER
    warnings: list[str] = field(default_factory=list)
    _used: set[tuple[int, int]] = field(default_factory=set)

    def add_row(self, line: int, cells: list[str]) -> None:
        if any(cell.strip() for cell in cells[COLUMN_LIMIT:]):
            self.warn(f"the columns after the first {COLUMN_LIMIT} are not used")
        cells = ["" if cell in NOTES else " ".join(cell.split()) for cell in cells[:COLUMN_LIMIT]]
        if not all(map(_NOT_TYPED.fullmatch, cells)):
            self.rows.append(Row(line, cells))
        if len(self.rows) > ROW_LIMIT:
            raise self.error(f"there are too many rows: the limit is {ROW_LIMIT}", line)

    @contextmanager
    def reading(self, line: int | None) -> Iterator[None]:
        """Gives each refusal its place."""
        try:
            yield
        except OrreryError as error:
            raise self.error(error.cause, line) from None

    def error(self, cause: str, line: int | None = None) -> OrreryError:
        if not self.title:
            return OrreryError(cause, self.path, line)
        return OrreryError(cause, f"{self.path}, sheet {quoted(self.title)}{f', row {line}' if line else ''}")

    def warn(self, cause: str, line: int | None = None) -> None:
        self.warnings.append(str(self.error(cause, line)))

    def use(self, row: Row, columns: Iterable[int] = range(COLUMN_LIMIT)) -> None:
        self._used.update((row.line, column) for column in columns)

    def column_name(self, column: int) -> str:
        letters = (chr(ord("A") + column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
        return f"column {quoted(self.header.cell(column)) if self.header.cell(column) else letters}"

    def unused(self) -> list[str]:
        """Names every filled cell that nothing has used: by its sheet, its row or its column."""
        if self.hidden or (self.rows and not self._used):
            return [str(self.error(f"this sheet is {'hidden, and is ' * self.hidden}not used"))]
        notes: dict[Row | int, OrreryError] = {}
        # A comment with more cells may be a card, so it is named.
        for row in (row for row in self.rows if not row.is_comment or len(row.filled) > 1):
            left = [at for at, cell in enumerate(row.cells) if cell and (row.line, at) not in self._used]
            if len(left) == len(row.filled):
                notes[row] = self.error(f"{quoted(', '.join(row.filled))} is not used", row.line)
            for at in (at for at in left if at not in notes and row not in notes):
                note = f"{self.column_name(at)} is not used ({quoted(row.cell(at))})"
                notes[at] = self.error(note, row.line)
        return list(map(str, notes.values()))
