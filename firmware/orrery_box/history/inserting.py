"""Entering a forgotten step: the game's own screens run on a table that stands at that point of the past."""

from orrery_box.history.mend import Mend
from orrery_box.history.mender import mender_for
from orrery_box.history.past_table import PastTable
from orrery_box.history.preview import preview
from orrery_box.table import Table
from orrery_box.ui.dialogs import STEP_BACK, Entry, Field, Flow, Form, Menu, Scoreboard, Steps
from orrery_box.ui.flows import flow_of, from_here
from orrery_rules.core import SCORE_LIMIT


def insert(table: Table, kept: int, back: Flow) -> Steps:
    """What is entered comes after the first `kept` steps; with none, it replaces the set-up."""
    past = PastTable(table, kept)
    flow: Flow | None = _choose_what if kept else table.game.new_game
    while flow and not past.notebook.steps:
        result = flow(past)
        flow = result if result is None or callable(result) else (yield from _going_on(result, None))
    steps = [[event for event, _ in step] for step in past.notebook.steps]
    return from_here(flow_of(preview, Mend(kept, 0 if kept else 1, steps), back)) if steps else back


def _choose_what(table: Table) -> Steps:
    """Home as a menu: its rows, the score by hand, and the game's part of the main menu."""
    mender = mender_for(table)
    home = mender.home()
    board = next(home)
    entries = []
    if isinstance(board, Scoreboard):
        entries = [Entry(row.label, place, row.detail, row.colour) for place, row in enumerate(board.entries)]
        if board.adjust:
            entries.append(Entry("mend_by_hand", lambda table: _by_hand(table, board)))
    entries += mender.menu_entries()
    choice: int | Flow = yield Menu("mend_insert", entries + [Entry("cancel")])
    if not isinstance(choice, int):
        return choice
    table.selected_row = choice
    return (yield from _going_on(home, choice))


def _going_on(steps: Steps, answer: object) -> Steps:
    """The same dialogs, from that answer on. Undo steps back in them, and leaves the present alone."""
    try:
        while True:
            dialog = steps.send(answer)
            if dialog.undo is None:
                dialog.undo = STEP_BACK
            answer = yield dialog
    except StopIteration as stop:
        following: Flow | None = stop.value
        return following


def _by_hand(table: Table, board: Scoreboard) -> Steps:
    who = Field("mend_who", options=[row.label for row in board.entries])
    row, amount = yield Form("mend_by_hand", (who, Field("mend_amount", 1, -SCORE_LIMIT, SCORE_LIMIT)))
    if amount and board.adjust:
        table.play(board.adjust(row, amount))
    return None
