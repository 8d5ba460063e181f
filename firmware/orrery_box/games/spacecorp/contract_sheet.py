"""The table of contracts: claim one, or correct its printed value or its holder."""

from __future__ import annotations

from orrery_box.games.spacecorp.contract_claims import (
    ask_face,
    ask_missing,
    claim,
    contract_name,
)
from orrery_box.games.spacecorp.contract_values import amount, nearest_face
from orrery_box.games.spacecorp.eras import end_era
from orrery_box.games.spacecorp.sides import COLOURS
from orrery_box.games.spacecorp.tables.printed import Printed
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Field, Form, Menu, Page, Steps, Text, joined, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.core import Event
from orrery_rules.spacecorp.contract_claims import (
    copied_faces,
    differences,
    eras_that_paid,
    paying_eras,
    worth,
)
from orrery_rules.spacecorp.contracts import holder, place, rows, why_era_ends
from orrery_rules.spacecorp.state import ERAS, HOLDERS, SIDES, UNKNOWN, State
from orrery_rules.spacecorp.tables import CONTRACTS


def claim_contract(table: Table[State], side: str = "player", row: int = 0, face: int = UNKNOWN) -> Steps:
    """The sixth contract calls for the end of the era."""
    yield from claim(table, side, row, False, face)
    return end_era if why_era_ends(table.state) == "six_contracts" else None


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
            value = amount(worth(self._faces, state, era, row))
            entries.append(Entry(label, (era, row), value, COLOURS.get(side)))
        if unpaid_rows(state, era):
            entries.append(Entry("all_its_values", (era, 0)))
        self.entries, self.selected = entries, min(self.selected, len(entries) - 1)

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
    if row:
        return flow_of(_open_contract, shown, row)
    yield from enter_values(table, shown)
    return flow_of(show_contracts, shown)


def _open_contract(table: Table[State], era: int, row: int) -> Steps:
    state, faces = table.state, Printed(table).faces([row])
    held_by, title = holder(state, era, row), ("face_of", ERAS[era], row)
    choices = []
    if era == state.era and held_by == "none":
        value = worth(faces, state, era, row)
        for side in SIDES:
            hint = None if value == UNKNOWN else ("profit_moved", side, value)
            choices.append(Entry(side + "_claims_it", side, colour=COLOURS[side], hint=hint))
    choices.append(Entry("printed_value", "face", amount(faces[place(era, row)])))
    if era <= state.era:
        choices.append(Entry("correct_holder", "holder"))
    words = sheet(table, CONTRACTS, era).words_for(row)
    if words:
        choices.append(Entry(plain(words), "text", colour="accent"))
    carry: Text | None = None
    if len(paying_eras(state, era, row)) > 1:
        carried = worth(faces, state, era - 1, row)
        carry = "carry_unknown" if carried == UNKNOWN else ("carry_known", carried)
    choice = yield Menu(title, choices, prompt=carry)
    if choice in SIDES:
        return flow_of(claim_contract, choice, row)
    if choice == "text":
        yield Page(title, [plain(words)])
    elif choice == "face":
        yield from _correct(table, faces, row, ("face", ERAS[era], row, (yield ask_face(faces, era, row))))
    else:
        holders = [Entry(side, side, colour=COLOURS.get(side)) for side in HOLDERS]
        side = yield Menu("who_holds", holders, selected=HOLDERS.index(held_by))
        yield from _correct(table, faces, row, ("holder", ERAS[era], row, side))
    return flow_of(show_contracts, era)


def _correct(table: Table[State], faces: list[int], row: int, event: Event) -> Asking[None]:
    """Plays a correction, and offers the difference that it makes to what the row has paid."""
    state, (after, _) = table.state, table.trial(event)
    if after.cells() == state.cells():
        return
    needed = [era for era in eras_that_paid(state, after, row) if after.faces[place(era, row)] == UNKNOWN]
    yield from ask_missing(faces, needed, row)
    events = copied_faces(after, faces, needed, row) + [event]
    moves = differences(state, after, faces, row)
    if moves:
        amounts: list[Text] = [("profit_moved", side, difference) for _, side, difference, _ in moves]
        choices = [Entry("move_profit", True), Entry("leave_profit", False)]
        if (yield Menu("difference", choices, prompt=joined(*amounts))):
            events += moves
    table.play(*events)
