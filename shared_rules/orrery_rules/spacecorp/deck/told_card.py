"""A table card as the player has told it: a position in FORMS, and three numbers.

site       its one or two sites, as `site_names` numbers them
offers     its slots as digits: 13 for Offers 1 and 3
discovery  its contract's row, or 0 if it names none
progress   its Progress card, as `deck_index` numbers them; its slots; 1 for an asterisk
deck       a card of any other form: its place in the game's deck, from 1
"""

from orrery_rules.spacecorp.cards import SLOTS, Card, Deck
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.site_names import name_of_site
from orrery_rules.spacecorp.state import State

# Saves store positions in this list: only ever append.
FORMS = ("site", "offers", "discovery", "progress", "deck")


def slots_in(digits: int) -> list[int]:
    return [slot for slot in SLOTS if str(slot) in str(digits)]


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


def told_values(event: tuple[object, ...]) -> list[int]:
    """Those of a "shows" event."""
    return ([FORMS.index(event[1])] + list(event[2:]) + [0, 0])[:4]  # type: ignore[return-value]
