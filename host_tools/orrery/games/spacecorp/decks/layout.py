"""Where a sheet has its header, its columns and its rows: the same for cards and for tables."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from orrery.games.spacecorp.decks.cards import is_action
from orrery.games.spacecorp.decks.columns import Column, Columns
from orrery.games.spacecorp.decks.grid import COLUMN_LIMIT, NO_HEADER, Grid, Row
from orrery.games.spacecorp.decks.headings import era_and_role, role_of
from orrery.games.spacecorp.decks.words import is_count, is_total, named_era, title_words

_ROWS_BEFORE_HEADER = 100
Cells = defaultdict[str, str]  # A row's cell for each role; empty where no column has the role.


class Layout:
    """`known` gives the role of each word in a heading. `data` are the rows that are no title or total."""

    def __init__(self, grid: Grid, known: dict[str, str]) -> None:
        self.grid, self.known, self.era = grid, known, title_words(grid.title)[0]
        self.header = self._find_header(grid.rows[:_ROWS_BEFORE_HEADER])
        rows = [row for row in grid.rows if row.line > self.header.line and not row.is_comment]
        if not (self.header.cells or self.era):
            rows = rows[next((at for at, row in enumerate(rows) if _holds_data(row)), 0) :]
        self._owners, self._headers = self._find_owners(), [self.header.filled]
        # Eras that stand side by side may have a header each.
        if self._owners and rows and len(self._names(rows[0])) > 1:
            self.header = rows[0]
            self._headers.append(self.header.filled)
        self.rows = [row for row in rows if row.filled not in self._headers]
        self.data = [row for row in self.rows if not (row.era or any(map(is_total, row.filled)))]
        self.columns = list(self._columns())
        self.roles = {column.role for column in self.columns}

    def by_era(self) -> list[Columns]:
        """An era that has columns of its own shares those that belong to none. The era's column is taken."""
        self.grid.header, found = self.header, []
        eras: list[str | None] = [each.era for each in self.columns if each.era and "era" not in self.roles]
        for era in dict.fromkeys(eras or [None]):
            columns = Columns(self.grid, era, [each for each in self.columns if each.era in (era, None)])
            columns.take("era", [] if era else columns.headed("era") or columns.holding(named_era))
            found.append(columns)
        return found

    def entries(self, columns: Columns, repeats_era: bool) -> Iterator[tuple[Row, Cells]]:
        """An empty era is that of the title above, of the columns, or of the sheet."""
        era, lines = columns.era or self.era or "", {row.line for row in self.rows}
        for row in self.grid.rows:
            is_title = row.era and (repeats_era or "era" not in columns.taken)
            if is_title or row.filled in self._headers:
                self.grid.use(row)
                era = row.era or era
            elif row.line in lines:
                cells = Cells(str, {role: row.cell(column.at) for role, column in columns.taken.items()})
                cells["era"] = cells["era"] or era
                era = cells["era"] if repeats_era and not is_total(cells["era"]) else era
                yield row, cells

    def _find_header(self, rows: list[Row]) -> Row:
        """The row that names most columns. One that names fewer than two stands above all the data."""
        best = max(rows, key=lambda row: (len(set(self._names(row))), not row.is_comment), default=NO_HEADER)
        if len(self._names(best)) > 1 or "".join(best.filled).lower() in ("card", "carte", "karte"):
            return best
        header, rows = NO_HEADER, [row for row in rows if not (row.is_comment or is_total(row.filled[0]))]
        for row, below in pairwise(row for row in rows if not row.era):
            if _holds_data(row) or row.filled == header.filled:
                break
            is_above_values = any(row.cell(at) and _is_value(cell) for at, cell in enumerate(below.cells))
            is_title = below.filled[1:] and not row.filled[1:]
            if (self._names(row) and not is_title) or (row.filled[1:] and is_above_values):
                header = row
        return header

    def _names(self, row: Row) -> list[tuple[str | None, str]]:
        """A row with a count, or with one era beside a word, is data, and names nothing."""
        if any(map(is_count, row.filled)):
            return []
        names = [era_and_role(cell, self.known) for cell in row.filled]
        lone_era = "printed" if len({era for era, _ in names if era}) == 1 else ""
        return [(era, role) for era, role in names if role not in ("", "notes", "times", lone_era)]

    def _columns(self) -> Iterator[Column]:
        for at in range(COLUMN_LIMIT):
            era, role = era_and_role(self.header.cell(at), self.known)
            if (cells := [row.cell(at) for row in self.data if row.cell(at)]) or role:
                yield Column(at, self.header.cell(at), era or self._owners.get(at), role, cells)

    def _find_owners(self) -> dict[int, str]:
        """Where eras stand side by side, each has the columns up to the next one, or from its counts on."""
        eras = {at: era for at, cell in enumerate(self.header.cells) if (era := named_era(cell))}
        if len(eras) < 2:
            return {}
        *_, last_but_one, last = eras
        counts_first = role_of(self.header.cell(min(eras) - 1), self.known) in ("copies", "times")
        spans = pairwise(at - counts_first for at in (*eras, last + last - last_but_one))
        return {at: era for era, span in zip(eras.values(), spans, strict=True) for at in range(*span)}


def _holds_data(row: Row) -> bool:
    return any(_is_value(cell) or is_action(cell) for cell in row.filled)


def _is_value(cell: str) -> bool:
    return bool(named_era(cell)) or is_count(cell)
