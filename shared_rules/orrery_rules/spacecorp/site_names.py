"""The number by which a game knows a site, and its name.

First come the sites of the game's deck, then those named here. From BY_NUMBER on, 107 is the board's site 7.
"""

from orrery_rules.spacecorp.cards import split_site
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.sites import SITE_BITS
from orrery_rules.spacecorp.state import BY_NUMBER, CELL_BITS, LAST_SITE, MOST_SITES, State, read_bits

# What published games mention in each era; the boards have more. Saves store positions: only ever append.
_MENTIONED = (
    ("Luna", "Solar L2", "Solar L4", "Sisyphus", "Halley's Comet", "North Mars"),
    ("Ceres", "Hygiea", "Pallas", "Interamnia", "Titan", "Dione", "7 Rhea", "Ariel", "Titania", "Charon"),
    ("Alpha Centauri", "Kapteyn's Star", "Wolf 1061", "Ross 780", "Luhman 16", "Tau Ceti"),
)


def mentioned_sites(era: int) -> list[str]:
    return list(_MENTIONED[era])


def name_of_site(state: State, site: int) -> str:
    """Nothing for a number that no site has."""
    if site > BY_NUMBER:
        return str(site - BY_NUMBER)
    if site > MOST_SITES:
        names, place = _MENTIONED[state.era], site - MOST_SITES - 1
        return names[place] if place < len(names) else ""
    index = DeckIndex(state)
    return index.deck_site_name(site) if 0 < site <= index.site_count else ""


def sites_met(state: State) -> list[int]:
    """The deck's, and all others of which the box has been told."""
    sites, per_cell = list(range(1, DeckIndex(state).site_count + 1)), CELL_BITS // SITE_BITS
    for place, cell in enumerate(state.sites):
        for site in range(place * per_cell + 1, (place + 1) * per_cell + 1) if cell else ():
            if site > MOST_SITES and read_bits(state.sites, SITE_BITS, site):
                sites.append(site)
    return sites


class SiteFinder:
    """7, Rhea and 7 Rhea are one site."""

    def __init__(self, state: State) -> None:
        index = DeckIndex(state)
        names = [(site, index.deck_site_name(site)) for site in range(1, index.site_count + 1)]
        self._by_name: dict[str, int] = {}
        self._by_number: dict[str, tuple[int, bool]] = {}
        for site, text in reversed(names + list(enumerate(mentioned_sites(state.era), MOST_SITES + 1))):
            digits, name = split_site(text.lower())
            self._by_name[name] = site
            self._by_number[digits] = site, bool(name)

    def find(self, text: str) -> int:
        """0 for a site that has neither a known name nor a number."""
        digits, name = split_site(text.lower())
        named = self._by_name.get(name, 0) if name else 0
        numbered, has_name = self._by_number.get(digits, (0, False)) if digits else (0, False)
        found = [site for site in (named, 0 if name and has_name else numbered) if site]
        if found:
            return min(found)
        return BY_NUMBER + int(digits) if digits and 0 < int(digits) <= LAST_SITE - BY_NUMBER else 0
