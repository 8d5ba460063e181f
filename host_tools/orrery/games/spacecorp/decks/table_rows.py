"""Reading a sheet of the owner's tables, row by row."""

from bisect import bisect
from typing import NamedTuple

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks import table_words
from orrery.games.spacecorp.decks.cells import check_text, day_and_month, is_error_value
from orrery.games.spacecorp.decks.grid import COLUMN_LIMIT, Grid, Row
from orrery.games.spacecorp.decks.table_format import TableRow, Tables, pack_tables, rows_of_era
from orrery.games.spacecorp.decks.table_layout import Columns, find_columns
from orrery.games.spacecorp.decks.table_words import NUMBERED, TITLES, WITHOUT_CASES
from orrery.games.spacecorp.decks.template_notes import NOTES
from orrery.games.spacecorp.decks.words import era_of, is_total, title_words
from orrery.messages import quoted
from orrery_rules.spacecorp.deck_format import MOST_CARDS, MOST_CHARACTERS
from orrery_rules.spacecorp.state import ERAS

MOST_TEXT, MOST_CASE = 200, 60
MOST_SITES = 64
_VENTURES_ROW = "8"
_ROLES = ("era", "case", "text", "amount", "who", "when")
_MOST_PACKED_ROWS = 255  # Their number takes a byte.


class _PlacedRow(NamedTuple):
    row: TableRow
    grid: Grid
    line: int


def read_tables(grids: list[Grid]) -> Tables:
    """Several sheets may add to one table, as Mariners sites and Planeteers sites do."""
    typed: dict[str, list[_PlacedRow]] = {table: [] for table in TITLES}
    for grid in grids:
        table, is_guess = table_words.table_of(grid.title)
        assert table
        grid.names_sheet, grid.row_word = True, "row"
        if is_guess:
            grid.warn(f"this sheet is read as {TITLES[table]}")
        typed[table] += _read_sheet(grid, table)
    typed = {table: _without_repeats(rows) for table, rows in typed.items() if rows}
    tables = {table: [placed.row for placed in rows] for table, rows in typed.items()}
    # Shortening one sheet would not help against this limit, so it is named first.
    try:
        pack_tables({table: rows[:_MOST_PACKED_ROWS] for table, rows in tables.items()})
        for table, rows in typed.items():
            _check_eras(table, rows)
        pack_tables(tables)
    except OrreryError as error:
        raise error if error.file else OrreryError(error.cause, grids[0].path) from None
    return tables


def _unmerged(grid: Grid, rows: list[Row]) -> list[Row]:
    """A cell that spans rows counts in each."""
    cells = {row.line: row.cells + [""] * (COLUMN_LIMIT - len(row.cells)) for row in rows}
    lines = list(cells)
    for column, first, last in grid.merges:
        if first in cells and column < COLUMN_LIMIT:
            for line in lines[bisect(lines, first) : bisect(lines, last)]:
                cells[line][column] = cells[first][column]
    return [Row(line, cells[line]) for line in lines]


def _carries_eras(table: str, columns: Columns, rows: list[Row]) -> bool:
    """Whether each era is written once, above or beside the first of its rows, as a deck may have it."""
    eras = [row.era or row.cell(columns.get((None, "era"))) for row in rows]
    if (None, "era") not in columns or all(eras) or not era_of(eras[0]):
        return False
    named = [era_of(era) for era in eras if era]
    cases = [row.cell(columns.get((None, "case"))) for row, era in zip(rows, eras, strict=True) if not era]
    # A contract's row and a site's number belong to one board.
    is_by_board = table in ("contracts", "sites") and len(set(named)) == len(named) > 1
    return not eras[1] if rows[0].era else is_by_board or len(set(cases) - {""}) < sum(map(bool, cases))


def _read_sheet(grid: Grid, table: str) -> list[_PlacedRow]:
    columns, rows = find_columns(grid, table)
    rows = [row for row in _unmerged(grid, rows) if not (row.is_comment or set(row.filled) <= NOTES)]
    if table == "contracts" and not any(role == "case" for _, role in columns) and rows:
        raise grid.error('no column numbers the contracts; add one, headed "row"', rows[0].line)
    typed, era_above = [], title_words(grid.title)[0] or ""
    if carries := not era_above and _carries_eras(table, columns, rows):
        grid.warn("an empty era is read as the one above, as in the deck; write all for all eras")
    for row in rows:
        cells = {role: row.cell(columns.get((None, role))) for role in _ROLES}
        era, case, text = cells["era"], cells["case"], cells["text"]
        if is_total(era) or (table in NUMBERED and is_total(case or text)):
            continue
        if row.era and (carries or not era):
            grid.use_row(row)
            era_above = row.era
        # Else an era alone is no title, and is named as unused, unless a template prepares such rows.
        if not row.era or table in WITHOUT_CASES:
            grid.use(row, *columns.values())
        if row.era:
            continue
        cells["era"] = era or era_above
        era_above = cells["era"] if carries else era_above
        if table in WITHOUT_CASES and case:
            grid.warn("this table has no cases; a case is read as the start of its text")
            cells |= {"case": "", "text": f"{case} {text}".strip()}
        try:
            for of_era in _by_era(row, columns, cells):
                typed += [_PlacedRow(found, grid, row.line) for found in _table_rows(table, **of_era)]
        except OrreryError as error:
            raise grid.error(error.cause, row.line) from None
        if table == "colonies" and day_and_month(case):
            low, high = sorted(day_and_month(case))
            grid.warn(f"the spreadsheet turned this case into a date; it is read as {low}-{high}", row.line)
    return typed


def _by_era(row: Row, columns: Columns, shared: dict[str, str]) -> list[dict[str, str]]:
    """Where the eras have columns of their own, a row of the sheet is a row for each era that it fills."""
    own: dict[str, dict[str, str]] = {}
    for (era, role), column in columns.items():
        if era:
            own.setdefault(era, {})[role] = row.cell(column)
    found = []
    for era in sorted(own, key=ERAS.index):
        cells = own[era]
        text, amount = table_words.text_and_amount(cells.pop("printed", ""))
        text = " ".join(filter(None, (cells.get("text") or shared["text"], text)))
        amount = cells.get("amount") or amount or shared["amount"]
        if text or amount:
            filled = {role: cell for role, cell in cells.items() if cell}
            found.append(shared | filled | {"era": era, "text": text, "amount": amount})
    return found if own and (found or shared["case"] != _VENTURES_ROW) else [shared]


def _table_rows(
    table: str, era: str, case: str, text: str, amount: str, who: str, when: str
) -> list[TableRow]:
    eras = table_words.eras_in(era)
    if not (case or text or amount):
        return []
    case = case or when.strip("-")
    for cell, limit in ((text, MOST_CHARACTERS if table == "sites" else MOST_TEXT), (case, MOST_CASE)):
        if is_error_value(cell):
            raise OrreryError(f"the spreadsheet took a cell for a formula, {quoted(cell)}; format it as text")
        check_text(cell, limit)
    terms, cases = table_words.terms_in(table, amount, who, when), table_words.cases_in(table, case)
    # The template numbers the contracts' rows in advance.
    if table == "contracts" and not text and "amount" not in terms and cases != [_VENTURES_ROW]:
        return []
    if table == "sites" and not text:
        raise OrreryError(f"site {cases[0]} needs its name as its text")
    return [{**terms, "era": era, "case": case, "text": text} for era in eras for case in cases]


def _without_repeats(typed: list[_PlacedRow]) -> list[_PlacedRow]:
    kept: list[_PlacedRow] = []
    firsts: dict[tuple[str | None, str], _PlacedRow] = {}
    for placed in typed:
        case = placed.row["case"]
        first = firsts.setdefault((placed.row["era"], case.casefold()), placed) if case else placed
        if first is placed:
            kept.append(placed)
        elif {**first.row, "case": case} == placed.row:
            placed.grid.warn(f"this repeats row {first.line}, and is left out", placed.line)
        else:
            era = (placed.row["era"] or "all eras").title()
            cause = f"{quoted(case)} of {era} is in row {first.line} too"
            raise placed.grid.error(f"{cause}; keep one, or give each its own case", placed.line)
    return kept


def _check_eras(table: str, typed: list[_PlacedRow]) -> None:
    limit = MOST_SITES if table == "sites" else MOST_CARDS
    for era in ERAS:
        rows = set(map(id, rows_of_era([placed.row for placed in typed], era)))
        of_era = [placed for placed in typed if id(placed.row) in rows]
        if len(of_era) > limit:
            cause = f"{era.title()} has too many rows: the limit is {limit} an era"
            raise of_era[limit].grid.error(cause, of_era[limit].line)
        for placed in of_era if len(of_era) > 1 and table not in WITHOUT_CASES else ():
            if not placed.row["case"]:
                cause = f"{era.title()} has several rows, so each needs a case: a few words to pick it by"
                raise placed.grid.error(cause, placed.line)
