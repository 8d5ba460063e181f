"""Packs the Competition's three decks into bytes that the box can read a card at a time.

Version 1, little-endian:
  header     version, complete (0 or 1), then for each era its number of cards and its section's offset (u16)
  a section  a byte a card: the card numbers in sorted order, with 0x80 on a copy of the one before
             an entry a card: flags, contract row, then offset in the section and length of its names (u16)
             the names, in UTF-8 with 0xFF between: text, Progress card, sites. Copies share them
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


def open_deck(packed: bytes, era: int) -> Deck:
    return Deck(lambda offset, size: packed[offset : offset + size], era)


def pack_deck(cards: Mapping[str, Iterable[Card]], complete: bool = True) -> bytes:
    return _join([_pack_era(cards.get(era, ()), era) for era in ERAS], complete)


def unpack_deck(packed: bytes) -> dict[str, list[Card]]:
    decks = [open_deck(packed, era) for era in range(len(ERAS))]
    return {era: [deck.card(number) for number in range(deck.size)] for era, deck in zip(ERAS, decks)}


def is_complete(packed: bytes) -> bool:
    """False for a deck noted on the box, until its owner confirms it."""
    return open_deck(packed, 0).complete


def replace_era(packed: bytes, era: int, cards: Iterable[Card], complete: bool) -> bytes:
    """The same deck with other cards for one era. The other two are not unpacked."""
    decks = [open_deck(packed, index) for index in range(len(ERAS))]
    ends = [deck.start for deck in decks[1:]] + [len(packed)]
    sections = [(deck.size, packed[deck.start : end]) for deck, end in zip(decks, ends)]
    sections[era] = _pack_era(cards, ERAS[era])
    return _join(sections, complete)


def identity(card: Card) -> bytes:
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


def _pack_era(cards: Iterable[Card], era: str) -> tuple[int, bytes]:
    entries: list[tuple[int, int, int, int]] = []
    identities = []
    names = b""
    for card in cards:
        if len(entries) == MOST_CARDS:
            raise Refusal("too_many_cards", era, MOST_CARDS)
        if len(card["text"]) > MOST_CHARACTERS:
            raise Refusal("card_too_long", MOST_CHARACTERS)
        bits, own = _describe(card)
        if own not in names:
            names += own
        identities.append((identity(card), len(entries)))
        entries.append((bits, card.get("row", 0), names.find(own), len(own)))
    identities.sort()
    section = bytearray()
    for index, (key, number) in enumerate(identities):
        section.append(number | ANOTHER_COPY if index and key == identities[index - 1][0] else number)
    names_start = len(entries) * (1 + ENTRY_SIZE)
    for bits, row, offset, length in entries:
        section.extend(struct.pack(ENTRY, bits, row, names_start + offset, length))
    return len(entries), bytes(section) + names


def _join(sections: list[tuple[int, bytes]], complete: bool) -> bytes:
    fields = [VERSION, int(complete)]
    offset = HEADER_SIZE
    for size, section in sections:
        fields += [size, offset]
        offset += len(section)
    if offset > _MOST_BYTES:
        raise Refusal("deck_too_large", _MOST_BYTES)
    return b"".join([struct.pack(HEADER, *fields)] + [section for _, section in sections])
