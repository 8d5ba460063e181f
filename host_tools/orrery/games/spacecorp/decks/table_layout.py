"""Where a sheet has one of the owner's tables. Each guess is said aloud."""

from orrery.games.spacecorp.decks.deck_words import heading_of, named_era
from orrery.games.spacecorp.decks.grid import COLUMN_LIMIT, Grid, Row, section_era
from orrery.games.spacecorp.decks.table_words import (
    NUMBERED,
    TABLE_HEADER,
    TITLES,
    WITHOUT_CASES,
    is_amount,
    table_columns,
    table_of,
)
from orrery.spelling import folded, one_of

_ROWS_BEFORE_HEADER = 50


def is_table(grid: Grid) -> bool:
    """A sheet of cards may well be named Sites or Offers."""
    if not table_of(grid.title)[0]:
        return False
    header = next((row for row in grid.rows if any(heading_of(cell) == "card" for cell in row.filled)), None)
    if header is None:
        return True
    columns = table_columns(header.cells)
    has_copies = any(heading_of(cell) == "copies" for cell in header.filled)
    return not has_copies and (
        "text" in columns or (table_of(grid.title)[0] == "progress" and "amount" in columns)
    )


def find_columns(grid: Grid, table: str) -> tuple[dict[str, int], list[Row]]:
    """Each column by its role, and the rows below the header."""
    at = _header_position(grid.rows[:_ROWS_BEFORE_HEADER])
    if at is None:
        return _columns_in_order(grid, table)
    header = grid.rows[at]
    columns = table_columns(header.cells)
    grid.use_header(header)
    for role in TABLE_HEADER:
        if [folded(cell) for cell in header.cells].count(role) > 1:
            raise grid.error(f"two columns are headed {role}; keep one", header.line)
    rows = []
    for row in grid.rows[at + 1 :]:
        if all(row.cell(column) == header.cell(column) for column in columns.values()):
            grid.use_row(row)
        else:
            rows.append(row)
    spare = [at for at in range(len(header.cells)) if at not in columns.values()]
    spare = [at for at in spare if heading_of(header.cell(at)) != "other"]
    for role in TABLE_HEADER:
        fitting = [column for column in spare if _fits(role, table, [row.cell(column) for row in rows])]
        if role not in columns and fitting:
            columns[role] = fitting[0]
            spare.remove(fitting[0])
            grid.warn(f"{grid.column_name(fitting[0])} is read as the {role}", header.line)
    is_picked_by_name = table not in (*NUMBERED, *WITHOUT_CASES) and "case" not in columns
    if is_picked_by_name and folded(header.cell(columns.get("text"))) in ("name", "nom"):
        columns["case"] = columns.pop("text")
    return columns, rows


def _header_position(rows: list[Row]) -> int | None:
    """The first row that names two columns and has no amount; else a first row that only names the text."""
    for at, row in enumerate(rows):
        if len(table_columns(row.cells)) > 1 and not any(map(is_amount, row.filled)):
            return at
    return (
        0 if rows and len(rows[0].filled) == 1 and table_columns(rows[0].cells).keys() == {"text"} else None
    )


def _columns_in_order(grid: Grid, table: str) -> tuple[dict[str, int], list[Row]]:
    """Without a header: era, case, text and amount, less those that the cells cannot be."""
    first = next((at for at, row in enumerate(grid.rows) if len(row.filled) > 1 or section_era(row)), 0)
    rows = grid.rows[first:]
    data = [row for row in rows if not (row.is_comment or section_era(row))]
    filled = [column for column in range(COLUMN_LIMIT) if any(row.cell(column) for row in data)]
    columns: dict[str, int] = {}
    has_all = filled[:1] == [0] and len(filled) >= {"sites": 3, "offers": 2}.get(table, len(TABLE_HEADER))
    for role in TABLE_HEADER:
        if filled and (
            _fits(role, table, [row.cell(filled[0]) for row in data]) or (has_all and role == "era")
        ):
            columns[role] = filled.pop(0)
    if len(columns) > 1:
        guesses = (f"{grid.column_name(column)} as the {role}" for role, column in columns.items())
        grid.warn(f"there is no header, so this is read: {', '.join(guesses)}")
    return columns, rows


def _fits(role: str, table: str, cells: list[str]) -> bool:
    cells = [cell for cell in cells if cell]
    are_numbers = 2 * sum(map(is_amount, cells)) > len(cells)
    fits = {
        "era": any(map(named_era, cells)),
        "case": table not in WITHOUT_CASES and (table != "sites" or are_numbers),
        "text": not are_numbers,
        "amount": are_numbers,
    }
    return bool(cells) and fits[role]


def is_misnamed_table(grid: Grid) -> bool:
    with_case = (row for row in grid.rows if {"case", "cas", "fall"} & set(map(str.lower, row.filled)))
    if not any("text" in table_columns(row.cells) for row in with_case):
        return False
    grid.warn(f"a table must be a sheet of the deck's workbook, named {one_of(TITLES.values())}")
    return True
