"""Reading the cards of one sheet, row by row."""

import re

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.card_columns import card_columns
from orrery.games.spacecorp.decks.cards import USUAL_COPIES, Card, is_action, misspelt_action, parse_card
from orrery.games.spacecorp.decks.cells import LIST_MARK, card_text, check_text, day_and_month, split_count
from orrery.games.spacecorp.decks.columns import Columns
from orrery.games.spacecorp.decks.grid import Row
from orrery.games.spacecorp.decks.layout import Cells, Layout
from orrery.games.spacecorp.decks.words import count_in, era_of, is_count, is_total, not_an_era, title_words
from orrery.messages import quoted
from orrery.spelling import folded, nearest
from orrery_rules.spacecorp.deck_format import MOST_CARDS, MOST_CHARACTERS
from orrery_rules.spacecorp.state import ERAS

_TALLY_MARKS = {"": "0", "-": "0", "x": "1"}
_TITLE = re.compile(r".*\b(?:era|epoque|epoche|zeitalter)\b.*|(?:sites?|orte?|offers|offres|angebote):?")


class CardRows:
    def __init__(self, layout: Layout) -> None:
        self.grid = layout.grid
        self.cards: dict[str, list[Card]] = {era: [] for era in ERAS}
        self._first_spellings: dict[tuple[str, str], str] = {}
        self._numerous: list[tuple[Row, str, str, int]] = []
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
        self._check_sums()

    def _read_row(self, columns: Columns, row: Row, cells: Cells) -> None:
        era, card, copies = cells["era"], cells["card"], cells["copies"]
        has_own_era = columns.era or ("era" in columns.taken and row.cell(columns.taken["era"].at))
        if not has_own_era and _may_be_title(row, card, era):
            cure = "write an era's name alone in its row, delete another title, or add x1 to a card"
            raise OrreryError(f"{quoted(card)} may be a title; {cure}")
        if is_total(era) or is_total(card) or (is_total(row.filled[0]) and is_count(card)):
            return
        if era and not era_of(era):
            if card or nearest(era, ERAS) or is_action(era):
                raise OrreryError(not_an_era(era))
            return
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
            self._add(row, era_of(era), *_counted(card, copies))
        elif copies:
            self.grid.warn("this row has a number of copies but no card, and is left out", row.line)

    def _add(self, row: Row, era: str | None, cell: str, copies: int) -> None:
        if not era:
            raise OrreryError("this card needs its era; after it, an empty era repeats the one above")
        text, cards = card_text(cell), self.cards[era]
        check_text(text, MOST_CHARACTERS)
        if len(cards) + copies > MOST_CARDS:
            raise OrreryError(f"{era.title()} has too many cards: the limit is {MOST_CARDS} an era")
        card = parse_card(self._as_first_spelled(era, text))
        if copies > USUAL_COPIES and cell in row.cells and not (is_action(text) or re.search(r"\d", text)):
            self._numerous.append((row, era, card["text"], copies))
        if remark := _remark(cell, card, copies):
            self.grid.warn(f"{quoted(cell)} {remark}", row.line)
        cards += [card.copy() for _ in range(copies)]

    def _check_sums(self) -> None:
        """A sum stands first or last among several cards, and is half of its era or of the whole deck."""
        for row, era, name, copies in self._numerous:
            texts = [card["text"] for card in self.cards[era]]
            whole_deck = [card["text"] for cards in self.cards.values() for card in cards]
            is_half = any(2 * copies == len(each) and len(set(each)) > 2 for each in (texts, whole_deck))
            if is_half and name in (texts[0], texts[-1]):
                cure = f"name it Total, or write the card with x{copies}"
                raise self.grid.error(f"{quoted(name)} may be a sum; {cure}", row.line)

    def _as_first_spelled(self, era: str, text: str) -> str:
        """Letter case and accents make no other card, and no other site."""

        def first(name: str) -> str:
            return self._first_spellings.setdefault((era, folded(name).rstrip(".")), name)

        same = "".join(map(first, re.split(r"( ?[/⁄∕] ?)", text))) if "sites" in parse_card(text) else text
        return first(same if len(same) <= MOST_CHARACTERS else text)


def _may_be_title(row: Row, card: str, era: str) -> bool:
    """Such as "Sites", "Second era", or a misspelling or a mention of another era than this."""
    if row.filled[0] != card or is_count(card) or card.endswith("x1") or (is_total(card) and row.filled[1:]):
        return False
    meant = title_words(card)[0] or nearest(card, ERAS, likeness=0.85)
    return meant != era_of(era) if meant else bool(_TITLE.fullmatch(folded(card)) and not is_total(card))


def _counted(cell: str, copies_cell: str) -> tuple[str, int]:
    (card, count), copies = split_count(cell), count_in(copies_cell or "1")
    if count is None and not copies_cell and (number := re.search(r"(?: X|\()([2-4])\)?$", cell)):
        raise OrreryError(f"{quoted(cell)} may be one card or several; write x{number[1]}, or add x1 to it")
    if copies is None:
        raise OrreryError(f"the number of copies must be a whole number such as 2, not {quoted(copies_cell)}")
    if count is not None and copies not in (1, count):
        raise OrreryError(f"{quoted(cell)} counts {count}, but its number of copies is {copies}; keep one")
    return card, copies if count is None else count


def _remark(cell: str, card: Card, copies: int) -> str | None:
    if not copies:
        return "has 0 copies, and is left out"
    if day_and_month(cell):
        return f"is read as {card['text']}: the spreadsheet turned this card into a date"
    if card.keys() != {"text"}:
        return None
    advice = f'; did you mean "{meant}"?' if (meant := misspelt_action(cell)) else ""
    return f"fits no card form that the box knows, so it is shown as typed{advice}"
