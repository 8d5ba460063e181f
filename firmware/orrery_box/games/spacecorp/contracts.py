"""The table of contracts: who holds each and what it is worth."""

from __future__ import annotations

from orrery_box.games.spacecorp.printed import Printed, amount
from orrery_box.games.spacecorp.shared import COLOURS, later
from orrery_box.ui.dialogs import Entry, Menu, joined, plain
from orrery_rules.spacecorp.contracts import holder, worth
from orrery_rules.spacecorp.state import ERAS, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps
    from orrery_rules.spacecorp import State


class _Rows(Menu):
    """An era's rows; left and right turn to the other eras. Answers with (era, row)."""

    def __init__(self, state: State, faces: list[int], era: int) -> None:
        Menu.__init__(self, "contracts", ())
        self._state, self._faces = state, faces
        self._turn_to(era)

    def _turn_to(self, era: int) -> None:
        self._era = era
        self.title = joined(plain("◀"), ERAS[era], plain("▶"))
        self.entries = [self._row(era, row) for row in range(1, ROWS + 1)]

    def _row(self, era: int, row: int) -> Entry:
        side = holder(self._state, era, row)
        label = ("contract_row", row) if side == "none" else ("contract_held", row, side)
        return Entry(label, (era, row), amount(worth(self._faces, self._state, era, row)), COLOURS.get(side))

    def press(self, key: str) -> None:
        if key in ("left", "right"):
            self._turn_to((self._era + (1 if key == "right" else -1)) % len(ERAS))
        else:
            Menu.press(self, key)

    def restore(self, answer: tuple[int, int]) -> None:
        self._turn_to(answer[0])


def overview(table: Table, era: int) -> Steps:
    era, row = yield _Rows(table.state, Printed(table.store).faces_for(table.state), era)
    return later("contract_row", "choose", era, row)
