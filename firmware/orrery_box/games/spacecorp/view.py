"""All of home but the profits. Making it reads the flash, so a run of score presses shares one."""

from __future__ import annotations

from orrery_box.games.spacecorp.looks import drawn
from orrery_box.games.spacecorp.turn import fill
from orrery_box.table import Table
from orrery_box.ui.dialogs import Card, Text
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.in_play import face_up


class View:
    """Plain values, as the table's notes keep it."""

    made_from: object
    card: Card | None
    instructions: list[Text]  # More than one take turns, as the lines do.
    lines: list[Text]
    sheets: list[int]  # Those of the owner's tables that have cases for the card.
    source = "other"
    asks = False  # Ok answers, and does not flip.
    back_label: Text = "key_not_so"


def view_of(table: Table[State]) -> View:
    view: View | None = table.notes.get("view")  # type: ignore[assignment]
    if not view or view.made_from != _facts(table, view):
        card = None if table.state.finished else face_up(table.state)
        view = View()
        view.card = drawn(card) if card else None
        view.instructions, view.lines, view.sheets = [], [], []
        fill(table, view, card)
        view.made_from = _facts(table, view)
        table.notes["view"] = view
    return view


def _facts(table: Table[State], view: View) -> object:
    """What the view follows from. A score press changes that only where the words tell of the card's gain."""
    state = table.state
    gain = state.card_gain if state.outcome == "rewarded" else bool(view.sheets and state.card_gain)
    return (
        (table.guided, state.finished, state.era, state.turn),
        (state.face_up, state.acting_card, state.cards_left, state.holders[:]),
        (state.outcome, state.acting_site, state.answered, gain),
    )
