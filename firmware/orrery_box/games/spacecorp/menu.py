"""The game's part of the menu. It opens on Produce, with the player's other actions on both sides."""

from __future__ import annotations

from orrery_box.games.spacecorp.bases import build_base
from orrery_box.games.spacecorp.competition_turn.objections import not_so
from orrery_box.games.spacecorp.contract_sheet import claim_contract, show_contracts
from orrery_box.games.spacecorp.corrections import correct
from orrery_box.games.spacecorp.deck.piles import show_piles
from orrery_box.games.spacecorp.entries import listed
from orrery_box.games.spacecorp.eras import end_era, reopen
from orrery_box.games.spacecorp.player_turn import buy_value, more_actions, produce
from orrery_box.games.spacecorp.reference import topics
from orrery_box.games.spacecorp.sites import show_beliefs
from orrery_box.games.spacecorp.verdict import result
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry
from orrery_rules.spacecorp import actions
from orrery_rules.spacecorp.deck.piles import box_has_cards
from orrery_rules.spacecorp.state import STARFARERS, State


def menu_entries(table: Table[State]) -> list[Entry]:
    state, rules = table.state, Entry("rules", topics)
    if state.finished:
        return [Entry("show_result", result), Entry("reopen", reopen), rules]
    possible, is_last_era = actions(state, "player"), state.era == STARFARERS
    producing = Entry("produce", produce, hint="remind_approach" if is_last_era else None)
    producing.is_likeliest = True
    turn = [
        Entry("radiation", hint="hint_radiation" if is_last_era else "hint_radiation_belt"),
        Entry("orion_arm", hint="hint_orion"),
        Entry("buy_value", buy_value, hint="hint_buy_value"),
        producing,
        Entry("claim_contract", claim_contract),
        Entry("build_a_base", build_base, hint="hint_build_star" if is_last_era else "hint_build_cost"),
    ]
    entries = listed(possible, turn)
    entries.append(Entry("more_actions", more_actions, hint="hint_more_actions"))
    entries += [Entry("its_turn", not_so), Entry("contracts", show_contracts)]
    entries.append(Entry("beliefs", show_beliefs))
    if box_has_cards(state):
        entries.append(Entry("its_cards", show_piles))
    entries += listed(possible, [Entry("end_era", end_era), Entry("end_game", end_era)])
    return entries + [Entry("corrections", correct), rules]
