"""Numbers the sites and Progress cards that a deck names, from 1, in the order of their first cards.

Sites are counted in each era, and Progress cards through the whole game. Those that the player has spelled
come after those of all three eras.
"""

from orrery_rules.spacecorp.cards import Deck, split_site
from orrery_rules.spacecorp.spelling import with_spelled
from orrery_rules.spacecorp.state import MOST_PROGRESS_CARDS, MOST_SITES, STARFARERS, TABLE, TOLD_CARD, State


class DeckIndex:
    def __init__(self, state: State, era: int | None = None) -> None:
        """Numbering reads every card, so the state keeps each era's numbers."""
        self._state, self._attachment, self._era = state, state.attachment, state.era if era is None else era
        numbers: tuple[list[str], int, bytearray] | None = state.deck_notes.get(self._era)
        self._names, self.site_count, self._sites = numbers or ([], 0, bytearray())
        self._lacks_spelled = False
        if not numbers and (state.way != TABLE or (self._attachment and self._attachment(0, 1))):
            self._number_cards()
            state.deck_notes[self._era] = self._names, self.site_count, self._sites
        self._lacks_spelled = bool(state.spelled[0]) and era is None

    @property
    def progress_names(self) -> list[str]:
        if self._lacks_spelled:
            state = self._state
            spelled, self._names = state.deck_notes.get("spelled", (None, []))
            if spelled != state.spelled:
                self._names = with_spelled(DeckIndex(state, STARFARERS).progress_names, state)
                state.deck_notes["spelled"] = state.spelled[:], self._names
            self._lacks_spelled = False
        return self._names

    def _number_cards(self) -> None:
        known: dict[tuple[str, str], int] = {}
        for era in range(self._era + 1):
            deck = Deck(self._attachment, era)
            self._sites = bytearray(2 * deck.size)
            for copies in sorted(deck.sorted_copies(list(range(deck.size)))):
                card = deck.card(copies[0])
                name = card.get("progress")
                if name and not self.progress(name) and len(self.progress_names) < MOST_PROGRESS_CARDS:
                    self.progress_names.append(name)
                for position, site in enumerate(card.get("sites", [])[:2] if era == self._era else []):
                    number = self._number(known, site)
                    for copy in copies:
                        self._sites[2 * copy + position] = number

    def site(self, card: int, position: int) -> int:
        """The first or second site of one of this era's cards."""
        return self._state.told[1 + position] if card == TOLD_CARD else self._sites[2 * card + position]

    def deck_site_name(self, site: int) -> str:
        card, position = divmod(list(self._sites).index(site), 2)
        return Deck(self._attachment, self._era).card(card)["sites"][position]

    def progress(self, name: str) -> int:
        for number, other in enumerate(self.progress_names, 1):
            if other.lower() == name.lower():
                return number
        return 0

    def _number(self, known: dict[tuple[str, str], int], site: str) -> int:
        """7, Rhea and 7 Rhea are one site, but 61 Cygni and 61 Virginis are two."""
        digits, name = whole = split_site(site.lower())
        number = known.get(whole) or known.get((digits, "")) or known.get(("", name))
        if not number and not (digits and name):
            fuller = [known[other] for other in known if (digits or name) in other]
            number = min(fuller) if fuller else 0
        if not number:
            if self.site_count == MOST_SITES:
                return 0
            number = self.site_count = self.site_count + 1
        known[whole] = number
        return number
