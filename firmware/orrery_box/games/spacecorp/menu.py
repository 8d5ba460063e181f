"""The game's part of the menu. It opens on Produce, with the player's other actions on both sides."""

from __future__ import annotations

from orrery_box.games.spacecorp.beliefs import show_beliefs
from orrery_box.games.spacecorp.contracts import show_contracts
from orrery_box.games.spacecorp.corrections import correct
from orrery_box.games.spacecorp.entering import produce
from orrery_box.games.spacecorp.era_end import end_era, reopen
from orrery_box.games.spacecorp.flows import by_rule, claiming
from orrery_box.games.spacecorp.its_turn import its_turn
from orrery_box.games.spacecorp.piles import its_cards
from orrery_box.games.spacecorp.reference import topics
from orrery_box.games.spacecorp.results import result
from orrery_box.games.spacecorp.spending import build_on_claim, buy_value
from orrery_box.games.spacecorp.your_turn import more_actions
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.books import CLAIM_COMPENSATION, RADIATION_COST, box_has_cards
from orrery_rules.spacecorp.profit import FIRST_IN_ORION, LATER_IN_ORION
from orrery_rules.spacecorp.state import MARINERS, STARFARERS


def _actions(state: State) -> list[Entry]:
    found = []
    if state.era != MARINERS:
        found.append(by_rule("radiation", ("radiation",), -RADIATION_COST[state.era], "hint_radiation"))
        if state.era == STARFARERS:
            reward = LATER_IN_ORION if state.orion_reached else FIRST_IN_ORION
            found.append(by_rule("orion_arm", ("orion", "player"), reward, "hint_orion"))
        found.append(Entry("buy_value", buy_value, hint="hint_buy_value"))
    last = sum(state.production)
    producing = Entry("produce", produce, ("signed_profit", last) if last else None)
    producing.is_likeliest = True
    if state.era == STARFARERS:
        producing.hint = "remind_approach"
    build = ("hint_your_build_star" if state.era == STARFARERS else "hint_your_build", CLAIM_COMPENSATION)
    return found + [
        producing,
        Entry("claim_contract", claiming("player")),
        Entry("build_on_its", build_on_claim, hint=build),
        Entry("more_actions", more_actions, hint="hint_more_actions"),
    ]


def menu_entries(table: Table[State]) -> list[Entry]:
    state, rules = table.state, Entry("rules", topics)
    if state.finished:
        return [Entry("show_result", result), Entry("reopen", reopen), rules]
    found = _actions(state) + [Entry("its_turn", its_turn), Entry("contracts", show_contracts)]
    if box_has_cards(state):
        found += [Entry("beliefs", show_beliefs), Entry("its_cards", its_cards)]
    return found + [
        Entry("end_game" if state.era == STARFARERS else "end_era", end_era),
        Entry("corrections", correct),
        rules,
    ]
