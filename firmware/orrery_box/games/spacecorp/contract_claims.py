"""The questions of a claim: which contract, its printed values, and whether it was entered already."""

from __future__ import annotations

from collections.abc import Sequence

from orrery_box.games.spacecorp.amounts import paying, select_side
from orrery_box.games.spacecorp.contract_values import Claims, amount, nearest_face
from orrery_box.games.spacecorp.tables.printed import Printed
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Number, Text, plain
from orrery_rules.core import Refusal
from orrery_rules.spacecorp.contract_claims import (
    already_entered,
    claim_events,
    entered_for,
    open_rows,
    paying_eras,
    worth,
)
from orrery_rules.spacecorp.contracts import place
from orrery_rules.spacecorp.state import ERAS, SIDES, UNKNOWN, State
from orrery_rules.spacecorp.tables import CONTRACTS, Sheet


def contract_name(names: Sheet, row: int) -> Text:
    words = names.words_for(row)
    return plain(f"{row} {words}") if words else ("contract_row", row)


class _Face(Number):
    nearest = 1

    def press(self, key: str) -> None:
        if self.answer() is None:
            self.restore(self.nearest)
        else:
            Number.press(self, key)


def ask_face(faces: list[int], era: int, row: int) -> Number:
    known = faces[place(era, row)]
    question = _Face(("face_of", ERAS[era], row), None if known == UNKNOWN else known, guarded=True)
    question.prompt, question.nearest = "ask_face", nearest_face(faces, era, row)
    return question


def ask_missing(faces: list[int], eras: Sequence[int], row: int, side: str = "") -> Asking[None]:
    """If the last value pays a side, its screen shows how much."""
    for era in eras:
        if faces[place(era, row)] == UNKNOWN:
            question = ask_face(faces, era, row)
            others = [faces[place(other, row)] for other in eras if other != era]
            if side and UNKNOWN not in others:
                question.result = paying(side, sum(others))
            faces[place(era, row)] = yield question


def claim(
    table: Table[State], side: str, row: int, is_entered: bool = False, face: int = UNKNOWN
) -> Asking[None]:
    """With row 0, it asks which. `face` is this era's printed value, if the player has just set it."""
    if not row:
        row, face = yield _which_row(table, side)
    state, faces = table.state, Printed(table).faces([row])
    if face != UNKNOWN:
        faces[place(state.era, row)] = face
    entered = already_entered(state, row, side)
    yield from ask_missing(faces, paying_eras(state, state.era, row), row, "" if entered else side)
    value = worth(faces, state, state.era, row)
    if entered and (value > entered or not is_entered):
        yes = ("pay_the_rest", value - entered) if value > entered else "was_the_contract"
        choices = [Entry(yes, True), Entry(("pay_as_well", value), False)]
        is_entered = yield Menu(("contract_row", row), choices, prompt=("ask_entered", entered), guarded=True)
    table.play(*claim_events(state, faces, row, side, is_entered))
    if is_entered and entered >= value:
        table.toast = ("entered_already", value)
    else:
        value -= entered if is_entered else 0
        table.toast = ("you_gain", value, "contract") if side == "player" else ("profit_moved", side, value)
    select_side(table, SIDES.index(side))


def _which_row(table: Table[State], side: str) -> Menu:
    state, names = table.state, sheet(table, CONTRACTS)
    free = open_rows(state)
    if not free:
        raise Refusal("no_contract_open")
    faces = Printed(table).faces(free)
    entries = []
    for row in free:
        name, value = contract_name(names, row), amount(worth(faces, state, state.era, row))
        entries.append(Entry(name, row, value, hint=name if names.size else None))  # A line cuts long words.
    prompt = "remind_starting_base" if side == "player" and table.guided else None
    menu = Claims(side + "_claims", entries, prompt=prompt, guarded=True)
    menu.offer(state, faces, side)
    return menu


def settle_entered(table: Table[State], row: int) -> Asking[None]:
    """Before an era ends: a contract that was only entered as its card's gain must not carry over."""
    title = ("contract_row", row) if row else "contracts"
    choices = [Entry("no_contract", False), Entry(("own_contract", row) if row else "it_fulfils", True)]
    prompt = ("ask_was_contract", entered_for(table.state, row))
    if (yield Menu(title, choices, prompt=prompt, guarded=True)):
        yield from claim(table, "competition", row, is_entered=True)
