"""Asks which card the player holds, and offers what the box has met before."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import card_name, site_name
from orrery_box.games.spacecorp.deck.making import CardMaker, sites
from orrery_box.games.spacecorp.deck.owned import OwnedDeck
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Field, Form, Menu, Number, plain, tick
from orrery_rules.spacecorp.cards import SLOTS, Card, split_site
from orrery_rules.spacecorp.state import MARINERS, MOST_ROWS, State
from orrery_rules.spacecorp.tables import PROGRESS, SITES

# The names that published games mention, in each era. The boards have more.
_SITES_SEEN = (
    "Luna,Solar L2,Solar L4,Sisyphus,Halley's Comet,North Mars",
    "Ceres,Hygiea,Pallas,Interamnia,Titan,Dione,7 Rhea,Ariel,Titania,Charon",
    "Alpha Centauri,Kapteyn's Star,Wolf 1061,Ross 780,Luhman 16,Tau Ceti",
)
_PROGRESS_SEEN = "A/SC,Av/PS"
_MOST_NAMES = 64
_USUAL_SLOTS = ((1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4), SLOTS)
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Questions:
    """For one era. The next cards are offered from the last card and the last site that were noted."""

    def __init__(self, table: Table[State], era: int, last: Card | None = None, last_site: str = "") -> None:
        self.last, self._last_site = last, last_site
        self._era, self._make = era, CardMaker(table.settings["language"])
        typed = sheet(table, SITES, era)
        self._sites = [f"{number} {typed.text(row)}".strip() for row, number in enumerate(typed.cases())]
        self._sites = self._sites or _SITES_SEEN[era].split(",")
        self._progress = [case for case in sheet(table, PROGRESS, era).cases() if "/" in case]
        self._progress = self._progress or _PROGRESS_SEEN.split(",")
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
            return self._make.offers((yield from self._slots(0)))
        letters = yield from self._letters()
        stars = [Entry(plain(letters), False), Entry(plain(letters + "*"), True)]
        starred = yield Menu("with_asterisk", stars)
        return self._make.progress(letters, starred, (yield from self._slots(_USUAL_SLOTS.index(SLOTS))))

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

    def _slots(self, selected: int) -> Asking[tuple[int, ...]]:
        entries = [Entry(card_name(self._make.offers(slots)), slots) for slots in _USUAL_SLOTS]
        entries.append(Entry("other_slots", ()))
        chosen: tuple[int, ...] = yield Menu("offers", entries, selected=selected)
        while not chosen:
            ticked = yield Form("offers", [tick(("offer_slot", slot)) for slot in SLOTS], name="slots")
            chosen = tuple([slot for slot, on in zip(SLOTS, ticked) if on])
        return chosen

    def _letters(self) -> Asking[str]:
        entries = [Entry(plain(letters), letters) for letters in self._progress]
        known: str = yield Menu("progress", entries + [Entry("spell_it", "")])
        if known:
            return known
        letters = [plain(letter) for letter in _LETTERS + "-"]
        fields = [Field("progress_kind", options=("adaptation", "breakthrough"))]
        fields.append(Field(("initial", 1), options=letters[:-1]))
        fields += [Field(("initial", position), -1, options=letters) for position in (2, 3)]
        kind, *initials = yield Form("progress", fields)
        return self._make.letters(kind, "".join([_LETTERS[index : index + 1] for index in initials]))
