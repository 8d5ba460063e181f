"""From a deck file to its cards and the owner's tables."""

from dataclasses import dataclass, field
from pathlib import Path

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.card_rows import CardRows
from orrery.games.spacecorp.decks.cards import Card
from orrery.games.spacecorp.decks.csv_file import add_csv, split_single_column
from orrery.games.spacecorp.decks.grid import Grid
from orrery.games.spacecorp.decks.layout import find_blocks, is_surely_cards
from orrery.games.spacecorp.decks.table_format import Tables
from orrery.games.spacecorp.decks.table_layout import is_misnamed_table, is_table
from orrery.games.spacecorp.decks.table_rows import read_tables
from orrery.games.spacecorp.decks.words import title_words
from orrery.games.spacecorp.decks.workbook import WORKBOOK_STARTS, workbook_grids
from orrery.messages import warn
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
    grids = workbook_grids(data, path) if is_workbook else [add_csv(Grid(path), decode_lines(data, path))]
    grids = list(map(split_single_column, grids))
    shown = [grid for grid in grids if not grid.hidden]
    deck = Deck(tables=read_tables([grid for grid in shown if is_table(grid)]))
    others = [grid for grid in shown if not is_table(grid) and not is_misnamed_table(grid)]
    _add_cards(deck, others)
    deck.warnings = list(dict.fromkeys(warning for grid in grids for warning in grid.warnings))
    deck.unused = [note for grid in grids for note in grid.unused()]
    if any(deck.cards.values()):
        deck.warnings += [f"{path}: there are no {era.title()} cards" for era in ERAS if not deck.cards[era]]
    elif deck.tables:
        deck.warnings.append(f"{path}: there are tables, but no cards")
    elif any(map(is_surely_cards, others)) or any(map(is_table, shown)):
        raise OrreryError("there are no cards in it yet; type one a row in the card column", path)
    else:
        cause = "no row names an era; put era, card, copies above the cards" if data else "the file is empty"
        raise OrreryError(deck.warnings[0]) if deck.warnings else OrreryError(cause, path)
    return deck


def read_aloud(path: Path) -> Deck:
    """Warnings about the file, and what was not used of it, go to stderr."""
    deck = read_deck(path)
    for warning in deck.warnings:
        warn(warning)
    for note in deck.unused:
        warn(note, "note")
    return deck


def _add_cards(deck: Deck, grids: list[Grid]) -> None:
    """A sheet of notes or sums never displaces the deck."""
    sure = list(filter(is_surely_cards, grids))
    for grid in sure + [grid for grid in grids if grid not in sure]:
        if sure and grid not in sure and deck.cards.get(title_words(grid.title)[0] or "") != []:
            continue
        rows = CardRows(grid)
        for block in find_blocks(grid):
            rows.read(block)
        for era, cards in rows.cards.items():
            if cards and deck.cards[era] == cards:
                grid.warn(f"its {era.title()} cards are left out; an earlier sheet has the same")
            elif cards and deck.cards[era]:
                raise grid.error(f"another sheet has other {era.title()} cards; join the two, or hide one")
            deck.cards[era] = cards or deck.cards[era]
