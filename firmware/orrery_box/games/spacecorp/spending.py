"""The player's actions that have a price: buying value, and building on the Competition's claim."""

from __future__ import annotations

from orrery_box.games.spacecorp.entering import enter
from orrery_box.games.spacecorp.looks import site_name
from orrery_box.games.spacecorp.shared import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Menu, Number, Steps
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.beliefs import BASES, occupant
from orrery_rules.spacecorp.books import box_has_cards
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.profit import MOST_VALUE_BOUGHT
from orrery_rules.spacecorp.tables import SITES


def buy_value(table: Table[State]) -> Steps:
    points = yield Number("buy_value", None, 1, MOST_VALUE_BOUGHT, prompt="hint_buy_value")
    return (yield from enter(table, "buy_value_word", ("buy", points)))


def _sites_without_a_base(table: Table[State]) -> list[Entry]:
    """Those with the Competition's team come first."""
    state, names = table.state, sheet(table, SITES)
    index = DeckIndex.of(state)
    teams: list[Entry] = []
    others: list[Entry] = []
    for site in range(1, index.site_count + 1):
        there = occupant(state, site)
        if there not in BASES:
            entry = Entry(site_name(index.site_name(site), names), site, "short_" + there)
            (teams if there == "team" else others).append(entry)
    return teams + others


def build_on_claim(table: Table[State]) -> Steps:
    sites = _sites_without_a_base(table) if box_has_cards(table.state) else []
    site = (yield Menu("which_site", sites + [Entry("another_site", 0)], guarded=True)) if sites else 0
    event = ("outbuild", "player", site) if site else ("outbuild", "player")
    return (yield from enter(table, "build_on_its_word", event))
