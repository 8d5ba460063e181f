"""Asks for a site: by a name that the box knows, or by its number on the board."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import site_name
from orrery_box.games.spacecorp.entries import LazyList
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Number, Text
from orrery_rules.spacecorp.site_names import SiteFinder, mentioned_sites, name_of_site, sites_met
from orrery_rules.spacecorp.sites import occupant
from orrery_rules.spacecorp.state import BY_NUMBER, LAST_SITE, State
from orrery_rules.spacecorp.tables import SITES

_BY_LIKELIHOOD = ("team", "unknown", "empty", "yours", "base")


def known_sites(table: Table[State]) -> list[int]:
    """Those with the Competition's team come first, and those with a base last."""
    state, typed = table.state, sheet(table, SITES)
    finder, sites = SiteFinder(state), sites_met(state)
    names = [f"{number} {typed.text(row)}".strip() for row, number in enumerate(typed.cases())]
    for name in names or mentioned_sites(state.era):
        site = finder.find(name)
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
