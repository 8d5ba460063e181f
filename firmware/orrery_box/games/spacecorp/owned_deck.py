"""The owner's deck in the store, and the cards seen in the current pass through it.

A pass is one game, or one time through the cardboard deck. A card's copies are the most seen in one pass.
"""

from __future__ import annotations

from orrery_rules.spacecorp.deck_format import identity, is_complete, open_deck, pack_deck, replace_era
from orrery_rules.spacecorp.state import ERAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from orrery_box.storage import Store
    from orrery_rules.spacecorp.cards import Card

_DECK = "deck"
# Going through the cardboard in the middle of a game must not add to that game's count.
_PASSES = ("deck_pass", "game_pass")
_NO_CARDS = pack_deck({}, complete=False)


def _cards(packed: bytes, era: int, without: int = -1, plus: Card | None = None) -> Iterator[Card]:
    deck = open_deck(packed, era)
    for number in range(deck.size):
        if number != without:
            yield deck.card(number)
    if plus:
        yield plus


def _copies(packed: bytes, era: int, card: Card) -> list[int]:
    wanted = identity(card)
    return [number for number, other in enumerate(_cards(packed, era)) if identity(other) == wanted]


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
        seen = self._load(_PASSES[in_play])
        copies = len(_copies(seen, era, card)) + 1
        seen = replace_era(seen, era, _cards(seen, era, plus=card), False)
        # The deck first: after a power cut between the two, noting the card again adds no copy.
        if copies > len(_copies(self.packed, era, card)):
            self._store.put(_DECK, replace_era(self.packed, era, _cards(self.packed, era, plus=card), False))
        self._store.put(_PASSES[in_play], seen)
        return copies

    def remove(self, era: int, number: int) -> None:
        """Takes out one copy, also from a pass that would then have seen more than there are."""
        card = open_deck(self.packed, era).card(number)
        remaining = len(_copies(self.packed, era, card)) - 1
        for name in _PASSES:
            seen = self._load(name)
            copies = _copies(seen, era, card)
            if len(copies) > remaining:
                self._store.put(name, replace_era(seen, era, _cards(seen, era, copies[-1]), False))
        self._store.put(_DECK, replace_era(self.packed, era, _cards(self.packed, era, number), self.complete))

    def confirm(self) -> None:
        self._store.put(_DECK, replace_era(self.packed, 0, _cards(self.packed, 0), True))

    def _load(self, name: str) -> bytes:
        return self._store.get(name) or _NO_CARDS
