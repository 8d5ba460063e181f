"""An era's printed contract values, on one sheet."""

from __future__ import annotations

from orrery_box.games.spacecorp.contract_claims import nearest_face
from orrery_box.games.spacecorp.tables.printed import Printed
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Field, Form
from orrery_rules.spacecorp.contract_claims import eras_that_paid
from orrery_rules.spacecorp.contracts import place, rows
from orrery_rules.spacecorp.state import ERAS, UNKNOWN, State


def unpaid_rows(state: State, era: int) -> list[int]:
    """A value that has paid is corrected in its own row, which offers the difference."""
    return [row for row in rows(state) if era not in eras_that_paid(state, state, row)]


class _Values(Form):
    """A "?" may stay. Its first press takes the value of the row above."""

    nearest = 1

    def press(self, key: str) -> None:
        if key in ("left", "right") and self.selected in self.untold:
            above = [field.value for field in self.fields[: self.selected] if field.value is not None]
            self.fields[self.selected].value = above[-1] if above else self.nearest
            self.fields[self.selected].change(0)
        else:
            Form.press(self, key)

    def use_ok(self) -> bool:
        return False


def enter_values(table: Table[State], era: int) -> Asking[None]:
    unpaid = unpaid_rows(table.state, era)
    faces = Printed(table).faces(unpaid)
    before = [None if faces[place(era, row)] == UNKNOWN else faces[place(era, row)] for row in unpaid]
    sheet = _Values(ERAS[era], [Field(("contract_row", row), value) for row, value in zip(unpaid, before)])
    sheet.nearest = nearest_face(faces, era, unpaid[0])
    values = yield sheet
    events = [("face", ERAS[era], row, new) for row, old, new in zip(unpaid, before, values) if new != old]
    if events:
        table.play(*events)
