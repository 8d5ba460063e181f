"""Reading the cards of one sheet, row by row."""

import re
from typing import NamedTuple

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.cards import Card, is_action, misspelt_action, parse_card
from orrery.games.spacecorp.decks.cells import LIST_MARK, card_text, check_text, day_and_month, split_count
from orrery.games.spacecorp.decks.grid import COLUMN_LIMIT, Grid, Row
from orrery.games.spacecorp.decks.words import count_in, era_of, is_count, is_total, not_an_era
from orrery.messages import quoted
from orrery.spelling import folded, nearest
from orrery_rules.spacecorp.deck_format import MOST_CARDS, MOST_CHARACTERS
from orrery_rules.spacecorp.state import ERAS

_USUAL_COPIES = 4
_TALLY_MARKS = {"": "0", "-": "0", "x": "1"}


class Block(NamedTuple):
    rows: list[Row]
    columns: tuple[int | None, int, int | None]  # The era's, the card's and the copies'.
    era: str | None
    width: int = COLUMN_LIMIT
    is_list: bool = False
    is_tally: bool = False  # The eras share the card column, so an empty count means none.


class CardRows:
    def __init__(self, grid: Grid) -> None:
        self.grid, self.era = grid, ""
        self.cards: dict[str, list[Card]] = {}
        self.first_spellings: dict[tuple[str, str], str] = {}

    def read(self, block: Block) -> None:
        self.era = block.era or self.era
        for row in block.rows:
            try:
                self._read_row(block, row)
            except OrreryError as error:
                raise self.grid.error(error.cause, row.line) from None

    def _read_row(self, block: Block, row: Row) -> None:
        era, card, copies = map(row.cell, block.columns)
        if row.era and block.columns[0] is None:
            self.era = row.era
            return self.grid.use_row(row)
        self.era = era_of(era) or self.era
        if is_total(era) or is_total(card) or (is_total(row.filled[0]) and is_count(card)):
            return
        if era and not era_of(era):
            if card or nearest(era, ERAS):
                raise OrreryError(not_an_era(era))
            self.era = ""
            self.grid.warn(f"{quoted(era)} is left out: it is not an era, and its row has no card", row.line)
        past = "".join(row.cells[block.width :])
        if card and past and (past[0].isdigit() or block.columns[1] + 1 == block.width):
            raise OrreryError("the row is longer than its header; put a card with a comma in quotation marks")
        self.grid.use(row, *block.columns)
        copies = _TALLY_MARKS.get(folded(copies), copies) if block.is_tally else copies
        if card and not (block.is_tally and count_in(copies) == 0):
            self._add(row, *_counted(LIST_MARK.sub("", card) if block.is_list else card, copies or "1"))
        elif copies and not card and not block.is_tally:
            self.grid.warn("this row has a number of copies but no card, and is left out", row.line)

    def _add(self, row: Row, cell: str, copies: int) -> None:
        text, cards = card_text(cell), self.cards.setdefault(self.era, [])
        if not self.era:
            raise OrreryError("this card needs its era; after it, an empty era repeats the one above")
        check_text(text, MOST_CHARACTERS)
        if len(cards) + copies > MOST_CARDS:
            raise OrreryError(f"{self.era.title()} has too many cards: the limit is {MOST_CARDS} an era")
        card = parse_card(self._as_first_spelled(text))
        if copies > _USUAL_COPIES and self._may_be_sum(text, copies):
            self.grid.warn(f"{quoted(text)} counts all the cards above; name a sum Total", row.line)
        if remark := _remark(cell, card, copies):
            self.grid.warn(remark, row.line)
        cards += [card.copy() for _ in range(copies)]

    def _may_be_sum(self, text: str, copies: int) -> bool:
        """A sum has a word for its name, and several other cards above it."""
        above = (self.cards[self.era], [card for cards in self.cards.values() for card in cards])
        sums = [len(cards) for cards in above if len({card["text"] for card in cards} - {text}) > 1]
        return copies in sums and any(map(str.isalpha, text)) and not is_action(text)

    def _as_first_spelled(self, text: str) -> str:
        """Letter case and accents make no other card, and no other site."""

        def first(name: str) -> str:
            return self.first_spellings.setdefault((self.era, folded(name).rstrip(".")), name)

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
