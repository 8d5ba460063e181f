"""Claiming a contract, with the printed values that it needs."""

from __future__ import annotations

from collections.abc import Iterable

from orrery_box.games.spacecorp.printed import Printed, amount, contract_name
from orrery_box.games.spacecorp.shared import select_side, sheet
from orrery_box.games.spacecorp.untold import Amount
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu
from orrery_rules.core import Refusal
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.books import holder, place
from orrery_rules.spacecorp.claims import already_entered
from orrery_rules.spacecorp.claims import claim as events_of_claim
from orrery_rules.spacecorp.contracts import entered_for, paying_eras, rows, worth
from orrery_rules.spacecorp.state import ERAS, SIDES, UNKNOWN
from orrery_rules.spacecorp.tables import CONTRACTS


def ask_face(faces: list[int], era: int, row: int) -> Amount:
    known = faces[place(era, row)]
    title = ("face_of", ERAS[era], row)
    return Amount(title, None if known == UNKNOWN else known, prompt="ask_face", guarded=True)


def ask_missing(faces: list[int], eras: Iterable[int], row: int) -> Asking[None]:
    for era in eras:
        if faces[place(era, row)] == UNKNOWN:
            faces[place(era, row)] = yield ask_face(faces, era, row)


def claim(table: Table[State], row: int, side: str, is_entered: bool = False) -> Asking[None]:
    state, faces = table.state, Printed(table).faces([row])
    yield from ask_missing(faces, paying_eras(state, state.era, row), row)
    value, entered = worth(faces, state, state.era, row), already_entered(state, row, side)
    if entered and not is_entered:
        yes = ("pay_the_rest", value - entered) if value > entered else "was_the_contract"
        choices = [Entry(yes, True), Entry(("pay_as_well", value), False)]
        is_entered = yield Menu(("contract_row", row), choices, prompt=("ask_entered", entered), guarded=True)
    table.play(*events_of_claim(state, faces, row, side, is_entered))
    if is_entered and entered >= value:
        table.toast = ("entered_already", value)
    else:
        value -= entered if is_entered else 0
        table.toast = ("you_gain", value, "contract") if side == "player" else ("profit_moved", side, value)
    select_side(table, SIDES.index(side))


def choose_row(table: Table[State], side: str, is_entered: bool = False) -> Asking[None]:
    state, names = table.state, sheet(table, CONTRACTS)
    free = [row for row in rows(state) if holder(state, state.era, row) == "none"]
    if not free:
        raise Refusal("no_contract_open")
    faces = Printed(table).faces(free)
    entries = [
        Entry(contract_name(names, row), row, amount(worth(faces, state, state.era, row))) for row in free
    ]
    for entry in entries if names.size else ():
        entry.hint = entry.label  # The owner's words, of which a line holds only the first.
    prompt = "remind_starting_base" if side == "player" and table.guided else None
    row = yield Menu(side + "_claims", entries, prompt=prompt, guarded=True)
    yield from claim(table, row, side, is_entered)


def settle_entered(table: Table[State], row: int) -> Asking[None]:
    """Before an era ends: a contract that was only entered as its card's gain must not carry over."""
    title = ("contract_row", row) if row else "contracts"
    choices = [Entry("no_contract", False), Entry(("own_contract", row) if row else "it_fulfils", True)]
    prompt = ("ask_was_contract", entered_for(table.state, row))
    if (yield Menu(title, choices, prompt=prompt, guarded=True)):
        yield from claim(table, row, "competition", True) if row else choose_row(table, "competition", True)
