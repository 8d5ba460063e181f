"""The menu of corrections, which set things right without undoing what came after."""

from __future__ import annotations

from orrery_box.games.spacecorp.amounts import paying
from orrery_box.games.spacecorp.contract_sheet import show_contracts
from orrery_box.games.spacecorp.deck.learning import learn_cards
from orrery_box.games.spacecorp.deck.noting import edit_deck
from orrery_box.games.spacecorp.sides import SIDES
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Flow, Menu, Number, Steps, confirm
from orrery_box.ui.flows import flow_of, from_here
from orrery_rules.core import SCORE_LIMIT
from orrery_rules.spacecorp.state import State


def correct(table: Table[State]) -> Steps:
    entries = [
        Entry(side, flow_of(_set_profit, side, profit), ("teracredits", profit), colour)
        for (side, colour), profit in zip(SIDES, table.state.profit)
    ]
    entries.append(Entry("contracts", show_contracts, hint="hint_correct_contracts"))
    if not table.state.ventures:
        entries.append(Entry("with_ventures", _add_ventures, hint="hint_ventures"))
    entries.append(Entry("edit_deck", from_here(edit_deck), hint="hint_deck_next_game"))
    chosen: Flow = yield Menu("corrections", entries + [Entry("stop_game", _stop)])
    return chosen


def _set_profit(table: Table[State], side: str, profit: int) -> Asking[None]:
    result = paying(side, -profit)
    total = yield Number(side, profit, min(profit, 0), SCORE_LIMIT, prompt="ask_profit", result=result)
    difference = total - profit
    if difference:
        table.toast = table.play(("profit", side, difference))[0]


def _add_ventures(table: Table[State]) -> None:
    table.toast = table.play(("ventures",))[0]


def _stop(table: Table[State]) -> Steps:
    if (yield confirm("stop_game", "ask_stop", "stop_game", "play_on")):
        return flow_of(learn_cards, table.state.whole_eras, lambda table: table.retire())
    return None
