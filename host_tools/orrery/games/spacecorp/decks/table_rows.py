"""Reading a sheet of the owner's tables, row by row."""

from collections.abc import Iterator
from itertools import pairwise

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks import table_words
from orrery.games.spacecorp.decks.cells import check_formula, check_text
from orrery.games.spacecorp.decks.columns import Columns
from orrery.games.spacecorp.decks.grid import Grid, Row
from orrery.games.spacecorp.decks.headings import IN_TABLE, TABLE_HEADER
from orrery.games.spacecorp.decks.layout import Cells, Layout
from orrery.games.spacecorp.decks.table_format import TableRow, Tables, pack_tables, rows_of_era
from orrery.games.spacecorp.decks.table_words import NUMBERED, TITLES, WITHOUT_CASES, header_of
from orrery.games.spacecorp.decks.words import era_of, is_total
from orrery.messages import quoted
from orrery_rules.spacecorp.deck_format import MOST_CARDS, MOST_CHARACTERS
from orrery_rules.spacecorp.state import ERAS

MOST_TEXT, MOST_CASE, MOST_SITES = 200, 60, 64
_VENTURES_ROW = "8"
_COULD_BE = {"amount": table_words.is_amount, "era": era_of, "who": table_words.side_in, "case": bool}
_COULD_BE["text"] = lambda cell: not table_words.is_amount(cell)


def read_tables(sheets: list[tuple[Grid, str]]) -> Tables:
    """Several sheets may add to one table, as Mariners sites and Planeteers sites do."""
    tables: Tables = {table: [] for table in TITLES}
    for grid, table in sheets:
        for line, cells in _typed_rows(Layout(grid, IN_TABLE), table):
            with grid.reading(line):
                for row in _table_rows(table, cells):
                    _add(tables, table, row)
        with grid.reading(None):
            pack_tables(tables)
    return {table: rows for table, rows in tables.items() if rows}


def _typed_rows(layout: Layout, table: str) -> Iterator[tuple[int, Cells]]:
    if layout.data and not layout.header.cells:
        cause = f"there is no header; head the columns {', '.join(TABLE_HEADER)}"
        raise layout.grid.error(cause, layout.data[0].line)
    for columns in layout.by_era():
        _take_columns(columns, table)
        entries = list(layout.entries(columns, repeats_era=False))
        _check_empty_eras(layout.grid, table, entries)
        for row, cells in entries:
            if is_total(cells["era"]) or (table in NUMBERED and is_total(cells["case"] or cells["text"])):
                continue
            columns.use(row)
            # The template numbers the contracts in advance, and an era need not have each row of a sheet.
            is_prepared = (table == "contracts" or columns.era) and cells["case"] != _VENTURES_ROW
            has_content = any(cells[role].strip("-") for role in ("text", "amount", "printed", "when"))
            if not row.era and (has_content or (cells["case"] and not is_prepared)):
                yield row.line, cells


def _take_columns(columns: Columns, table: str) -> None:
    """A name stands in for a missing case or text. Another column that may be a missing one is refused."""
    roles = header_of(table)
    for role in (*roles[1:], "printed"):
        columns.take(role, columns.headed(role))
    if table not in WITHOUT_CASES and not columns.taken.keys() & {"case", "when"}:
        corner = [each for each in columns.headed("") if columns.era and not each.heading]
        columns.take("case", corner or columns.headed("when", "thing") or columns.headed("name"))
    if "text" not in columns.taken:
        columns.take("text", columns.headed("name") or columns.headed("thing"))
    settled = {*columns.taken, *(("era", "text", "amount") if "printed" in columns.taken else ())}
    settled |= {"case"} if table in WITHOUT_CASES or "when" in settled else set()
    for role, reading in _COULD_BE.items():
        if role in roles and role not in settled and (table, role) != ("sites", "amount"):
            columns.refuse(role, columns.holding(reading))


def _check_empty_eras(grid: Grid, table: str, entries: list[tuple[Row, Cells]]) -> None:
    """An empty era is for all. But below a title, or on one era's board, it may repeat as in the deck."""
    eras = [row.era or cells["era"] for row, cells in entries]
    named = list(filter(None, map(era_of, eras)))
    is_by_board = table in ("contracts", "sites") and 1 < len(named) == len(set(named)) and eras[0]
    for at, ((above, _), (row, _)) in enumerate(pairwise(entries), 1):
        # A template of a table without cases has a row ready for each era.
        is_below_title = above.era and (at == 1 or table not in WITHOUT_CASES)
        if not eras[at] and (is_below_title or is_by_board):
            cause = "this empty era may mean the one above, or all eras; write each row's era, or all"
            raise grid.error(cause, row.line)


def _table_rows(table: str, cells: Cells) -> list[TableRow]:
    text, amount = table_words.text_and_amount(cells["printed"])
    case, text = cells["case"] or cells["when"].strip("-"), f"{cells['text']} {text}".strip()
    if table in WITHOUT_CASES and case:
        raise OrreryError(f"this table has no cases; move {quoted(case)} into the text, or head it notes")
    for cell, limit in (text, MOST_CHARACTERS if table == "sites" else MOST_TEXT), (case, MOST_CASE):
        check_formula(cell)
        check_text(cell, limit)
    row = TableRow(era=table_words.era_in(cells["era"]), case=case, text=text)
    table_words.add_terms(row, table, amount or cells["amount"], cells["who"], cells["when"])
    cases = table_words.cases_in(table, case)
    if table == "sites" and not text:
        raise OrreryError(f"site {cases[0]} needs its name as its text")
    return [{**row, "case": case} for case in cases]


def _add(tables: Tables, table: str, row: TableRow) -> None:
    rows, limit = tables[table], MOST_SITES if table == "sites" else MOST_CARDS
    for other in rows if row["case"] else ():
        if other == row:
            return
        if other["era"] == row["era"] and other["case"].casefold() == row["case"].casefold():
            cause = f"{quoted(row['case'])} of {(row['era'] or 'all eras').title()} is in an earlier row too"
            raise OrreryError(f"{cause}; keep one, or give each its own case or era")
    rows.append(row)
    for era in ERAS:
        cases = [each["case"] for each in rows_of_era(rows, era)]
        if len(cases) > limit:
            pack_tables(tables)  # Fewer rows would not help against its limit, so that is named first.
            raise OrreryError(f"{era.title()} has too many rows: the limit is {limit} an era")
        if len(cases) > 1 and not all(cases) and table not in WITHOUT_CASES:
            raise OrreryError(f"{era.title()} has several rows, so each needs a case to pick it by")
