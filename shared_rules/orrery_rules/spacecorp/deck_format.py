"""Packs the Competition's three decks into bytes that the box can read a card at a time.

Version 1, little-endian:
  header     version, complete (0 or 1), then for each era its number of cards and its section's offset (u16)
  a section  a byte a card: the card numbers in sorted order, with 0x80 on a copy of the one before
             an entry a card: flags, contract row, then offset in the section and length of its names (u16)
             the names, in UTF-8 with 0xFF between: text, Progress card, sites. Copies share them

Cards are added and taken out as bytes: a full deck, unpacked, would not fit the box's heap.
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
    Deck,
    sites_in,
)
from orrery_rules.spacecorp.state import ERAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from orrery_rules.spacecorp.cards import Card

MOST_CARDS = 99
MOST_CHARACTERS = 40
_MOST_BYTES = 0xFFFF
_PER_CARD = 1 + ENTRY_SIZE


def open_deck(packed: bytes, era: int) -> Deck:
    return Deck(lambda offset, size: packed[offset : offset + size], era)


def pack_deck(cards: Mapping[str, Iterable[Card]], complete: bool = True) -> bytes:
    packed = struct.pack(HEADER, VERSION, complete, 0, HEADER_SIZE, 0, HEADER_SIZE, 0, HEADER_SIZE)
    for era, name in enumerate(ERAS):
        for card in cards.get(name, ()):
            packed = with_card(packed, era, card, complete)
    return packed


def unpack_deck(packed: bytes) -> dict[str, list[Card]]:
    decks = [open_deck(packed, era) for era in range(len(ERAS))]
    return {era: [deck.card(number) for number in range(deck.size)] for era, deck in zip(ERAS, decks)}


def is_complete(packed: bytes) -> bool:
    """False for a deck noted on the box, until its owner confirms it."""
    return open_deck(packed, 0).complete


def confirmed(packed: bytes) -> bytes:
    return _replace(packed, 0, _parts(packed, 0), complete=True)


def copies_of(packed: bytes, era: int, card: Card) -> list[int]:
    """The numbers of an era's cards that are this card, however they were typed."""
    deck = open_deck(packed, era)
    listing = packed[deck.start : deck.start + deck.size]
    start, end = _span(deck, listing, card)
    return [item & ~ANOTHER_COPY for item in listing[start:end]]


def with_card(packed: bytes, era: int, card: Card, complete: bool = False) -> bytes:
    deck = open_deck(packed, era)
    if deck.size == MOST_CARDS:
        raise Refusal("too_many_cards", ERAS[era], MOST_CARDS)
    if len(card["text"]) > MOST_CHARACTERS:
        raise Refusal("card_too_long", MOST_CHARACTERS)
    listing, entries, names = _parts(packed, era)
    start, end = _span(deck, listing, card)
    listing = listing[:end] + bytes((deck.size | (ANOTHER_COPY if end > start else 0),)) + listing[end:]
    bits, own = _describe(card)
    if own not in names:
        names += own
    if len(packed) + _PER_CARD + len(own) > _MOST_BYTES:
        raise Refusal("deck_too_large", _MOST_BYTES)
    entries += struct.pack(ENTRY, bits, card.get("row", 0), deck.size * _PER_CARD + names.find(own), len(own))
    return _replace(packed, era, (listing, entries, names), complete)


def without_card(packed: bytes, era: int, number: int) -> bytes:
    """Its names stay behind, as other cards may share them."""
    listing, entries, names = _parts(packed, era)
    kept = bytearray()
    was_first_copy = False
    for item in listing:
        other = item & ~ANOTHER_COPY
        if other != number:
            kept.append((other if was_first_copy else item) - (other > number))
        was_first_copy = item == number
    entries = entries[: number * ENTRY_SIZE] + entries[(number + 1) * ENTRY_SIZE :]
    return _replace(packed, era, (bytes(kept), entries, names), is_complete(packed))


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
    return (
        b"3" if "progress" in card else b"2" if "discovery" in card or "contract" in card else b"1"
    ) + actions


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


def _bounds(packed: bytes, era: int) -> tuple[int, int, int]:
    """A section's number of cards, its start and its end."""
    deck = open_deck(packed, era)
    return deck.size, deck.start, open_deck(packed, era + 1).start if era + 1 < len(ERAS) else len(packed)


def _parts(packed: bytes, era: int) -> tuple[bytes, bytes, bytes]:
    size, start, end = _bounds(packed, era)
    names = start + size * _PER_CARD
    return packed[start : start + size], packed[start + size : names], packed[names:end]


def _replace(packed: bytes, era: int, parts: tuple[bytes, bytes, bytes], complete: bool) -> bytes:
    listing, entries, names = parts
    size, start, end = _bounds(packed, era)
    shift = (len(listing) - size) * _PER_CARD
    moved = bytearray(entries)
    for at in range(0, len(moved), ENTRY_SIZE):
        bits, row, offset, length = struct.unpack_from(ENTRY, moved, at)
        struct.pack_into(ENTRY, moved, at, bits, row, offset + shift, length)
    fields = list(struct.unpack_from(HEADER, packed))
    fields[1], fields[2 + 2 * era] = complete, len(listing)
    for later in range(era + 1, len(ERAS)):
        fields[3 + 2 * later] += len(listing) * _PER_CARD + len(names) - (end - start)
    header = struct.pack(HEADER, *fields)
    return b"".join((header, packed[HEADER_SIZE:start], listing, bytes(moved), names, packed[end:]))
