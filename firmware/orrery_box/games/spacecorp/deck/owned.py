"""The owner's deck in the store, and the cards seen in the current pass through it.

A pass is one game, or one time through the cardboard deck. A card's copies are the most seen in one pass.
"""

from __future__ import annotations

import json
from collections.abc import Iterable

from orrery_box.storage import Store
from orrery_box.storage.pieces import Pieces, joined, read_once
from orrery_rules.core import Refusal
from orrery_rules.spacecorp.cards import Card, Deck
from orrery_rules.spacecorp.deck_format import (
    adding,
    confirming,
    copies_of,
    open_deck,
    pack_deck,
    removing,
    with_whole_eras,
)
from orrery_rules.spacecorp.state import ERAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from orrery_rules.spacecorp.deck_format import Splice

    class Noting(TypedDict):
        """One card noted, with all that is needed to take it back or to note it again."""

        era: int
        card: Card
        in_play: bool
        copies: int  # In the pass, with this one.
        owned: int  # In the deck before it.
        complete: bool
        count: int  # The game's `cards_noted` with this one.
else:
    Noting = object

# The names in the store of the owner's deck, and of the cards seen in a pass through the cardboard or a game.
DECK = "deck"
PASSES = ("deck_pass", "game_pass")
MOST_UNDONE = 8  # Of the cards that were noted.
# The latest cards that were noted during a game, for its undo and redo.
_LATEST, _VERSION = "noted", 1
_NO_CARDS = pack_deck({}, complete=False)
_SMALL_DECK_BYTES = 2000


def _spliced(old: Pieces, splice: Splice) -> Pieces:
    return joined(*[part if isinstance(part, bytes) else old.part(*part) for part in splice])


class OwnedDeck:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def complete(self) -> bool:
        return self.cards(0).complete

    def cards(self, era: int) -> Deck:
        return open_deck(self._packed(DECK), era)

    def seen_in_pass(self, era: int, in_play: bool) -> int:
        return open_deck(self._packed(PASSES[in_play]), era).size

    def start_pass(self, in_play: bool) -> None:
        if len(self._packed(PASSES[in_play])) > len(_NO_CARDS):
            self._store.put(PASSES[in_play], _NO_CARDS)

    def note(self, era: int, card: Card, in_play: bool, count: int = 0) -> Noting:
        """With a `count`, the note follows the running game's undo and redo."""
        noting: Noting = {
            "era": era,
            "card": card,
            "in_play": in_play,
            "copies": len(copies_of(self._packed(PASSES[in_play]), era, card)) + 1,
            "owned": len(copies_of(self._packed(DECK), era, card)),
            "complete": self.complete,
            "count": count,
        }
        self._add(noting)
        if count:
            latest = [other for other in self._latest() if other["count"] < count] + [noting]
            saved = {"version": _VERSION, "cards": latest[-MOST_UNDONE:]}
            self._store.put(_LATEST, json.dumps(saved).encode())
        return noting

    def take_back(self, noting: Noting) -> None:
        era, card, fewer = noting["era"], noting["card"], noting["copies"] - 1
        self._at_most(PASSES[noting["in_play"]], era, card, fewer)
        self._at_most(DECK, era, card, max(noting["owned"], fewer))
        if noting["complete"] and not self.complete:
            self.confirm()

    def follow(self, before: int, after: int) -> None:
        """Undo or redo has changed the game's count of noted cards."""
        latest = self._latest()
        for noting in reversed(latest):
            if after < noting["count"] <= before:
                self.take_back(noting)
        for noting in latest:
            if before < noting["count"] <= after:
                self._add(noting)

    def remove(self, era: int, number: int) -> None:
        """Takes out one copy, also from a pass that would then have seen more than there are."""
        card = self.cards(era).card(number)
        remaining = len(copies_of(self._packed(DECK), era, card)) - 1
        for name in PASSES:
            self._at_most(name, era, card, remaining)
        self._change(DECK, removing(self._packed(DECK), era, number))

    def with_cards(self, cards: Iterable[tuple[int, Card, int]], whole_eras: list[int]) -> Pieces | None:
        """The deck with at least that many copies of each card in its era, to be stored. None for no cards.

        A deck that is too large to hold is written card by card on the way.
        """
        packed = self._packed(DECK)
        whole = [era for era in range(len(ERAS)) if self.cards(era).is_whole and self.cards(era).size]
        fits: dict[int, bool] = {}
        for era, card, copies in cards:
            fits.setdefault(era, True)
            try:
                for _ in range(copies - len(copies_of(packed, era, card))):
                    self._store.keep_alive()
                    packed = _spliced(packed, adding(packed, era, card))
                    if len(packed) <= _SMALL_DECK_BYTES:
                        packed = read_once(packed)
                    else:
                        self._store.put(DECK, _spliced(packed, with_whole_eras(packed, whole)))
                        packed = self._packed(DECK)
            except Refusal:  # The deck is full. It keeps what fits, and the era stays partial.
                fits[era] = False
        whole += [era for era in whole_eras if fits.get(era)]
        return _spliced(packed, with_whole_eras(packed, whole)) if fits else None

    def confirm(self) -> None:
        self._change(DECK, confirming(self._packed(DECK)))

    def _add(self, noting: Noting) -> None:
        era, card = noting["era"], noting["card"]
        # The deck first: after a power cut between the two, noting the card again adds no copy.
        for name in (DECK, PASSES[noting["in_play"]]):
            if len(copies_of(self._packed(name), era, card)) < noting["copies"]:
                self._change(name, adding(self._packed(name), era, card))

    def _at_most(self, name: str, era: int, card: Card, most: int) -> None:
        copies = copies_of(self._packed(name), era, card)
        if len(copies) > most:
            self._change(name, removing(self._packed(name), era, copies[-1]))

    def _latest(self) -> list[Noting]:
        saved = json.loads((self._store.get(_LATEST) or b"{}").decode())
        return list(saved["cards"]) if saved.get("version") == _VERSION else []

    def _change(self, name: str, splice: Splice) -> None:
        self._store.put(name, _spliced(self._packed(name), splice))

    def _packed(self, name: str) -> Pieces:
        stored = self._store.pieces(name)
        return stored if len(stored) else joined(_NO_CARDS)
