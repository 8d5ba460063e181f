"""Sets things right without undoing what came after, and stops a game early."""

from __future__ import annotations

from orrery_box.games.spacecorp.shared import SIDES, later
from orrery_box.ui.dialogs import Entry, Menu, Number, confirm
from orrery_rules.core import SCORE_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps
    from orrery_box.ui.navigator import Flow


def choose(table: Table) -> Steps:
    entries = [
        Entry(side, _set_profit(side, profit), ("teracredits", profit), colour)
        for (side, colour), profit in zip(SIDES, table.state.profit)
    ]
    entries += [
        Entry("contracts", later("contracts", "overview", table.state.era), hint="hint_correct_contracts"),
        Entry("edit_deck", later("noting", "edit_deck"), hint="hint_deck_next_game"),
        Entry("stop_game", _stop),
    ]
    return (yield Menu("corrections", entries))


def _set_profit(side: str, profit: int) -> Flow:
    def ask(table: Table) -> Steps:
        difference = (yield Number(side, profit, min(profit, 0), SCORE_LIMIT, prompt="ask_profit")) - profit
        if difference:
            table.toast = table.play(("profit", side, difference))[0]

    return ask


def _stop(table: Table) -> Steps:
    if (yield confirm("stop_game", "ask_stop", "stop_game", "play_on")):
        table.retire()
