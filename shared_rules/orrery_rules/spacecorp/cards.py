"""Reads one era of a packed deck, a card at a time. deck_format describes the bytes."""

from __future__ import annotations

import struct

from orrery_rules.core import Attachment, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Required, TypedDict

    class Card(TypedDict, total=False):
        """Only the keys of the actions that a card has are there."""

        text: Required[str]
        sites: list[str]
        progress: str
        starred: bool
        discovery: bool
        contract: bool
        row: int
        offers: list[int]
else:
    Card = object


VERSION = 1
HEADER, HEADER_SIZE = "<BBBHBHBH", 11
ENTRY, ENTRY_SIZE = "<BBHH", 6
SLOTS = (1, 2, 3, 4)
# An entry's first byte: a bit for each Offer slot, then these.
FLAGS = (("discovery", 0x10), ("contract", 0x20), ("starred", 0x40))
SITES_AS_TEXT = 0x80
SEPARATOR = b"\xff"
ANOTHER_COPY = 0x80


def sites_in(text: str) -> list[str]:
    return [site.strip() for site in text.split("/")]


def split_site(site: str) -> tuple[str, str]:
    """A site's number on the board, and its name. Either may be empty."""
    first, _, rest = site.partition(" ")
    return (str(int(first)), rest.strip()) if first and not first.strip("0123456789") else ("", site)


def actions(card: Card) -> list[str]:
    """What a card has the Competition do, in order. A card of a form that we do not know gives none."""
    found: list[str] = [action for action in ("sites", "progress") if action in card]
    if "discovery" in card or "contract" in card:
        found.append("discovery")
    if "offers" in card:
        found.append("offers")
    return found


class Deck:
    """One era's cards, numbered from 0 in the order in which they were typed."""

    def __init__(self, read: Attachment | None, era: int) -> None:
        header = read(0, HEADER_SIZE) if read else b""
        if read is None or len(header) < HEADER_SIZE:
            raise Refusal("no_deck")
        if header[0] != VERSION:
            raise Refusal("deck_version", header[0])
        self._read = read
        self.complete = bool(header[1] & 1)
        self.is_whole = bool(header[1] & (1 | 2 << era))  # This era's cards are all there.
        self.size: int = header[2 + 3 * era]
        self.start: int = struct.unpack_from("<H", header, 3 + 3 * era)[0]

    def card(self, number: int) -> Card:
        entry = self._read(self.start + self.size + number * ENTRY_SIZE, ENTRY_SIZE)
        bits, row, offset, length = struct.unpack(ENTRY, entry)
        names = [name.decode() for name in self._read(self.start + offset, length).split(SEPARATOR)]
        card: Card = {"text": names[0]}
        if bits & SITES_AS_TEXT:
            card["sites"] = sites_in(names[0])
        elif len(names) > 2:
            card["sites"] = names[2:]
        if len(names) > 1 and names[1]:
            card["progress"] = names[1]
        for key, bit in FLAGS:
            if bits & bit:
                card[key] = True  # type: ignore[literal-required]
        if row:
            card["row"] = row
        if bits & 0xF:
            card["offers"] = [slot for slot in SLOTS if bits >> slot - 1 & 1]
        return card

    def sorted_copies(self, numbers: list[int]) -> list[list[int]]:
        """These cards in an order that tells nothing of the shuffle, with the copies of each together."""
        wanted = bytearray(self.size)
        for number in numbers:
            wanted[number] = 1
        groups: list[list[int]] = []
        copies: list[int] = []
        for item in self._read(self.start, self.size):
            if item < ANOTHER_COPY:
                copies = []
            number = item & 0x7F
            if wanted[number]:
                if not copies:
                    groups.append(copies)
                copies.append(number)
        return groups

    def one_of_each(self) -> list[int]:
        """The first copy of each card, in sorted order."""
        return [item for item in self._read(self.start, self.size) if item < ANOTHER_COPY]

    def offer_counts(self, numbers: list[int]) -> list[int]:
        """For each Offer slot, how many of these cards discard it."""
        entries = self._read(self.start + self.size, self.size * ENTRY_SIZE)
        offers = [entries[number * ENTRY_SIZE] & 0xF for number in numbers]
        return [sum([offers.count(bits) for bits in range(16) if bits >> slot - 1 & 1]) for slot in SLOTS]
