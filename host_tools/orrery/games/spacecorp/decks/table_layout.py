"""Where a sheet has one of the owner's tables. A column is known by its heading, or else beyond doubt."""

from itertools import combinations

from orrery.games.spacecorp.decks import table_words
from orrery.games.spacecorp.decks.grid import Grid, Row, cells_by_column, mostly
from orrery.games.spacecorp.decks.headings import (
    TABLE_HEADER,
    era_and_role,
    heading_of,
    is_remark,
    is_sure_heading,
    role_of,
)
from orrery.games.spacecorp.decks.table_words import NUMBERED, WITHOUT_CASES, header_of, table_of
from orrery.games.spacecorp.decks.words import named_era
from orrery.spelling import one_of

# A column by its era, or None if it is for all, and its role. One headed by an era alone is "printed".
Columns = dict[tuple[str | None, str], int]

_ROWS_BEFORE_HEADER = 50


def is_table(grid: Grid) -> bool:
    """A sheet of cards may well be named Sites or Offers."""
    table, _ = table_of(grid.title)
    header = next((row for row in grid.rows if any(heading_of(cell) == "card" for cell in row.filled)), None)
    if not table or header is None:
        return bool(table)
    roles = set(map(role_of, header.filled))
    has_copies = any(heading_of(cell) == "copies" and not role_of(cell) for cell in header.filled)
    return not has_copies and bool(roles & {"text", "name"} or (table == "progress" and "amount" in roles))


def is_misnamed_table(grid: Grid) -> bool:
    with_case = (row for row in grid.rows if {"case", "cas", "fall"} & set(map(str.lower, row.filled)))
    if not any({"text", "name", "when"} & set(map(role_of, row.filled)) for row in with_case):
        return False
    grid.warn(f"a table must be a sheet of the deck's workbook, named {one_of(table_words.TITLES.values())}")
    return True


def find_columns(grid: Grid, table: str) -> tuple[Columns, list[Row]]:
    """Also gives the rows below the header."""
    top = grid.rows[:_ROWS_BEFORE_HEADER]
    headers = list(filter(_is_header, top)) or [row for row in top if any(map(is_sure_heading, row.filled))]
    headers += [row for row in top[:1] if list(map(role_of, row.filled)) in (["text"], ["name"])]
    if not headers:
        return _columns_in_order(grid, table)
    header, *rows = grid.rows[grid.rows.index(headers[0]) :]
    grid.use_row(header)
    if sum(bool(named_era(cell)) for cell in header.filled) > 1 and rows and _is_header(rows[0]):
        header = _with_eras_above(header, rows.pop(0))
    grid.use_header(header)
    columns = _headed_columns(grid, table, header)
    for repeat in [row for row in rows if set(row.filled) <= set(header.filled) and _is_header(row)]:
        grid.use_row(repeat)
        rows.remove(repeat)
    _settle_the_rest(grid, table, header, columns, _data(rows))
    return columns, rows


def _is_header(row: Row) -> bool:
    """It names two columns, and has no amount. One era beside a word is a row of the table."""
    named = {meaning for meaning in map(era_and_role, row.filled) if meaning[1]}
    eras = {meaning for meaning in named if meaning[1] == "printed"}
    has_amount = any(map(table_words.is_amount, row.filled))
    return len(named if len(eras) > 1 else named - eras) > 1 and not has_amount


def _with_eras_above(eras: Row, header: Row) -> Row:
    cells, era = [], ""
    for column, cell in enumerate(header.cells):
        era = eras.cell(column) if named_era(eras.cell(column)) else era
        cells.append(f"{era} {cell}".strip() if cell else eras.cell(column))
    return Row(header.line, cells)


def _headed_columns(grid: Grid, table: str, header: Row) -> Columns:
    meanings = list(map(era_and_role, header.cells))
    columns: Columns = {}
    for era, role in dict.fromkeys(meanings):
        if role is None or (era and (None, "era") in meanings):
            continue
        found = [at for at, meaning in enumerate(meanings) if meaning == (era, role)]
        first, *others = [at for at in found if is_sure_heading(header.cells[at])] or found
        if others and role in (*header_of(table), "printed"):
            both = f"{grid.column_name(first)} and {grid.column_name(others[0])}"
            heading = " ".join(filter(None, (era and era.title(), "amount" if role == "printed" else role)))
            cause = f'{both} could each be the {heading}; head one "{heading}", and the other "notes"'
            raise grid.error(cause, header.line)
        if not others:
            columns[era, role] = first
    return columns


def _settle_the_rest(grid: Grid, table: str, header: Row, columns: Columns, data: list[Row]) -> None:
    """A name stands in for a missing case or text. Another column that may be a missing one is refused."""
    filled = cells_by_column(data)
    if (None, "when") in columns and not _holds_whens(grid, table, columns, filled[columns[None, "when"]]):
        columns.setdefault((None, "thing"), columns.pop((None, "when")))
    if "who" not in header_of(table):
        columns.pop((None, "who"), None)
    names = [columns.pop((None, role)) for role in ("thing", "name") if (None, role) in columns]
    if cases := [column for column in names if _fits("case", table, filled[column])]:
        columns.setdefault((None, "case"), cases[0])
    if texts := [column for column in names if column not in columns.values()]:
        columns.setdefault((None, "text"), texts[-1])
    # Only its heading makes a column the "when".
    roles = {"when", *(role for _, role in columns)}
    if any(era for era, _ in columns):
        roles |= {"era", "text", "amount"} if "printed" in roles else {"era"}
    if table in ("sites", "set_up"):
        roles.add("amount")
    for column, cells in enumerate(filled):
        if column in (*columns.values(), *names) or is_remark(header.cell(column)) or not cells:
            continue
        could_be = [role for role in header_of(table) if role not in roles and _fits(role, table, cells)]
        counts_rows = not header.cell(column) and cells == [str(number + 1) for number in range(len(data))]
        if "era" not in roles and all(map(named_era, cells)):
            columns[None, "era"] = column
        elif table == "contracts" and "case" in could_be and counts_rows:
            columns[None, "case"] = column
        elif could_be:
            cause = f'{grid.column_name(column)} could be the {one_of(could_be)}; head it so, or else "notes"'
            raise grid.error(cause, header.line)
        roles |= {role for _, role in columns}


def _holds_whens(grid: Grid, table: str, columns: Columns, cells: list[str]) -> bool:
    """In the owner's own words, a column headed "when" is just the cases."""
    strange = [cell for cell in cells if cell != "-" and not table_words.whens_in(cell)]
    has_cases = any((None, role) in columns for role in ("case", "thing"))
    if "when" not in header_of(table):
        return False
    if strange and not (has_cases and len(strange) < len(cells)):
        grid.warn(f"{table_words.unknown_when(strange[0])}. Until then it asks which row holds")
        return False
    return True


def _columns_in_order(grid: Grid, table: str) -> tuple[Columns, list[Row]]:
    """Without a header: era, case, text and amount, less those that the cells cannot be."""
    first = next((at for at, row in enumerate(grid.rows) if len(row.filled) > 1 or row.era), 0)
    rows = grid.rows[first:]
    data = _data(rows)
    filled = {column: cells for column, cells in enumerate(cells_by_column(data)) if cells}
    readings = [
        roles
        for roles in combinations(TABLE_HEADER, len(filled))
        if all(_fits(role, table, cells) for role, cells in zip(roles, filled.values(), strict=True))
        and ("case" in roles or table in WITHOUT_CASES or not filled)
        and not (table in NUMBERED and roles == ("era", "case"))
    ]
    if len(readings) != 1:
        names = ", ".join(map(grid.column_name, filled))
        raise grid.error(f"there is no header; head {names} with {one_of(TABLE_HEADER)}", data[0].line)
    columns: Columns = {(None, role): column for role, column in zip(readings[0], filled, strict=True)}
    if len(columns) > 1:
        read = (f"{grid.column_name(column)} as the {role}" for (_, role), column in columns.items())
        grid.warn(f"there is no header, so this is read: {', '.join(read)}")
    return columns, rows


def _data(rows: list[Row]) -> list[Row]:
    return [row for row in rows if not (row.is_comment or row.era)]


def _fits(role: str, table: str, cells: list[str]) -> bool:
    return mostly(lambda cell: table_words.can_be(role, table, cell), cells)
