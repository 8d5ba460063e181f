"""A deck as a box stores it."""

import sys
from pathlib import Path

from orrery.decks.reader import read_deck
from orrery_rules.spacecorp.deck_format import pack_deck, unpack_deck

# The owner's deck among a save's values.
DECK = "deck"


def read_packed_deck(path: Path) -> bytes:
    """Warnings about the file go to stderr."""
    deck = read_deck(path)
    for warning in deck.warnings:
        print(f"orrery: warning: {warning}", file=sys.stderr)
    return pack_deck(deck.cards)


def card_text(packed: bytes) -> str:
    return "".join(card["text"] for cards in unpack_deck(packed).values() for card in cards)
