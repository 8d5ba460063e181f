"""A table card as the player has told it: a position in FORMS, and three numbers.

site       its one or two sites, as `site_names` numbers them
offers     its slots as digits: 13 for Offers 1 and 3
discovery  its contract's row, or 0 if it names none
progress   its Progress card, as `deck_index` numbers them; its slots; 1 for an asterisk
deck       a card of any other form: its place in the game's deck, from 1
"""

from orrery_rules.core import Event
from orrery_rules.spacecorp.cards import SLOTS, Card, Deck, actions
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.site_names import name_of_site
from orrery_rules.spacecorp.state import State

# Saves store positions in this list: only ever append.
FORMS = ("site", "offers", "discovery", "progress", "deck")


def slots_in(digits: int) -> list[int]:
    found = [digits // place % 10 for place in (1000, 100, 10, 1)]
    return [slot for slot in SLOTS if slot in found]


def as_digits(slots: list[int]) -> int:
    return int("0" + "".join([str(slot) for slot in slots]))


def told_card(state: State, told: list[int]) -> Card:
    """Only sites give it a text: any other is in the player's language."""
    form, (_, first, second, third) = FORMS[told[0]], told
    if form == "site":
        sites = [name_of_site(state, site) for site in (first, second) if site]
        return {"text": "/".join(sites), "sites": sites}
    if form == "offers":
        return {"text": "", "offers": slots_in(first)}
    if form == "deck":
        return Deck(state.attachment, state.era).card(first - 1)
    card: Card = {"text": ""}
    if form == "discovery":
        card["discovery"] = card["contract"] = True
        if first:
            card["row"] = first
    else:
        card["progress"], card["offers"] = DeckIndex(state).progress_names[first - 1], slots_in(second)
        if third:
            card["starred"] = True
    return card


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


def told_values(event: tuple[object, ...]) -> list[int]:
    """Those of a "shows" event."""
    return ([FORMS.index(event[1])] + list(event[2:]) + [0, 0])[:4]  # type: ignore[return-value]
