"""Cards as a sorted list, with the copies of each together."""

from __future__ import annotations

from orrery_box.games.spacecorp.looks import card_look, card_name
from orrery_box.ui.dialogs import Entry, Menu, Text
from orrery_rules.spacecorp.cards import Deck


def card_list(title: Text, deck: Deck, numbers: list[int], with_odds: bool = False, ok: Text = "ok") -> Menu:
    """A sorted list that answers with a card's number."""
    entries = _CardEntries(deck, numbers, with_odds)
    return Menu(title, entries, corner=("cards_left", len(numbers)), ok=ok)


class _CardEntries:
    """Reads only the cards that are on the screen."""

    def __init__(self, deck: Deck, numbers: list[int], with_odds: bool) -> None:
        self._deck, self._total, self._with_odds = deck, len(numbers), with_odds
        self._groups = deck.sorted_copies(numbers)

    def __len__(self) -> int:
        return len(self._groups)

    def __getitem__(self, index: int) -> Entry:
        copies = self._groups[index]
        card = self._deck.card(copies[0])
        name = card_name(card)
        hint = ("card_odds", name, len(copies), self._total) if self._with_odds else name
        detail = ("copies", len(copies)) if len(copies) > 1 else None
        _, colour = card_look(card)
        return Entry(name, copies[-1], detail, colour, hint)
