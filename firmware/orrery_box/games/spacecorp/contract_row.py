"""One contract: claim it, or correct its printed value or its holder."""

from __future__ import annotations

from orrery_box.games.spacecorp.claims import ask_face, claim, copy_faces
from orrery_box.games.spacecorp.printed import Printed, amount
from orrery_box.games.spacecorp.shared import COLOURS, later
from orrery_box.ui.dialogs import Entry, Menu, joined
from orrery_rules.spacecorp.contracts import holder, paying_eras, place, row_profit, worth
from orrery_rules.spacecorp.state import ERAS, HOLDERS, SIDES, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text
    from orrery_rules.core import Event


def choose(table: Table, era: int, row: int) -> Steps:
    state, printed = table.state, Printed(table.store)
    faces = printed.faces_for(state)
    held_by = holder(state, era, row)
    choices = []
    if era == state.era and held_by == "none":
        choices = [Entry(side + "_claims_it", side, colour=COLOURS[side]) for side in SIDES]
    choices.append(Entry("printed_value", "face", amount(faces[place(era, row)])))
    if era <= state.era:
        choices.append(Entry("correct_holder", "holder"))
    carry: Text | None = None
    if len(paying_eras(state, era, row)) > 1:
        carried = worth(faces, state, era - 1, row)
        carry = "carry_unknown" if carried == UNKNOWN else ("carry_known", carried)
    choice = yield Menu(("face_of", ERAS[era], row), choices, prompt=carry)
    if choice in SIDES:
        return (yield from claim(table, row, choice))

    if choice == "face":
        value = printed.faces[place(era, row)] = yield ask_face(era, row, max(0, faces[place(era, row)]))
        event: Event = ("face", ERAS[era], row, value)
    else:
        holders = [Entry(side, side, colour=COLOURS.get(side)) for side in HOLDERS]
        side = yield Menu("who_holds", holders, selected=HOLDERS.index(held_by))
        event = ("holder", ERAS[era], row, side)
    yield from _correct(table, printed, event, row)
    return later("contracts", "overview", era)


def _correct(table: Table, printed: Printed, event: Event, row: int) -> Steps:
    """Plays a correction, and offers the difference that it makes to what the row has paid."""
    state = table.state
    after = table.trial(event)[0]
    events = [] if after.cells() == state.cells() else [event]
    needed: set[int] = set()
    for moment in (state, after) if events else ():
        for era in range(len(ERAS)):
            if holder(moment, era, row) != "none":
                needed.update(paying_eras(moment, era, row))
    events = (yield from copy_faces(after, printed, sorted(needed), row)) + events
    faces_before, faces_after = printed.faces_for(state), printed.faces_for(after)
    moves = []
    for side in SIDES:
        difference = row_profit(faces_after, after, row, side) - row_profit(faces_before, state, row, side)
        if difference:
            moves.append(("profit", side, difference, "contract"))
    if moves:
        amounts: list[Text] = [("profit_moved", side, difference) for _, side, difference, _ in moves]
        choices = [Entry("move_profit", True), Entry("leave_profit", False)]
        if (yield Menu("difference", choices, prompt=joined(*amounts))):
            events += moves
    if events:
        table.play(*events)
    printed.save()
