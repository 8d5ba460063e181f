"""What the table cards of a game teach the box about the owner's deck."""

from __future__ import annotations

from orrery_rules.core import Event
from orrery_rules.spacecorp.cards import Card, Deck, actions
from orrery_rules.spacecorp.deck.told_card import as_digits
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.state import State


def showing(card: Card, sites: list[int], progress: int) -> Event | None:
    """The event that tells a card of one of the usual forms, given the numbers of what it names."""
    kinds, slots = actions(card), as_digits(card.get("offers", []))
    if kinds == ["sites"] and 0 not in sites and len(set(sites)) == len(card["sites"]) <= 2:
        return ("shows", "site") + tuple(sites)
    if kinds == ["offers"]:
        return ("shows", "offers", slots)
    if kinds == ["discovery"] and "discovery" in card and "contract" in card:
        return ("shows", "discovery", card.get("row", 0))
    if kinds == ["progress", "offers"] and progress:
        return ("shows", "progress", progress, slots, int("starred" in card))
    return None


def known_cards(state: State) -> dict[Event, list[int]]:
    """The cards that the game's deck has for this era, by the event that tells each, with their copies."""
    known: dict[Event, list[int]] = {}
    if state.attachment and state.attachment(0, 1):
        deck, index = Deck(state.attachment, state.era), DeckIndex(state)
        for copies in deck.sorted_copies(list(range(deck.size))):
            card = deck.card(copies[0])
            sites = [index.site(copies[0], place) for place in range(len(card.get("sites", [])[:2]))]
            event = showing(card, sites, index.progress(card.get("progress", "")))
            event = event or ("shows", "deck", copies[0] + 1)
            known[event] = known.get(event, []) + copies
    return known


def may_be_whole(state: State, seen: dict[Event, int]) -> bool:
    """Whether the cards that were told can be the era's whole deck: no other one is known."""
    return bool(seen) and all(
        [seen.get(event, 0) >= len(copies) for event, copies in known_cards(state).items()]
    )
