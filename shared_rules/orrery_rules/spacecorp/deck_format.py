"""Packs the Competition's three decks into bytes that the box can read a card at a time.

Version 1, little-endian:
  header     version, 1 for a complete deck or else 2, 4 and 8 for the eras that are whole, then for each
             era its number of cards and its section's offset (u16)
  a section  a byte a card: the card numbers in sorted order, with 0x80 on a copy of the one before
             an entry a card: flags, contract row, then offset in the section and length of its names (u16)
             the names, in UTF-8 with 0xFF between: text, Progress card, sites. Copies share them

A deck is never read whole. So an edit is given as a splice: new bytes, between
spans of the old deck that are never read.
"""

from __future__ import annotations

import struct

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.cards import (
    ANOTHER_COPY,
    ENTRY,
    ENTRY_SIZE,
    FLAGS,
    HEADER,
    HEADER_SIZE,
    SEPARATOR,
    SITES_AS_TEXT,
    VERSION,
    Card,
    Deck,
    sites_in,
)
from orrery_rules.spacecorp.state import ERAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Protocol

    class Packed(Protocol):
        """Bytes, or what reads like them."""

        def __len__(self) -> int: ...

        def __getitem__(self, span: slice) -> bytes: ...

    # New bytes, and the start and end of each span that is kept.
    Splice = list[bytes | tuple[int, int]]

MOST_CARDS = 99
MOST_CHARACTERS = 40
_MOST_BYTES = 0xFFFF
_PER_CARD = 1 + ENTRY_SIZE
_WINDOW = 512


def open_deck(packed: Packed, era: int) -> Deck:
    return Deck(lambda offset, size: packed[offset : offset + size], era)


def pack_deck(cards: Mapping[str, Iterable[Card]], complete: bool = True) -> bytes:
    packed = struct.pack(HEADER, VERSION, complete, 0, HEADER_SIZE, 0, HEADER_SIZE, 0, HEADER_SIZE)
    for era, name in enumerate(ERAS):
        for card in cards.get(name, ()):
            packed = with_card(packed, era, card, complete)
    return packed


def unpack_deck(packed: Packed) -> dict[str, list[Card]]:
    decks = [open_deck(packed, era) for era in range(len(ERAS))]
    return {era: [deck.card(number) for number in range(deck.size)] for era, deck in zip(ERAS, decks)}


def is_sound(packed: Packed) -> bool:
    """Whether every card can be read."""
    try:
        for era in range(len(ERAS)):
            deck, end = open_deck(packed, era), _section_end(packed, era)
            listing, entries = _parts(packed, era)
            if deck.size > MOST_CARDS or not deck.start + deck.size * _PER_CARD <= end <= len(packed):
                return False
            if sorted([item & ~ANOTHER_COPY for item in listing]) != list(range(deck.size)):
                return False
            for number in range(deck.size):
                _, _, offset, length = struct.unpack_from(ENTRY, entries, number * ENTRY_SIZE)
                if deck.start + offset + length > end:
                    return False
                deck.card(number)
    except UnicodeError:
        return False
    return True


def is_complete(packed: Packed) -> bool:
    """False for a deck noted on the box, until its owner confirms it."""
    return open_deck(packed, 0).complete


def copies_of(packed: Packed, era: int, card: Card) -> list[int]:
    """The numbers of an era's cards that are this card, however they were typed."""
    deck = open_deck(packed, era)
    listing = packed[deck.start : deck.start + deck.size]
    start, end = _span(deck, listing, card)
    return [item & ~ANOTHER_COPY for item in listing[start:end]]


def with_card(packed: Packed, era: int, card: Card, complete: bool = False) -> bytes:
    splice = adding(packed, era, card, complete)
    return b"".join([part if isinstance(part, bytes) else packed[part[0] : part[1]] for part in splice])


def confirming(packed: Packed) -> Splice:
    listing, entries = _parts(packed, 0)
    return _replacing(packed, 0, listing, entries, b"", complete=True)


def with_whole_eras(packed: Packed, eras: list[int]) -> Splice:
    """The box can deal these, though the others lack cards."""
    bits = 1 if len(set(eras)) == len(ERAS) else sum([2 << era for era in set(eras)])
    return [bytes((VERSION, bits)), (2, len(packed))]


def adding(packed: Packed, era: int, card: Card, complete: bool = False) -> Splice:
    deck = open_deck(packed, era)
    if deck.size == MOST_CARDS:
        raise Refusal("too_many_cards", ERAS[era], MOST_CARDS)
    if len(card["text"]) > MOST_CHARACTERS:
        raise Refusal("card_too_long", MOST_CHARACTERS)
    listing, entries = _parts(packed, era)
    start, end = _span(deck, listing, card)
    listing = listing[:end] + bytes((deck.size | (ANOTHER_COPY if end > start else 0),)) + listing[end:]
    bits, own = _describe(card)
    if len(packed) + _PER_CARD + len(own) > _MOST_BYTES:
        raise Refusal("deck_too_large", _MOST_BYTES)
    names_end = _section_end(packed, era)
    at = _find(packed, own, deck.start + deck.size * _PER_CARD, names_end)
    entries += struct.pack(ENTRY, bits, card.get("row", 0), at - deck.start, len(own))
    return _replacing(packed, era, listing, entries, own if at == names_end else b"", complete)


def removing(packed: Packed, era: int, number: int) -> Splice:
    """Its names stay behind, as other cards may share them."""
    listing, entries = _parts(packed, era)
    kept = bytearray()
    was_first_copy = False
    for item in listing:
        other = item & ~ANOTHER_COPY
        if other != number:
            kept.append((other if was_first_copy else item) - (other > number))
        was_first_copy = item == number
    entries = entries[: number * ENTRY_SIZE] + entries[(number + 1) * ENTRY_SIZE :]
    return _replacing(packed, era, bytes(kept), entries, b"", is_complete(packed))


def _find(packed: Packed, wanted: bytes, start: int, end: int) -> int:
    """Where these bytes first stand between start and end, or else the end."""
    for at in range(start, end, _WINDOW):
        found = packed[at : min(at + _WINDOW + len(wanted), end)].find(wanted)
        if found >= 0:
            return at + found
    return end


def _identity(card: Card) -> bytes:
    """Equal for copies of a card, however each was typed. Lists sort by it: Offers, other actions, sites."""
    if "sites" in card:
        return b"4" + "/".join([_padded(site) for site in card["sites"]]).encode().lower()
    parts = [card.get("progress", "")]
    parts += [key for key, _ in FLAGS if card.get(key)]
    parts += [str(number) for number in [card.get("row", "")] + card.get("offers", [])]
    actions = " ".join(parts).encode().lower()
    if not actions.strip():
        return b"5" + str(card["text"]).encode().lower()
    kind = b"3" if "progress" in card else b"2" if "discovery" in card or "contract" in card else b"1"
    return kind + actions


def _padded(site: str) -> str:
    """Site 7 sorts before site 12."""
    return "0" + site if site[:1].isdigit() and not site[1:2].isdigit() else site


def _describe(card: Card) -> tuple[int, bytes]:
    bits = sum([1 << slot - 1 for slot in set(card.get("offers", ()))])
    bits += sum([bit for key, bit in FLAGS if card.get(key)])
    names = [card["text"], card.get("progress", "")]
    if card.get("sites") == sites_in(card["text"]):
        bits += SITES_AS_TEXT
    else:
        names += card.get("sites", [])
    return bits, SEPARATOR.join([name.encode() for name in (names if any(names[1:]) else names[:1])])


def _span(deck: Deck, listing: bytes, card: Card) -> tuple[int, int]:
    """Where the card's copies stand in the sorted listing, or would stand."""
    wanted = _identity(card)
    start, end, found = 0, deck.size, False
    while start < end:
        middle = (start + end) // 2
        other = _identity(deck.card(listing[middle] & ~ANOTHER_COPY))
        found = found or other == wanted
        if other < wanted:
            start = middle + 1
        else:
            end = middle
    if found:
        end += 1
        while end < deck.size and listing[end] & ANOTHER_COPY:
            end += 1
    return start, end


def _section_end(packed: Packed, era: int) -> int:
    return open_deck(packed, era + 1).start if era + 1 < len(ERAS) else len(packed)


def _parts(packed: Packed, era: int) -> tuple[bytes, bytes]:
    """A section's listing and its entries."""
    deck = open_deck(packed, era)
    entries = deck.start + deck.size
    return packed[deck.start : entries], packed[entries : entries + deck.size * ENTRY_SIZE]


def _replacing(
    packed: Packed, era: int, listing: bytes, entries: bytes, new_names: bytes, complete: bool
) -> Splice:
    deck, end = open_deck(packed, era), _section_end(packed, era)
    shift = (len(listing) - deck.size) * _PER_CARD
    moved = bytearray(entries)
    for at in range(0, len(moved), ENTRY_SIZE):
        bits, row, offset, length = struct.unpack_from(ENTRY, moved, at)
        struct.pack_into(ENTRY, moved, at, bits, row, offset + shift, length)
    _, _, *sections = struct.unpack(HEADER, packed[0:HEADER_SIZE])
    sizes, starts = sections[0::2], sections[1::2]
    sizes[era] = len(listing)
    fields = [VERSION, 1 if complete else packed[1:2][0] & ~(1 | 2 << era)]
    for other in range(len(ERAS)):
        fields += [sizes[other], starts[other] + (shift + len(new_names) if other > era else 0)]
    names = (deck.start + deck.size * _PER_CARD, end)
    header = struct.pack(HEADER, *fields)
    return [header, (HEADER_SIZE, deck.start), listing, bytes(moved), names, new_names, (end, len(packed))]
