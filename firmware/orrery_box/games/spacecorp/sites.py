"""What the box believes is at each site."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import site_name
from orrery_box.games.spacecorp.entries import LazyList
from orrery_box.games.spacecorp.progress import correct_copies
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Menu, Page, Steps, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.spacecorp.deck.flip import notice_missed_turn
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.progress import copies_left
from orrery_rules.spacecorp.site_names import name_of_site, sites_met
from orrery_rules.spacecorp.sites import OCCUPANTS, occupant
from orrery_rules.spacecorp.state import UNKNOWN, State
from orrery_rules.spacecorp.tables import SITES

_COLOURS = {"team": "orange", "base": "orange", "yours": "blue"}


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
