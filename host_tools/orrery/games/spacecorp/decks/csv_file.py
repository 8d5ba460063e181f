"""How CSV becomes a grid."""

import csv
import re
from dataclasses import replace

from orrery.games.spacecorp.decks.deck_words import era_of, heading_of
from orrery.games.spacecorp.decks.grid import Grid

_SEPARATORS = ",;\t|"
_END_OF_FILE = "\0"
_EXCELS_SEPARATOR_LINE = re.compile(r'"?sep=\W*', re.IGNORECASE)


def add_csv(grid: Grid, lines: list[str]) -> Grid:
    # An unclosed quotation mark swallows the rest of the file, its end included.
    ended = ["\n" if _EXCELS_SEPARATOR_LINE.fullmatch(line) else f"{line}\n" for line in lines]
    separator = max(_SEPARATORS, key=lambda separator: _known_cells(lines, separator))
    reader = csv.reader([*ended, _END_OF_FILE], delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == [_END_OF_FILE]:
                return grid
            grid.add_row(line, cells)
            start, line = line, reader.line_num + 1
    except csv.Error:
        raise grid.error("a cell is far too long; is a quotation mark not closed?", line) from None
    raise grid.error("a quotation mark is opened here and never closed", start)


def split_single_column(grid: Grid) -> Grid:
    """A spreadsheet that expects another separator puts each whole line of a CSV file in one cell."""
    cells = {row.line: row.cells[0] for row in grid.rows}
    is_header = any(
        _known_cells([cell], mark) > 1 for cell in list(cells.values())[:9] for mark in _SEPARATORS
    )
    if not is_header or any(any(row.cells[1:]) for row in grid.rows):
        return grid
    return add_csv(replace(grid, rows=[]), [cells.get(line + 1, "") for line in range(max(cells))])


def _known_cells(lines: list[str], separator: str) -> int:
    """How many headings and eras this separator sets apart. csv.Sniffer fails on titles and short rows."""
    rows = [line[:1000].split(separator) for line in [line for line in lines if line.strip()][:200]]
    return sum(bool(heading_of(cell) or era_of(cell)) for row in rows if len(row) > 1 for cell in row)
