"""Guidance for a card that the player has flipped at the table, by its kind."""

from __future__ import annotations

from orrery_box.games.spacecorp.cases import ask_amount, consult
from orrery_box.games.spacecorp.entering import enter
from orrery_box.games.spacecorp.noting import note_in_play
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Number, Steps
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.state import MARINERS, STARFARERS, TABLE
from orrery_rules.spacecorp.tables import BASES, DISCOVERY, OFFERS, SITE_ACTIONS


def _explore_and_build(table: Table[State]) -> Steps:
    reward = yield Number("explore", prompt="ask_tile_star" if table.state.era == STARFARERS else "ask_tile")
    yield from enter(table, "explore", ("profit", "competition", reward, "explore"))
    return consult(BASES, "competition", "ask_base")


def _site(table: Table[State]) -> Steps:
    entries = [
        Entry("site_empty", hint="hint_site_empty"),
        Entry("site_its_team", _explore_and_build),
        Entry("by_site_table", consult(SITE_ACTIONS, "competition", "ask_site_table", -99)),
        Entry("two_sites", hint="hint_two_sites"),
    ]
    chosen: Flow | None = yield Menu("site", entries)
    return chosen


def kinds(state: State) -> list[Entry]:
    offers = "ask_upgrades" if state.era == MARINERS else "ask_offers"
    entries = [
        Entry("site", _site),
        Entry("offers", consult(OFFERS, "competition", offers), hint="hint_offers"),
        Entry("discovery", consult(DISCOVERY, "competition", "ask_discovery"), hint="hint_discovery"),
    ]
    if state.era != MARINERS:
        entries.append(
            Entry("progress", ask_amount("competition", "progress", "ask_progress"), hint="hint_progress")
        )
    if state.way == TABLE:
        entries.append(Entry("note_card", note_in_play, hint="hint_note_card"))
    return entries
