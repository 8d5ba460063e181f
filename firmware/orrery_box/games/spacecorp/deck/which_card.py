"""Asks which card the player holds, and offers what the box has met before."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import card_name, site_name
from orrery_box.games.spacecorp.deck.card_parts import ask_progress, ask_slots
from orrery_box.games.spacecorp.deck.making import CardMaker, sites
from orrery_box.games.spacecorp.deck.owned import OwnedDeck
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Number
from orrery_rules.spacecorp.cards import Card, split_site
from orrery_rules.spacecorp.site_names import mentioned_sites
from orrery_rules.spacecorp.state import MARINERS, MOST_ROWS, State
from orrery_rules.spacecorp.tables import SITES

_MOST_NAMES = 64


class Questions:
    """For one era. The next cards are offered from the last card and the last site that were noted."""

    def __init__(self, table: Table[State], era: int, last: Card | None = None, last_site: str = "") -> None:
        self.last, self._last_site = last, last_site
        self._era, self._make = era, CardMaker(table.settings["language"])
        typed = sheet(table, SITES, era)
        self._sites = [f"{number} {typed.text(row)}".strip() for row, number in enumerate(typed.cases())]
        self._sites = self._sites or mentioned_sites(era)
        self._table = table
        self._progress: list[str] = []
        deck = OwnedDeck(table.store).cards(era)
        for number in deck.one_of_each():
            self._learn(deck.card(number))
            table.store.keep_alive()  # The largest deck takes seconds.

    def entries(self) -> list[Entry]:
        """Each value is a card, or the kind of card to `ask` for."""
        entries = [Entry("same_again", self.last, hint=card_name(self.last))] if self.last else []
        following = self._after(self._last_site)
        if following:
            entries.append(Entry(("next_site", site_name(following)), sites(following)))
        kinds = ["site", "offers", "two_sites", "discovery_and_contract"]
        if self._era != MARINERS:
            kinds.append("progress_and_offers")
        return entries + [Entry(kind, kind) for kind in kinds]

    def ask(self, kind: str) -> Asking[Card]:
        if kind == "site":
            return sites((yield from self._site("site", self._last_site)))
        if kind == "two_sites":
            first = yield from self._site("first_site", self._last_site)
            return sites(first + "/" + (yield from self._site("second_site", first)))
        if kind == "discovery_and_contract":
            row = self.last.get("row", 0) if self.last else 0
            return self._make.discovery((yield Number("contract", row, high=MOST_ROWS, prompt="ask_row")))
        if kind == "offers":
            return self._make.offers((yield from ask_slots(is_progress=False)))
        letters, starred = yield from ask_progress(self._table, self._era, self._progress)
        return self._make.progress(letters, starred, (yield from ask_slots(is_progress=True)))

    def _learn(self, card: Card) -> None:
        """A site keeps the spelling that the deck has for it, so that its cards count as copies."""
        for site in card.get("sites", ()):
            known = self._position(site)
            if known is not None and not site.isdigit():
                self._sites[known] = site
            elif known is None and not site.isdigit() and len(self._sites) < _MOST_NAMES:
                self._sites.append(site)
        if "progress" in card and card["progress"] not in self._progress:
            self._progress.append(card["progress"])

    def _position(self, site: str) -> int | None:
        number, name = split_site(site.lower())
        for position, other in enumerate(self._sites):
            if (name or number) not in other.lower():
                continue  # Splitting every name for every card of a large deck takes many seconds.
            other_number, other_name = split_site(other.lower())
            if name == other_name if name else number and number == other_number:
                return position
        return None

    def _after(self, site: str) -> str:
        if site.isdigit():
            return str(int(site) + 1)
        position = self._position(site)
        return "".join(self._sites[position + 1 : position + 2]) if position is not None else ""

    def _site(self, title: str, before: str) -> Asking[str]:
        entries = [Entry(site_name(site), site) for site in self._sites] + [Entry("by_number", "")]
        following = self._after(before)
        selected = len(self._sites) if before.isdigit() else self._position(following) or 0
        site: str = yield Menu(title, entries, selected=selected)
        number = int(following) if following.isdigit() else 1
        return site or str((yield Number(title, number, 1, prompt="ask_site_number")))
