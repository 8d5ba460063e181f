"""A deck file's cards and tables as a box stores them."""

from collections.abc import Mapping
from pathlib import Path

from orrery.games.spacecorp.decks.reader import Deck, read_aloud
from orrery.games.spacecorp.decks.table_format import pack_tables, unpack_tables
from orrery_rules.spacecorp.deck_format import pack_deck, unpack_deck

# The owner's deck and tables among a save's values.
DECK, TABLES = "deck", "tables"


def packed_values(deck: Deck) -> dict[str, bytes]:
    """Only what the file has, so that a box keeps its tables beside a new deck, and the other way round."""
    values = {DECK: pack_deck(deck.cards)} if any(deck.cards.values()) else {}
    return values | ({TABLES: pack_tables(deck.tables)} if deck.tables else {})


def read_values(path: Path) -> dict[str, bytes]:
    return packed_values(read_aloud(path))


def shown_text(values: Mapping[str, bytes]) -> str:
    """All the owner's words among a save's values, for the font."""
    tables = unpack_tables(values[TABLES]) if values.get(TABLES) else {}
    deck = unpack_deck(values[DECK]) if values.get(DECK) else {}
    text = "".join(card["text"] for cards in deck.values() for card in cards)
    return text + "".join(row["case"] + row["text"] for rows in tables.values() for row in rows)
