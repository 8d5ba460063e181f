"""Asks for a site by its name or number, and shows what the box believes is at each."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import site_name
from orrery_box.games.spacecorp.entries import LazyList
from orrery_box.games.spacecorp.progress import correct_copies
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Number, Page, Steps, Text, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.spacecorp.deck.flip import notice_missed_turn
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.progress import copies_left
from orrery_rules.spacecorp.site_names import SiteFinder, mentioned_sites, name_of_site, sites_met
from orrery_rules.spacecorp.sites import OCCUPANTS, occupant
from orrery_rules.spacecorp.state import BY_NUMBER, LAST_SITE, UNKNOWN, State
from orrery_rules.spacecorp.tables import SITES

_COLOURS = {"team": "orange", "base": "orange", "yours": "blue"}
_BY_LIKELIHOOD = ("team", "unknown", "empty", "yours", "base")


def _named_sites(table: Table[State]) -> list[int]:
    """Those of the owner's table, or else those that we know of. Finding them reads the whole deck."""
    finder, typed = SiteFinder(table.state), sheet(table, SITES)
    names = [f"{number} {typed.text(row)}".strip() for row, number in enumerate(typed.cases())]
    return [finder.find(name) for name in names or mentioned_sites(table.state.era)]


def known_sites(table: Table[State]) -> list[int]:
    """Those with the Competition's team come first, and those with a base last."""
    state, sites = table.state, sites_met(table.state)
    note = f"sites_of_era_{state.era}"
    if note not in table.notes:
        table.notes[note] = _named_sites(table)
    named: list[int] = table.notes[note]  # type: ignore[assignment]
    for site in named:
        if site and site not in sites:
            sites.append(site)
    occupants = [occupant(state, site) for site in sites]
    return [site for wanted in _BY_LIKELIHOOD for site, there in zip(sites, occupants) if there == wanted]


def site_label(table: Table[State], site: int) -> Text:
    return site_name(name_of_site(table.state, site), sheet(table, SITES))


def ask_by_number(table: Table[State], title: Text) -> Asking[int]:
    number = yield Number(title, 1, 1, LAST_SITE - BY_NUMBER, prompt="ask_site_number")
    return SiteFinder(table.state).find(f"{number} {sheet(table, SITES).words_for(number)}".strip())


def ask_site(table: Table[State], title: Text, sites: list[int], others: list[Entry]) -> Asking[int]:
    others = others + [Entry("by_number")]

    def entry_at(place: int) -> Entry:
        if place >= len(sites):
            return others[place - len(sites)]
        there = occupant(table.state, sites[place])
        detail = None if there in ("empty", "unknown") else "short_" + there
        return Entry(site_label(table, sites[place]), sites[place], detail)

    site: int | None = yield Menu(title, LazyList(len(sites) + len(others), entry_at), guarded=True)
    return (yield from ask_by_number(table, title)) if site is None else site


def show_beliefs(table: Table[State], selected: int = 0) -> Steps:
    """The sites, then the Progress cards."""
    state, index, names = table.state.copy(), DeckIndex(table.state), sheet(table, SITES)
    notice_missed_turn(state)
    sites = sites_met(state)

    def entry_at(position: int) -> Entry:
        card = position + 1 - len(sites)
        if card > 0:
            left = copies_left(state, card)
            detail = "value_unknown" if left == UNKNOWN else ("copies", left)
            return Entry(plain(index.progress_names[card - 1]), position, detail, "purple")
        there, name = occupant(state, sites[position]), site_name(name_of_site(state, sites[position]), names)
        return Entry(name, position, "short_" + there, _COLOURS.get(there), "there_" + there)

    beliefs = LazyList(len(sites) + len(index.progress_names), entry_at)
    if not len(beliefs):
        yield Page("beliefs", ["no_beliefs"])
        return None
    position: int = yield Menu("beliefs", beliefs, selected=selected, ok="change")
    title, card = beliefs[position].label, position + 1 - len(sites)
    if card > 0:
        yield from correct_copies(table, title, card, copies_left(state, card))
    else:
        known, was = OCCUPANTS[1:], occupant(state, sites[position])
        entries = [Entry("there_" + there, there, colour=_COLOURS.get(there)) for there in known]
        there = yield Menu(title, entries, selected=known.index(was) if was in known else 0)
        if there != was:
            table.play(("site", sites[position], there))
    return flow_of(show_beliefs, position)
