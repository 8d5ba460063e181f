"""How a card and a site are named and drawn."""

from orrery_box.ui.dialogs import Card as DrawnCard
from orrery_box.ui.dialogs import Text, joined, plain
from orrery_rules.spacecorp.cards import SLOTS, Card, actions
from orrery_rules.spacecorp.tables import Sheet

_LOOKS = {
    "sites": ("◉", "green"),
    "progress": ("▲", "purple"),
    "discovery": ("◆", "yellow"),
    "offers": ("▤", "accent"),
}


def site_name(site: str, names: Sheet | None = None) -> Text:
    """A site that a card gives by its number alone takes its name from the owner's tables."""
    if not site.isdigit():
        return plain(site)
    row = names.find(site.lstrip("0") or "0") if names else None
    return plain(site + " " + names.text(row)) if names and row is not None else joined("site", plain(site))


def _told_name(card: Card) -> Text:
    """A table card that the player has told has no text of its own."""
    if "offers" not in card:
        return joined("discovery_and_contract", card["row"]) if "row" in card else "discovery_and_contract"
    slots = card["offers"]
    offers = joined("offers", plain("&".join([str(slot) for slot in slots])))
    offers = (
        "all_the_offers" if len(slots) == len(SLOTS) else offers if slots[1:] else ("offer_slot", slots[0])
    )
    if "progress" not in card:
        return offers
    return joined(plain(card["progress"] + ("* &" if "starred" in card else " &")), offers)


def card_name(card: Card) -> Text:
    text = card["text"]
    if not text:
        return _told_name(card)
    return joined("site", plain(text)) if text.replace("/", "").isdigit() else plain(text)


def card_look(card: Card) -> tuple[str, str]:
    """An icon and a colour for the card's first action."""
    kinds = actions(card)
    return _LOOKS[kinds[0]] if kinds else ("★", "muted")


def drawn(card: Card) -> DrawnCard:
    icon, colour = card_look(card)
    return DrawnCard(card_name(card), icon, colour, card.get("offers", ()))
