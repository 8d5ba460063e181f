"""Makes cards on the box, each with a text that a deck file would read as the same card."""

from collections.abc import Sequence

from orrery_rules.spacecorp.cards import SLOTS, Card, sites_in

# These words belong to the deck format, not to the screens: a box in another language writes English.
_WORDS = {
    "en": ("Offer", "Offers", "All Offers", "Discovery & Contract", "A", "B"),
    "de": ("Angebot", "Angebote", "Alle Angebote", "Entdeckung & Vertrag", "A", "D"),
    "fr": ("Offre", "Offres", "Toutes Offres", "Découverte & Contrat", "Ad", "Av"),
}
_ADAPTATION = 0  # The first kind of Progress; the other is a Breakthrough.


def sites(text: str) -> Card:
    return {"text": text, "sites": sites_in(text)}


class CardMaker:
    def __init__(self, language: str) -> None:
        self._one, self._some, self._all, self._discovery, *self._kinds = _WORDS.get(language, _WORDS["en"])

    def offers(self, slots: Sequence[int]) -> Card:
        text = (self._some if len(slots) > 1 else self._one) + " " + "&".join([str(slot) for slot in slots])
        return {"text": self._all if len(slots) == len(SLOTS) else text, "offers": list(slots)}

    def discovery(self, row: int = 0) -> Card:
        card: Card = {"text": self._discovery, "discovery": True, "contract": True}
        if row:
            card["text"], card["row"] = f"{self._discovery} {row}", row
        return card

    def letters(self, kind: int, initials: str) -> str:
        return self._kinds[kind] + "/" + initials

    def progress(self, letters: str, starred: bool, slots: Sequence[int]) -> Card:
        card = self.offers(slots)
        card["progress"] = letters
        card["text"] = card["progress"] + ("* & " if starred else " & ") + card["text"]
        if starred:
            card["starred"] = True
        return card


def practice_cards(language: str) -> dict[str, list[Card]]:
    """Our own few cards of each known form. It is not the publisher's deck."""
    make = CardMaker(language)
    star_children = make.letters(_ADAPTATION, "SC")
    luna, tau_ceti = [sites("Luna"), sites("Luna")], [sites("Tau Ceti"), sites("Tau Ceti")]
    last, starred = make.progress(star_children, False, (1, 4)), make.progress(star_children, True, (2, 3))
    mariners = [make.offers((1, 2)), make.offers((2, 4))] + luna + [sites("Sisyphus"), make.discovery()]
    planeteers = [make.offers((3, 4)), sites("Ceres/Hygiea"), sites("Titan/Dione"), make.discovery(2), last]
    starfarers = [make.offers(SLOTS)] + tau_ceti + [sites("Alpha Centauri"), starred]
    return {"mariners": mariners, "planeteers": planeteers, "starfarers": starfarers}
