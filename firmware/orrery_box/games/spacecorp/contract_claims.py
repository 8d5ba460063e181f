"""The questions of a claim: which contract, its printed values, and whether it was entered already."""

from __future__ import annotations

from collections.abc import Iterable

from orrery_box.games.spacecorp.amounts import Amount, select_side
from orrery_box.games.spacecorp.tables.printed import Printed
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Text, plain
from orrery_rules.core import Refusal
from orrery_rules.spacecorp.contract_claims import already_entered, claim_events, entered_for
from orrery_rules.spacecorp.contracts import open_rows, paying_eras, place, worth
from orrery_rules.spacecorp.state import ERAS, SIDES, UNKNOWN, State
from orrery_rules.spacecorp.tables import CONTRACTS, Sheet


def amount(value: int) -> Text:
    return "value_unknown" if value == UNKNOWN else ("teracredits", value)


def contract_name(names: Sheet, row: int) -> Text:
    words = names.words_for(row)
    return plain(f"{row} {words}") if words else ("contract_row", row)


def ask_face(faces: list[int], era: int, row: int) -> Amount:
    known = faces[place(era, row)]
    title = ("face_of", ERAS[era], row)
    return Amount(title, None if known == UNKNOWN else known, prompt="ask_face", guarded=True)


def ask_missing(faces: list[int], eras: Iterable[int], row: int) -> Asking[None]:
    for era in eras:
        if faces[place(era, row)] == UNKNOWN:
            faces[place(era, row)] = yield ask_face(faces, era, row)


def claim(table: Table[State], side: str, row: int, is_entered: bool = False) -> Asking[None]:
    """With row 0, it asks which."""
    row = row or (yield from _which_row(table, side))
    state, faces = table.state, Printed(table).faces([row])
    yield from ask_missing(faces, paying_eras(state, state.era, row), row)
    value, entered = worth(faces, state, state.era, row), already_entered(state, row, side)
    if entered and not is_entered:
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


def _which_row(table: Table[State], side: str) -> Asking[int]:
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
    chosen: int = yield Menu(side + "_claims", entries, prompt=prompt, guarded=True)
    return chosen


def settle_entered(table: Table[State], row: int) -> Asking[None]:
    """Before an era ends: a contract that was only entered as its card's gain must not carry over."""
    title = ("contract_row", row) if row else "contracts"
    choices = [Entry("no_contract", False), Entry(("own_contract", row) if row else "it_fulfils", True)]
    prompt = ("ask_was_contract", entered_for(table.state, row))
    if (yield Menu(title, choices, prompt=prompt, guarded=True)):
        yield from claim(table, "competition", row, is_entered=True)
