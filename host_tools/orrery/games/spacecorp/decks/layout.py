"""Where a sheet has its headers, and the cards below them."""

from itertools import pairwise

from orrery.games.spacecorp.decks.cards import is_action
from orrery.games.spacecorp.decks.cells import LIST_MARK
from orrery.games.spacecorp.decks.columns import Block, Columns, card_rows
from orrery.games.spacecorp.decks.deck_words import count_in, era_of, heading_of, named_era, title_words
from orrery.games.spacecorp.decks.grid import COLUMN_LIMIT, Grid, Row, section_era

_WHOLE = range(COLUMN_LIMIT)


def is_surely_cards(grid: Grid) -> bool:
    era, rest = title_words(grid.title)
    headers = (row for row in grid.rows if _heads(row, "card", "name"))
    return bool(era and not rest) or any(era or _heads(row, "era") for row in headers)


def find_blocks(grid: Grid) -> list[Block]:
    """A block for each header. Without an era column, the sheet's name or a row of its own gives the era."""
    rows, era = grid.rows, title_words(grid.title)[0]
    starts = [at for at, row in enumerate(rows) if _heads(row, "era") and _heads(row, "card", "name")]
    if not starts:
        if across := [at for at, row in enumerate(rows) if len(set(_eras(row).values())) > 1]:
            return _side_by_side(grid, rows[across[0]], rows[across[0] + 1 :])
        header = _other_header(rows)
        starts = [at for at, row in enumerate(rows) if header and row.filled == header.filled]
    if not starts:
        firsts = (
            at
            for at, row in enumerate(rows)
            if era or _eras(row) or (row.filled[1:] and era_of(row.filled[0]))
        )
        first = next(firsts, len(rows))
        return [_block(grid, None, rows[first:], era)] if card_rows(rows[first:]) else []
    for row in filter(section_era, rows[: starts[0]]):
        era = section_era(row)
        grid.use_row(row)
    spans = pairwise([*starts, len(rows)])
    return [_block(grid, rows[at], rows[at + 1 : end], None if at > starts[0] else era) for at, end in spans]


def _other_header(rows: list[Row]) -> Row | None:
    """The last row above the cards that names a column; else one with words above an era or a count."""
    header = None
    for row, below in pairwise(row for row in rows if not (section_era(row) or row.is_comment)):
        if any(map(_is_data, row.filled)):
            break
        if _heads(row, "era", "card", "name") and (len(row.filled) > 1 or len(below.filled) == 1):
            header = row
        elif len(row.filled) > 1 and any(
            row.cell(at) and _is_data(cell) for at, cell in enumerate(below.cells)
        ):
            return header or row
    return header


def _side_by_side(grid: Grid, header: Row, rows: list[Row]) -> list[Block]:
    """A column for each era, which holds its cards, or the counts of a list of cards."""
    eras = _eras(header)
    grid.use_header(header)
    wordy = Columns(grid, header, rows, _WHOLE).wordy
    if wordy and wordy[0] < min(eras) and not eras.keys() & wordy:
        card = Columns(grid, header, rows, range(min(eras))).card()
        return [Block(rows, (None, card, at), era, is_tally=True) for at, era in eras.items()]
    if rows and _heads(rows[0], "card", "name"):
        header, rows = rows[0], rows[1:]
    else:
        header = Row(header.line, ["card" if at in eras else cell for at, cell in enumerate(header.cells)])
    *_, last_but_one, last = eras
    counts_first = min(eras) > 0 and heading_of(header.cell(min(eras) - 1)) in ("copies", "count")
    spans = pairwise(at - counts_first for at in (*eras, last + last - last_but_one))
    return [_block(grid, header, rows, eras[at], range(*next(spans))) for at in eras]


def _block(grid: Grid, header: Row | None, rows: list[Row], era: str | None, span: range = _WHOLE) -> Block:
    if header:
        grid.use_header(header)
    columns = Columns(grid, header, rows, span)
    era_column, card = columns.era(is_given=bool(era) or any(map(section_era, grid.rows))), columns.card()
    width = len(header.cells) if header and span is _WHOLE else COLUMN_LIMIT
    is_list = len(columns.cells[card]) > 1 and columns.runs_on(card, LIST_MARK)
    return Block(rows, (era_column, card, columns.copies(card)), era, width, is_list)


def _heads(row: Row, *headings: str) -> bool:
    return any(heading_of(cell) in headings for cell in row.filled) and not any(map(_is_data, row.filled))


def _is_data(cell: str) -> bool:
    return bool(named_era(cell)) or count_in(cell) is not None or is_action(cell)


def _eras(row: Row) -> dict[int, str]:
    cells = [] if row.is_comment and row.cell(0) != "#" else row.cells
    return {at: era for at, cell in enumerate(cells) if (era := named_era(cell))}
