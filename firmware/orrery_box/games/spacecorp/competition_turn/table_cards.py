"""Guidance for a card that the player has flipped at the table, by its kind."""

from __future__ import annotations

from orrery_box.games.spacecorp.amounts import ask_amount, enter
from orrery_box.games.spacecorp.deck.noting import note_in_play
from orrery_box.games.spacecorp.tables.cases import consult
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Number, Steps
from orrery_box.ui.flows import flow_of
from orrery_rules.spacecorp.state import MARINERS, STARFARERS, State
from orrery_rules.spacecorp.tables import BASES, DISCOVERY, OFFERS, SITE_ACTIONS


def _explore_and_build(table: Table[State]) -> Steps:
    reward = yield Number("explore", prompt="ask_tile_star" if table.state.era == STARFARERS else "ask_tile")
    yield from enter(table, "explore", ("profit", "competition", reward, "explore"))
    return flow_of(consult, BASES, "competition", "ask_base")


def _site(table: Table[State]) -> Steps:
    entries = [
        Entry("site_empty", hint="hint_site_empty"),
        Entry("site_its_team", _explore_and_build),
        Entry("by_site_table", flow_of(consult, SITE_ACTIONS, "competition", "ask_site_table", -99)),
        Entry("two_sites", hint="hint_two_sites"),
    ]
    chosen: Flow | None = yield Menu("site", entries)
    return chosen


def kinds(state: State) -> list[Entry]:
    offers = "ask_upgrades" if state.era == MARINERS else "ask_offers"
    flows = (
        ("offers", flow_of(consult, OFFERS, "competition", offers)),
        ("discovery", flow_of(consult, DISCOVERY, "competition", "ask_discovery")),
        ("progress", flow_of(ask_amount, "competition", "progress", "ask_progress")),
        ("note_card", note_in_play),
    )
    return [Entry("site", _site)] + [Entry(kind, flow, hint="hint_" + kind) for kind, flow in flows]
