"""A sheet of text cells, which keeps count of the cells that were used."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.cells import is_error_value
from orrery.games.spacecorp.decks.template_notes import NOTES
from orrery.games.spacecorp.decks.words import named_era
from orrery.messages import quoted

ROW_LIMIT, COLUMN_LIMIT, _ROWS_NAMED = 5000, 64, 8
_EMPTY_OR_RULED = re.compile(r"(?::?-{3,}:?)?")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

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


def cells_by_column(rows: list[Row]) -> list[list[str]]:
    return [[row.cell(at) for row in rows if row.cell(at)] for at in range(COLUMN_LIMIT)]


def mostly(reading: Callable[[str], object], cells: list[str]) -> bool:
    return 2 * sum(bool(reading(cell)) for cell in cells) > len(cells)


@dataclass
class Grid:
    """The rows that are not empty. Messages name the sheet if `names_sheet`."""

    path: Path
    title: str = ""
    hidden: bool = False
    names_sheet: bool = False
    row_word: str = "line"
    rows: list[Row] = field(default_factory=list)
    merges: list[tuple[int, int, int]] = field(default_factory=list)  # Column, first line, last line.
    headings: dict[int, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    _used: set[tuple[int, int]] = field(default_factory=set)

    def add_row(self, line: int, cells: list[str]) -> None:
        if any(cell.strip() for cell in cells[COLUMN_LIMIT:]):
            self.warn(f"the columns after the first {COLUMN_LIMIT} are not used")
        cells = [" ".join(cell.split()) for cell in cells[:COLUMN_LIMIT]]
        if not all(map(_EMPTY_OR_RULED.fullmatch, cells)):
            self.rows.append(Row(line, cells))
        if len(self.rows) > ROW_LIMIT:
            raise self.error(f"there are too many rows: the limit is {ROW_LIMIT}", line)

    def error(self, cause: str, line: int | None = None) -> OrreryError:
        place = f"{self.path}, sheet {quoted(self.title)}" if self.names_sheet else self.path
        if line and self.row_word != "line":
            return OrreryError(cause, f"{place}, {self.row_word} {line}")
        return OrreryError(cause, place, line)

    def warn(self, cause: str, line: int | None = None) -> None:
        self.warnings.append(str(self.error(cause, line)))

    def use(self, row: Row, *columns: int | None) -> None:
        self._used.update((row.line, column) for column in columns if column is not None)

    def use_row(self, row: Row) -> None:
        self.use(row, *range(len(row.cells)))

    def use_header(self, row: Row) -> None:
        self.use_row(row)
        self.headings |= {column: cell for column, cell in enumerate(row.cells) if cell}

    def column_name(self, column: int) -> str:
        letters = (chr(ord("A") + column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
        return f"column {quoted(self.headings[column]) if column in self.headings else letters}"

    def unused(self) -> list[str]:
        """Names every filled cell that nothing has used: by its sheet, its row or its column."""
        if self.hidden or (self.rows and not self._used):
            return [str(self.error(f"this sheet is {'hidden, and is ' * self.hidden}not used"))]
        rows, columns = [], dict[int, OrreryError]()
        # A comment with more cells may be a card, so it is named.
        for row in (row for row in self.rows if not row.is_comment or len(row.filled) > 1):
            typed = (at for at, cell in enumerate(row.cells) if cell and cell not in NOTES)
            left = [at for at in typed if (row.line, at) not in self._used]
            if len(left) == len(row.filled):
                rows.append(self.error(f"{quoted(', '.join(row.filled))} is not used", row.line))
                continue
            for at in (at for at in left if at not in columns):
                note = f"{self.column_name(at)} is not used ({quoted(row.cell(at))})"
                columns[at] = self.error(note, row.line)
        if rows[_ROWS_NAMED + 1 :]:
            rows[_ROWS_NAMED:] = [self.error(f"{len(rows) - _ROWS_NAMED} more {self.row_word}s are not used")]
        return list(map(str, [*rows, *columns.values()]))
