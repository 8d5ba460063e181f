"""What the box believes is at each site, and building on the Competition's claim."""

from __future__ import annotations

from orrery_box.games.spacecorp.amounts import enter
from orrery_box.games.spacecorp.cards import site_name
from orrery_box.games.spacecorp.entries import LazyList
from orrery_box.games.spacecorp.progress import correct_copies
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Page, Steps, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.spacecorp.deck.flip import notice_missed_turn
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.progress import copies_left
from orrery_rules.spacecorp.sites import OCCUPANTS, occupant, without_a_base
from orrery_rules.spacecorp.state import UNKNOWN, State
from orrery_rules.spacecorp.tables import SITES

_COLOURS = {"team": "orange", "base": "orange", "yours": "blue"}


def show_beliefs(table: Table[State], selected: int = 0) -> Steps:
    """The sites, then the Progress cards."""
    state, index, names = table.state.copy(), DeckIndex(table.state), sheet(table, SITES)
    notice_missed_turn(state)

    def entry_at(position: int) -> Entry:
        card = position + 1 - index.site_count
        if card > 0:
            left = copies_left(state, card)
            detail = "value_unknown" if left == UNKNOWN else ("copies", left)
            return Entry(plain(index.progress_names[card - 1]), position, detail, "purple")
        there, name = occupant(state, position + 1), site_name(index.site_name(position + 1), names)
        return Entry(name, position, "short_" + there, _COLOURS.get(there), "there_" + there)

    beliefs = LazyList(index.site_count + len(index.progress_names), entry_at)
    if not len(beliefs):
        yield Page("beliefs", ["no_beliefs"])
        return None
    position: int = yield Menu("beliefs", beliefs, selected=selected, ok="change")
    title, card = beliefs[position].label, position + 1 - index.site_count
    if card > 0:
        yield from correct_copies(table, title, card, copies_left(state, card))
    else:
        known, was = OCCUPANTS[1:], occupant(state, position + 1)
        entries = [Entry("there_" + there, there, colour=_COLOURS.get(there)) for there in known]
        there = yield Menu(title, entries, selected=known.index(was) if was in known else 0)
        if there != was:
            table.play(("site", position + 1, there))
    return flow_of(show_beliefs, position)


def build_on_claim(table: Table[State]) -> Asking[None]:
    state, index, names = table.state, DeckIndex(table.state), sheet(table, SITES)
    sites = [
        Entry(site_name(index.site_name(site), names), site, "short_" + occupant(state, site))
        for site in without_a_base(state, index.site_count)
    ]
    site = (yield Menu("which_site", sites + [Entry("another_site", 0)], guarded=True)) if sites else 0
    event = ("outbuild", "player", site) if site else ("outbuild", "player")
    yield from enter(table, "build_on_its_word", event)
