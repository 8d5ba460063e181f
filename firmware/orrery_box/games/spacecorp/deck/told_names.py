"""Names a table card that the player has told, which has no text of its own."""

from orrery_box.ui.dialogs import Text, joined, plain
from orrery_rules.spacecorp.cards import SLOTS, Card


def told_name(card: Card) -> Text:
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
