"""One contract: claim it, or correct its printed value or its holder."""

from __future__ import annotations

from orrery_box.games.spacecorp.claims import ask_face, ask_missing
from orrery_box.games.spacecorp.flows import claiming
from orrery_box.games.spacecorp.printed import Printed, amount
from orrery_box.games.spacecorp.shared import COLOURS, owners_words
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Flow, Menu, Page, Steps, Text, joined, plain
from orrery_rules.core import Event
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.books import holder, place
from orrery_rules.spacecorp.claims import copied_faces
from orrery_rules.spacecorp.contracts import paying_eras, worth
from orrery_rules.spacecorp.corrections import differences, eras_that_paid
from orrery_rules.spacecorp.state import ERAS, HOLDERS, SIDES, UNKNOWN
from orrery_rules.spacecorp.tables import CONTRACTS


def open_contract(table: Table[State], era: int, row: int, afterwards: Flow) -> Steps:
    state, faces = table.state, Printed(table).faces([row])
    held_by, title = holder(state, era, row), ("face_of", ERAS[era], row)
    choices = []
    if era == state.era and held_by == "none":
        choices = [Entry(side + "_claims_it", side, colour=COLOURS[side]) for side in SIDES]
    choices.append(Entry("printed_value", "face", amount(faces[place(era, row)])))
    if era <= state.era:
        choices.append(Entry("correct_holder", "holder"))
    words = owners_words(table, CONTRACTS, row, era)
    if words:
        choices.append(Entry(plain(words), "text", colour="accent"))
    carry: Text | None = None
    if len(paying_eras(state, era, row)) > 1:
        carried = worth(faces, state, era - 1, row)
        carry = "carry_unknown" if carried == UNKNOWN else ("carry_known", carried)
    choice = yield Menu(title, choices, prompt=carry)
    if choice in SIDES:
        return claiming(choice, row)
    if choice == "text":
        yield Page(title, [plain(words)])
    elif choice == "face":
        yield from _correct(table, faces, row, ("face", ERAS[era], row, (yield ask_face(faces, era, row))))
    else:
        holders = [Entry(side, side, colour=COLOURS.get(side)) for side in HOLDERS]
        side = yield Menu("who_holds", holders, selected=HOLDERS.index(held_by))
        yield from _correct(table, faces, row, ("holder", ERAS[era], row, side))
    return afterwards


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
