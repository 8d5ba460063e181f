"""Where a sheet has its headers, and the cards below them."""

from collections.abc import Iterable
from itertools import pairwise

from orrery.games.spacecorp.decks.card_rows import Block
from orrery.games.spacecorp.decks.cards import is_action
from orrery.games.spacecorp.decks.cells import LIST_MARK
from orrery.games.spacecorp.decks.columns import Columns
from orrery.games.spacecorp.decks.grid import COLUMN_LIMIT, Grid, Row
from orrery.games.spacecorp.decks.headings import heading_of
from orrery.games.spacecorp.decks.words import era_of, is_count, named_era, title_words

_WHOLE, _NO_HEADER = range(COLUMN_LIMIT), Row(0, [])


def is_surely_cards(grid: Grid) -> bool:
    era, rest = title_words(grid.title)
    headers = (row for row in grid.rows if _heads(row, "card", "name"))
    return bool(era and not rest) or any(era or _heads(row, "era") for row in headers)


def find_blocks(grid: Grid) -> Iterable[Block]:
    """A block for each header. Without an era column, the sheet's name or a row of its own gives the era."""
    rows = [row for row in grid.rows if not row.is_comment or (row.filled[1:] and _heads(row, "card"))]
    era = title_words(grid.title)[0]
    starts = [at for at, row in enumerate(rows) if _heads(row, "era") and _heads(row, "card", "name")]
    across = [at for at, row in enumerate(rows) if len(set(map(named_era, row.filled)) - {None}) > 1]
    if across and not starts:
        return _side_by_side(grid, rows[across[0]], rows[across[0] + 1 :])
    if not starts and (header := _other_header(rows)):
        starts = [at for at, row in enumerate(rows) if row.filled == header.filled]
    if not starts:
        # Titles may stand above the first row that holds an era, a count or an action.
        first = next((at for at, row in enumerate(rows) if era or any(map(_is_data, row.filled))), 0)
        is_deck = era or any(era_of(row.filled[0]) or any(map(named_era, row.filled)) for row in rows)
        return [_block(grid, _NO_HEADER, rows[first:], era)] if is_deck and rows else []
    for row in rows[: starts[0]]:
        if any(map(is_action, row.filled)):
            raise grid.error("this card stands above the header; move the header to the top", row.line)
        if row.era:
            era = row.era
            grid.use_row(row)
    spans = pairwise([*starts, len(rows)])
    return (_block(grid, rows[at], rows[at + 1 : end], None if at > starts[0] else era) for at, end in spans)


def _other_header(rows: list[Row]) -> Row | None:
    """The last row above the cards that names a column; else one with words above an era or a count."""
    header = None
    for row, below in pairwise(row for row in rows if not row.era):
        if any(map(_is_data, row.filled)):
            break
        if _heads(row, "era", "card", "name") and (row.filled[1:] or not below.filled[1:]):
            header = row
        elif row.filled[1:] and any(row.cell(at) and _is_data(cell) for at, cell in enumerate(below.cells)):
            return header or row
    return header


def _side_by_side(grid: Grid, header: Row, rows: list[Row]) -> list[Block]:
    """A column for each era, which holds its cards, or the counts of a list of cards."""
    eras = {at: era for at, cell in enumerate(header.cells) if (era := named_era(cell))}
    columns = Columns(grid, header, rows, _WHOLE)
    lists = [at for at in range(min(eras)) if at in columns.wordy or columns.headings[at] == "card"]
    if lists and not eras.keys() & columns.wordy:
        card = Columns(grid, header, rows, range(min(eras))).card()
        return [Block(rows, (None, card, at), era, is_tally=True) for at, era in eras.items()]
    if rows and _heads(rows[0], "card", "name"):
        header, rows = rows[0], rows[1:]
    else:
        # An era's name may span its cards and their counts.
        beside = [at + 1 for at in eras if not (header.cell(at + 1) or columns.cells[min(eras) - 1])]
        names = dict(enumerate(header.cells)) | dict.fromkeys(beside, "times") | dict.fromkeys(eras, "card")
        header = Row(header.line, list(names.values()))
    *_, last_but_one, last = eras
    counts_first = min(eras) > 0 and heading_of(header.cell(min(eras) - 1)) in ("copies", "count")
    spans = pairwise(at - counts_first for at in (*eras, last + last - last_but_one))
    return [_block(grid, header, rows, eras[at], range(*next(spans))) for at in eras]


def _block(grid: Grid, header: Row, rows: list[Row], era: str | None, span: range = _WHOLE) -> Block:
    columns = Columns(grid, header, rows, span)
    era_column, card = columns.era(is_given=bool(era) or any(row.era for row in grid.rows)), columns.card()
    width = len(header.cells) if header.cells and span is _WHOLE else COLUMN_LIMIT
    is_list = len(columns.cells[card]) > 1 and columns.runs_on(card, LIST_MARK)
    return Block(rows, (era_column, card, columns.copies(card)), era, width, is_list)


def _heads(row: Row, *headings: str) -> bool:
    return any(heading_of(cell) in headings for cell in row.filled) and not any(map(_is_data, row.filled))


def _is_data(cell: str) -> bool:
    return bool(named_era(cell)) or is_count(cell) or is_action(cell)
