"""From a deck file to its cards and the owner's tables."""

from dataclasses import dataclass, field
from pathlib import Path

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.card_rows import CardRows
from orrery.games.spacecorp.decks.cards import Card
from orrery.games.spacecorp.decks.csv_file import csv_grid
from orrery.games.spacecorp.decks.headings import IN_DECK, IN_TABLE
from orrery.games.spacecorp.decks.layout import Layout
from orrery.games.spacecorp.decks.table_format import Tables
from orrery.games.spacecorp.decks.table_rows import read_tables
from orrery.games.spacecorp.decks.table_words import TITLES, table_of
from orrery.games.spacecorp.decks.words import era_of, named_era, title_words
from orrery.games.spacecorp.decks.workbook import WORKBOOK_STARTS, workbook_grids
from orrery.messages import warn
from orrery.spelling import folded, one_of
from orrery.textfile import decode_lines, read_bytes
from orrery_rules.spacecorp.state import ERAS

FILE_LIMIT = 2**20


@dataclass
class Deck:
    """`cards` has an entry for every copy. `unused` names each sheet, row and column that was not used."""

    cards: dict[str, list[Card]] = field(default_factory=lambda: {era: [] for era in ERAS})
    warnings: list[str] = field(default_factory=list)
    tables: Tables = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)


def read_deck(path: Path | str) -> Deck:
    path = Path(path)
    data = read_bytes(path, FILE_LIMIT)
    is_workbook = data.startswith(WORKBOOK_STARTS)
    grids = workbook_grids(data, path) if is_workbook else [csv_grid(decode_lines(data, path), path)]
    sheets = {layout: _table_in(layout) for layout in (Layout(grid, IN_DECK) for grid in grids)}
    tables = read_tables([(layout.grid, table) for layout, table in sheets.items() if table])
    cards = _cards([layout for layout, table in sheets.items() if not table])
    if not (tables or any(cards.values())):
        cause = "no row names an era; put era, card and copies in three cells above the cards"
        if any(grid.header.cells for grid in grids):
            cause = "there are no cards in it yet; type one a row in the card column"
        raise OrreryError(cause if data else "the file is empty", path)
    warnings = list(dict.fromkeys(warning for grid in grids for warning in grid.warnings))
    lacking = [f"no {era.title()} cards" for era in ERAS if not cards[era]]
    for what in lacking if any(cards.values()) else ["tables, but no cards"]:
        warnings.append(f"{path}: there are {what}")
    return Deck(cards, warnings, tables, [note for grid in grids for note in grid.unused()])


def read_aloud(path: Path) -> Deck:
    """Warnings about the file, and what was not used of it, go to stderr."""
    deck = read_deck(path)
    for warning in deck.warnings:
        warn(warning)
    for note in deck.unused:
        warn(note, "note")
    return deck


def _table_in(layout: Layout) -> str | None:
    """A sheet of cards may well be named Sites or Offers. A table under any other name is refused."""
    grid, as_table, table = layout.grid, Layout(layout.grid, IN_TABLE), table_of(layout.grid.title)
    has_words = as_table.roles & {"text", "name"} or (table == "progress" and "amount" in as_table.roles)
    if "card" in layout.roles and ("copies" in layout.roles or not (table and has_words)):
        return None
    meant = as_table.roles & {"case", "amount", "text", "printed"} and table_of(grid.title, likeness=0.85)
    has_cases = {"case", "cas", "fall"} & set(map(folded, as_table.header.cells))
    if not table and (meant or (has_cases and as_table.roles & {"text", "amount"})):
        name = TITLES[meant] if meant else one_of(TITLES.values())
        raise grid.error(f"a table must be a sheet of the deck's workbook, named {name}; rename or hide this")
    return table


def _cards(layouts: list[Layout]) -> dict[str, list[Card]]:
    """A sheet of notes or sums never displaces one that surely holds cards."""
    found: dict[str, list[Card]] = {era: [] for era in ERAS}
    sure = list(filter(_is_surely_cards, layouts))
    for layout in sure + [layout for layout in layouts if layout not in sure]:
        is_needed = layout in sure or not sure or (layout.era and not found[layout.era])
        has_era = any(era_of(row.filled[0]) or any(map(named_era, row.filled)) for row in layout.rows)
        may_be_cards = layout.header.cells or (layout.data and (layout.era or has_era))
        for era, cards in CardRows(layout).cards.items() if is_needed and may_be_cards else ():
            if cards and found[era]:
                raise layout.grid.error(f"another sheet has {era.title()} cards; join the two, or hide one")
            found[era] += cards
    return found


def _is_surely_cards(layout: Layout) -> bool:
    is_headed = layout.roles & {"card", "name"} and (layout.era or "era" in layout.roles)
    return bool(is_headed or (layout.era and not title_words(layout.grid.title)[1]))
