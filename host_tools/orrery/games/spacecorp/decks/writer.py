"""Writing a deck with its tables, or a template for one, as CSV or .xlsx."""

import csv
from collections.abc import Mapping, Sequence
from io import BytesIO, StringIO
from itertools import groupby, zip_longest
from pathlib import Path

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.cards import USUAL_COPIES, Card
from orrery.games.spacecorp.decks.cells import csv_cell, workbook_cell
from orrery.games.spacecorp.decks.headings import HEADER
from orrery.games.spacecorp.decks.table_format import TableRow, Tables
from orrery.games.spacecorp.decks.table_words import PAYEES, TITLES, WITHOUT_CASES, header_of
from orrery.games.spacecorp.decks.template_notes import DECK_HELP, TABLE_HELP
from orrery_rules.spacecorp.state import ERAS, ROWS

Rows = list[list[str | int]]

_DECK_SHEET = "Competition"
_TEMPLATE_ROWS_AN_ERA = 30
_COLUMN_WIDTHS = {"card": 42, "case": 24, "text": 60, "when": 16, "notes": 90}
_NARROW_COLUMN = 14
_TEXT_COLUMNS = ("card", "case", "text")


def write_deck(cards: Mapping[str, Sequence[Card]], path: Path | str, tables: Tables | None = None) -> None:
    """Writes a workbook if the name ends in .xlsx, else CSV. `read_deck` gives the same back."""
    path = Path(path)
    rows: Rows = [list(HEADER)]
    as_cell = workbook_cell if _is_xlsx(path) else csv_cell
    for era in ERAS:
        for text, copies in groupby(card["text"] for card in cards.get(era, ())):
            # More copies in one row could be taken for a sum.
            counts = range(len(list(copies)), 0, -USUAL_COPIES)
            rows += [[era.title(), as_cell(text), min(left, USUAL_COPIES)] for left in counts]
    if tables and not _is_xlsx(path):
        raise OrreryError("CSV cannot hold the tables; the name must end in .xlsx", path)
    sheets = {_DECK_SHEET: rows} if rows[1:] or not tables else {}
    for table, table_rows in (tables or {}).items():
        sheets[TITLES[table]] = [list(header_of(table)), *(_table_row(table, row) for row in table_rows)]
    path.write_bytes(_workbook(sheets) if _is_xlsx(path) else _csv(rows))


def write_template(path: Path | str) -> None:
    path = Path(path)
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise OrreryError("a template's name must end in .xlsx or .csv", path)
    rows: Rows = [[era.title(), "", ""] for era in ERAS for _ in range(_TEMPLATE_ROWS_AN_ERA)]
    sheets = {_DECK_SHEET: _with_help(HEADER, rows, DECK_HELP)}
    for table, title in TITLES.items():
        sheets[title] = _with_help(*_template_table(table), TABLE_HELP[table])
    if path.exists():
        raise OrreryError("this file exists, and a template never replaces one; choose another name", path)
    with path.open("xb") as file:
        file.write(_workbook(sheets) if _is_xlsx(path) else _csv(sheets[_DECK_SHEET]))


def _template_table(table: str) -> tuple[Sequence[str], Rows]:
    """Its header, and the rows that are prepared. Contracts are laid out as they are printed."""
    if table == "contracts":
        header = ("row", *map(str.title, ERAS), *(f"{era.title()} text" for era in ERAS))
        return header, [[row + 1, *[""] * len(header[1:])] for row in range(ROWS)]
    return header_of(table), [[era.title(), "", "", ""] for era in ERAS if table in WITHOUT_CASES]


def _table_row(table: str, row: TableRow) -> list[str | int]:
    cells: dict[str, str | int] = {
        "era": (row["era"] or "all").title(),
        "case": row["case"],
        "text": row["text"],
        "amount": "ask" if row.get("ask") else row.get("amount", ""),
        "who": PAYEES.get(row.get("who", ""), ""),
        "when": " or ".join(row.get("when", ())),
    }
    return [cells[role] for role in header_of(table)]


def _with_help(header: Sequence[str], rows: Rows, notes: Sequence[str]) -> Rows:
    noted = zip_longest(rows, notes, fillvalue="")
    return [[*header, "notes"], *([*(row or [""] * len(header)), note] for row, note in noted)]


def _is_xlsx(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def _csv(rows: Rows) -> bytes:
    text = StringIO()
    csv.writer(text).writerow(rows[0])
    # Quoted, a card stays one cell even in a spreadsheet that splits at semicolons.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows[1:])
    # Excel takes CSV for UTF-8 only if it has a byte order mark.
    return text.getvalue().encode("utf-8-sig")


def _workbook(sheets: dict[str, Rows]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.freeze_panes = "A2"
        for row in rows:
            sheet.append([None if value == "" else value for value in row])
        for heading, *cells in sheet.iter_cols():
            heading.font, role = Font(bold=True), heading.value.split()[-1]
            column = sheet.column_dimensions[heading.column_letter]
            column.width = _COLUMN_WIDTHS.get(role, _NARROW_COLUMN)
            # In a column of text, 7/12 does not become a date, nor =1 a formula.
            for cell in (heading, *cells) if role in _TEXT_COLUMNS else ():
                column.number_format = cell.number_format = "@"
                if cell.value:
                    cell.data_type, cell.quotePrefix = "s", True
    data = BytesIO()
    workbook.save(data)
    return data.getvalue()
