"""Reading the cards of one sheet, row by row."""

import re

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.card_columns import card_columns
from orrery.games.spacecorp.decks.cards import Card, is_action, misspelt_action, parse_card
from orrery.games.spacecorp.decks.cells import LIST_MARK, card_text, check_text, day_and_month, split_count
from orrery.games.spacecorp.decks.columns import Columns
from orrery.games.spacecorp.decks.grid import Row
from orrery.games.spacecorp.decks.layout import Cells, Layout
from orrery.games.spacecorp.decks.words import count_in, era_of, is_count, is_total, not_an_era
from orrery.messages import quoted
from orrery.spelling import folded, nearest
from orrery_rules.spacecorp.deck_format import MOST_CARDS, MOST_CHARACTERS
from orrery_rules.spacecorp.state import ERAS

_USUAL_COPIES, _MISSPELT_TITLE = 4, 0.85
_TALLY_MARKS = {"": "0", "-": "0", "x": "1"}


class CardRows:
    def __init__(self, layout: Layout) -> None:
        self.grid = layout.grid
        self.cards: dict[str, list[Card]] = {era: [] for era in ERAS}
        self._first_spellings: dict[tuple[str, str], str] = {}
        for row in self.grid.rows:
            if row.line < layout.header.line and any(map(is_action, row.filled)):
                raise self.grid.error("this card stands above the header; move it down", row.line)
        for columns in card_columns(layout):
            card = columns.taken["card"]
            is_list = len(card.cells) > 1 and card.is_numbering(LIST_MARK)
            for row, cells in layout.entries(columns, repeats_era=True):
                cells["card"] = LIST_MARK.sub("", cells["card"]) if is_list else cells["card"]
                with self.grid.reading(row.line):
                    self._read_row(columns, row, cells)

    def _read_row(self, columns: Columns, row: Row, cells: Cells) -> None:
        era, card, copies = cells["era"], cells["card"], cells["copies"]
        if is_total(era) or is_total(card) or (is_total(row.filled[0]) and is_count(card)):
            return
        if era and not era_of(era):
            if card or nearest(era, ERAS) or is_action(era):
                raise OrreryError(not_an_era(era))
            return
        if row.filled == [card] and not era_of(card) and nearest(card, ERAS, _MISSPELT_TITLE):
            raise OrreryError(not_an_era(card))
        columns.use(row)
        width = len(self.grid.header.cells)
        past = "".join(row.cells[width:]) if width and not columns.era else ""
        if card and past and (past[0].isdigit() or columns.taken["card"].at + 1 == width):
            raise OrreryError("the row is longer than its header; put a card with a comma in quotation marks")
        # Where the eras share one list of cards, an empty count means none.
        if columns.taken["card"].era != columns.era:
            copies = _TALLY_MARKS.get(folded(copies), copies)
            card, copies = ("", "") if count_in(copies) == 0 else (card, copies)
        if card:
            self._add(row, era_of(era), *_counted(card, copies or "1"))
        elif copies:
            self.grid.warn("this row has a number of copies but no card, and is left out", row.line)

    def _add(self, row: Row, era: str | None, cell: str, copies: int) -> None:
        if not era:
            raise OrreryError("this card needs its era; after it, an empty era repeats the one above")
        text, cards = card_text(cell), self.cards[era]
        check_text(text, MOST_CHARACTERS)
        if len(cards) + copies > MOST_CARDS:
            raise OrreryError(f"{era.title()} has too many cards: the limit is {MOST_CARDS} an era")
        # A sum has no era, a word for its name, and several cards above it.
        is_sum = copies > _USUAL_COPIES and copies in (len(cards), sum(map(len, self.cards.values())))
        if is_sum and row.filled[0] == cell and cell.isalpha() and cards[:1] != cards[-1:]:
            raise OrreryError(f"{quoted(cell)} may be a sum; name it Total, or write the card with x{copies}")
        card = parse_card(self._as_first_spelled(era, text))
        if remark := _remark(cell, card, copies):
            self.grid.warn(remark, row.line)
        cards += [card.copy() for _ in range(copies)]

    def _as_first_spelled(self, era: str, text: str) -> str:
        """Letter case and accents make no other card, and no other site."""

        def first(name: str) -> str:
            return self._first_spellings.setdefault((era, folded(name).rstrip(".")), name)

        same = "".join(map(first, re.split(r"( ?[/⁄∕] ?)", text))) if "sites" in parse_card(text) else text
        return first(same if len(same) <= MOST_CHARACTERS else text)


def _counted(cell: str, copies_cell: str) -> tuple[str, int]:
    (card, count), copies = split_count(cell), count_in(copies_cell)
    if copies is None:
        raise OrreryError(f"the number of copies must be a whole number such as 2, not {quoted(copies_cell)}")
    if count is not None and copies not in (1, count):
        raise OrreryError(f"{quoted(cell)} counts {count}, but its number of copies is {copies}; keep one")
    return card, copies if count is None else count


def _remark(cell: str, card: Card, copies: int) -> str | None:
    if not copies:
        return f"{quoted(cell)} has 0 copies, and is left out"
    if day_and_month(cell):
        return f"the spreadsheet turned this card into the date {quoted(cell)}; it is read as {card['text']}"
    if card.keys() == {"text"}:
        advice = f'; did you mean "{meant}"?' if (meant := misspelt_action(cell)) else ""
        return f"{quoted(cell)} fits no card form that the box knows, so it is shown as typed{advice}"
    number = re.search(r"\(([2-4])\)$", cell) if copies == 1 else None
    return f"{quoted(cell)} is read as one card; for copies, write x{number[1]}" if number else None
