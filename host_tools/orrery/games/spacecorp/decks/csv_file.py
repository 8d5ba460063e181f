"""How CSV becomes a grid."""

import csv
from pathlib import Path

from orrery.games.spacecorp.decks.grid import Grid
from orrery.games.spacecorp.decks.headings import IN_DECK, role_of
from orrery.games.spacecorp.decks.words import era_of, named_era

_SEPARATORS = ";\t|,"  # A card may hold a comma, so it loses a tie.
_END_OF_FILE = "\0"


def csv_grid(lines: list[str], path: Path) -> Grid:
    separator = max(_SEPARATORS, key=lambda separator: _known_cells(lines, separator))
    # An unclosed quotation mark swallows the rest of the file, its end included.
    ended = [*(f"{line}\n" for line in lines), _END_OF_FILE]
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    grid, line = Grid(path), 1
    try:
        for cells in reader:
            if cells == [_END_OF_FILE]:
                return _split_again(grid)
            grid.add_row(line, cells)
            start, line = line, reader.line_num + 1
    except csv.Error:
        raise grid.error("a cell is far too long; is a quotation mark not closed?", line) from None
    raise grid.error("a quotation mark is opened here and never closed", start)


def _split_again(grid: Grid) -> Grid:
    """A spreadsheet that expects another separator saves each whole line as one cell."""
    cells = {row.line: row.cells[0] for row in grid.rows}
    has_header = any(_known_cells([cells[at]], mark)[0] > 1 for at in [*cells][:9] for mark in _SEPARATORS)
    if has_header and not any(any(row.cells[1:]) for row in grid.rows):
        return csv_grid([cells.get(line + 1, "") for line in range(max(cells))], grid.path)
    return grid


def _known_cells(lines: list[str], separator: str) -> tuple[int, int, int]:
    """The names that it sets apart, the eras before it, and the rows with it. csv.Sniffer fails on titles."""
    rows = [line[:1000].split(separator) for line in lines if separator in line][:200]
    names = sum(bool(role_of(cell, IN_DECK) or named_era(cell)) for row in rows for cell in row)
    return names, sum(bool(era_of(row[0])) for row in rows), len(rows)
