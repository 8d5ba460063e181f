"""The owner's deck in the store, and the cards seen in the current pass through it.

A pass is one game, or one time through the cardboard deck. A card's copies are the most seen in one pass.
"""

from __future__ import annotations

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.deck_format import (
    confirmed,
    copies_of,
    is_complete,
    open_deck,
    pack_deck,
    with_card,
    without_card,
)
from orrery_rules.spacecorp.state import ERAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_box.storage import Store
    from orrery_rules.spacecorp.cards import Card

_DECK = "deck"
# Going through the cardboard in the middle of a game must not add to that game's count.
_PASSES = ("deck_pass", "game_pass")
_NO_CARDS = pack_deck({}, complete=False)


class OwnedDeck:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.packed = self._load(_DECK)
        self.complete = is_complete(self.packed)

    def sizes(self) -> list[int]:
        return [open_deck(self.packed, era).size for era in range(len(ERAS))]

    def seen_in_pass(self, era: int) -> int:
        return open_deck(self._load(_PASSES[0]), era).size

    def start_pass(self, in_play: bool) -> None:
        if self._load(_PASSES[in_play]) != _NO_CARDS:
            self._store.put(_PASSES[in_play], _NO_CARDS)

    def note(self, era: int, card: Card, in_play: bool) -> int:
        """Returns how many copies this pass has seen."""
        seen = with_card(self._load(_PASSES[in_play]), era, card)
        copies = len(copies_of(seen, era, card))
        # The deck first: after a power cut between the two, noting the card again adds no copy.
        if copies > len(copies_of(self.packed, era, card)):
            self._change(with_card, era, card)
        self._store.put(_PASSES[in_play], seen)
        return copies

    def remove(self, era: int, number: int) -> None:
        """Takes out one copy, also from a pass that would then have seen more than there are."""
        card = open_deck(self.packed, era).card(number)
        remaining = len(copies_of(self.packed, era, card)) - 1
        for name in _PASSES:
            seen = self._load(name)
            copies = copies_of(seen, era, card)
            if len(copies) > remaining:
                self._store.put(name, without_card(seen, era, copies[-1]))
        self._change(without_card, era, number)

    def confirm(self) -> None:
        self._change(confirmed)

    def _change(self, edit: Callable[..., bytes], *arguments: object) -> None:
        try:
            self.packed = edit(self.packed, *arguments)
        except MemoryError:  # The old deck and the new must fit side by side.
            raise Refusal("deck_too_large_to_edit")
        self._store.put(_DECK, self.packed)

    def _load(self, name: str) -> bytes:
        return self._store.get(name) or _NO_CARDS
