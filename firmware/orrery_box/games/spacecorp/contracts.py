"""The table of contracts: who holds each and what it is worth."""

from __future__ import annotations

from orrery_box.games.spacecorp.contract_row import open_contract
from orrery_box.games.spacecorp.printed import Printed, amount, contract_name
from orrery_box.games.spacecorp.shared import COLOURS, sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Menu, Steps, joined, plain
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.books import holder
from orrery_rules.spacecorp.contracts import rows, worth
from orrery_rules.spacecorp.state import ERAS
from orrery_rules.spacecorp.tables import CONTRACTS


class _Rows(Menu):
    """An era's rows; left and right turn to the other eras that are played. Answers with (era, row)."""

    def __init__(self, table: Table[State], era: int) -> None:
        Menu.__init__(self, "contracts", ())
        self._table, self._faces = table, Printed(table).faces(rows(table.state))
        self._turn_to(era)

    def _turn_to(self, era: int) -> None:
        state, names = self._table.state, sheet(self._table, CONTRACTS, era)
        self._era, self.title = era, joined(plain("◀"), ERAS[era], plain("▶"))
        entries = []
        for row in rows(state):
            side = holder(state, era, row)
            label = contract_name(names, row) if side == "none" else ("contract_held", row, side)
            entries.append(
                Entry(label, (era, row), amount(worth(self._faces, state, era, row)), COLOURS.get(side))
            )
        self.entries = entries

    def press(self, key: str) -> None:
        if key in ("left", "right"):
            first = self._table.state.first_era
            self._turn_to(first + (self._era - first + (1 if key == "right" else -1)) % (len(ERAS) - first))
        else:
            Menu.press(self, key)

    def restore(self, answer: tuple[int, int]) -> None:
        self._turn_to(answer[0])


def show_contracts(table: Table[State], era: int | None = None) -> Steps:
    shown, row = yield _Rows(table, table.state.era if era is None else era)
    return lambda table: open_contract(table, shown, row, lambda table: show_contracts(table, shown))
