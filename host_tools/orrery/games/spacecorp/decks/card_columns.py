"""Which columns of a sheet hold the eras, the cards and their copies."""

import re

from orrery.games.spacecorp.decks.cards import USUAL_COPIES, is_action
from orrery.games.spacecorp.decks.columns import Column, Columns
from orrery.games.spacecorp.decks.layout import Layout
from orrery.games.spacecorp.decks.words import count_in, era_of, is_count
from orrery_rules.spacecorp.deck_format import MOST_CARDS
from orrery_rules.spacecorp.state import ERAS

_has_times = re.compile("[xX×]").search


def card_columns(layout: Layout) -> list[Columns]:
    if printed := [column for column in layout.columns if column.role == "printed"]:
        _settle_printed(layout, printed)
    found = layout.by_era()
    for columns in found:
        if not (columns.taken or columns.era or layout.era or any(row.era for row in layout.grid.rows)):
            first = [] if layout.header.cells else columns.free[:1]
            columns.require("era", [column for column in first if column.mostly(era_of)])
        _take_card(layout, columns)
        _take_copies(layout, columns)
    return found


def _settle_printed(layout: Layout, printed: list[Column]) -> None:
    """Under an era's name stand its cards, or its counts for a list of cards that the eras share."""
    shared = [column for column in layout.columns if not column.era and column.role != "notes"]
    lists = [column for column in shared if column.role in ("card", "name")]
    has_list = lists or any(each.has_words and each.at < printed[0].at for each in shared)
    are_numbers = all(each.mostly(is_count) or not each.has_words for each in printed)
    is_tally = (has_list and are_numbers) or any(each.has_words and each.role == "card" for each in lists)
    filled = [column for column in printed if column.cells]
    if filled and not is_tally and all(not each.has_words and each.mostly(_is_few) for each in filled):
        cure = 'head the column of their cards card, or each era as in "Mariners name"'
        raise layout.grid.error(f"the eras' numbers may be copies or sites; {cure}", layout.header.line)
    for column in printed if is_tally else printed + lists:
        column.role = "copies" if is_tally else "card" if column.era else "notes"


def _take_card(layout: Layout, columns: Columns) -> None:
    cards, names, unknown = columns.headed("card"), columns.headed("name"), columns.headed("")
    acting = [column for column in cards + names + unknown if any(map(is_action, column.cells))]
    # A column that only numbers the cards gives way.
    numbers = [each for each in cards if acting or (names and (each.mostly(is_count) or each.is_numbering()))]
    cards = [each for each in cards if each.has_words or each not in numbers]
    headed, wordy = cards or names, [column for column in unknown if column.has_words]
    both = [column for column in headed if column in acting]
    if headed and acting and not both:
        columns.refuse("card", [headed[0], acting[0]])
    found = (both or headed or acting or wordy) if layout.header.cells else (wordy or unknown)[:1]
    card = columns.require("card", found)
    is_after_gap = card.at and not any(row.cell(card.at - 1) for row in layout.rows)
    if is_after_gap and not (card.has_words or layout.header.cells):
        columns.refuse("card", [card])
    # Sites and actions may have a column each.
    for other in [] if card in cards else columns.headed("name", ""):
        if other.has_words and any(row.cell(other.at) and not row.cell(card.at) for row in layout.data):
            columns.refuse("card", [card, other])


def _take_copies(layout: Layout, columns: Columns) -> None:
    card = columns.taken["card"]
    counts = [column for column in columns.headed("times", "card", "") if column.mostly(is_count)]
    marked = [each for each in counts if each.role == "times" or each.mostly(_has_times)]
    # A number beside offers alone may be the rest of a card: Offers 1,3.
    pairs = [(row.cell(card.at), row.cell(card.at + 1)) for row in layout.data if row.cell(card.at + 1)]
    may_be_cut = all(is_action(f"{start},{end}") and start[-1:] < end for start, end in pairs)
    is_in_order = (card.era or not layout.header.cells) and not may_be_cut
    beside = [each for each in columns.free if is_in_order and each.at == card.at + 1 and not each.heading]
    copies = columns.take("copies", columns.headed("copies") or marked or beside)
    if not copies:
        columns.refuse("copies", list(filter(_could_change_deck, counts))[:1])
    elif copies.era != columns.era:
        raise layout.grid.error("each era needs its own column of copies", layout.header.line)


def _is_few(cell: str) -> bool:
    return (count_in(cell) or 0) <= USUAL_COPIES


def _could_change_deck(column: Column) -> bool:
    numbers = [count_in(cell) or 0 for cell in column.cells]
    fits = max(numbers) <= MOST_CARDS and sum(numbers) <= len(ERAS) * MOST_CARDS
    return fits and set(numbers) != {1} and not (len(set(numbers)) > 2 and column.is_numbering())
