"""What home tells of the Competition's turn."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import drawn
from orrery_box.games.spacecorp.competition_turn.instructions import instruct
from orrery_box.table import Table
from orrery_box.ui.dialogs import Card, Text
from orrery_rules.spacecorp.cards import Card as RulesCard
from orrery_rules.spacecorp.competition_turn.instructions import open_question, source_of_gains
from orrery_rules.spacecorp.contracts import fulfilled, why_era_ends
from orrery_rules.spacecorp.deck.piles import acting_card, box_has_cards, face_up
from orrery_rules.spacecorp.state import STARFARERS, State


class View:
    """Plain values, as the table's notes keep it from one press to the next."""

    made_from: object
    card: Card | None = None
    instructions: list[Text]  # More than one take turns, as the lines do.
    lines: list[Text]
    sheets: list[int]  # Those of the owner's tables that have cases for the card.
    open_sheets: tuple[int, ...] = ()  # Those whose case or amount is still to be asked for.
    knows_case = False  # The box has picked one itself.
    follows_gains = False  # Its words depend on what the card has paid.
    your_steps: Text | None = None  # Once the Competition's card leaves nothing to answer.
    source = "other"
    asks = False  # Ok answers, and does not flip.
    back_label: Text = "key_not_so"


def view_of(table: Table[State]) -> View:
    """Making one reads the flash, so a run of score presses shares it."""
    view: View | None = table.notes.get("view")  # type: ignore[assignment]
    if not view or view.made_from != _facts(table, view):
        view = View()
        view.instructions, view.lines, view.sheets = [], [], []
        _fill(table, view)
        view.made_from, table.notes["view"] = _facts(table, view), view
    return view


def has_question(table: Table[State], acting: RulesCard | None = None) -> bool:
    """One of the card's own, which comes before home. Those of the owner's tables wait there."""
    card = acting or acting_card(table.state)
    return bool(table.guided and card and open_question(table.state, card))


def _facts(table: Table[State], view: View) -> object:
    """What the view follows from. A score press changes that only where the words tell of the card's gain."""
    state = table.state
    gain: object = state.outcome == "rewarded" and state.card_gain
    if view.follows_gains:
        gain = (state.card_gain, state.your_case_gain, state.team_case_gains[:], bool(state.other_gain))
    return (
        (table.guided, state.finished, state.era, state.turn),
        (state.face_up, state.acting_card, state.cards_left, state.holders[:], state.told),
        (state.outcome, state.acting_site, state.answered, state.tells_builds, gain),
    )


def _fill(table: Table[State], view: View) -> None:
    state, lines = table.state, view.lines
    if state.finished:
        lines.append("game_over_line")
        return
    ending, card = why_era_ends(state), face_up(state)
    if ending:
        lines.append(ending + "_line")
    view.card = drawn(card) if card else None
    view.asks = has_question(table, card if state.face_up == state.acting_card else None)
    if card and state.face_up == state.acting_card:
        view.source = source_of_gains(state, card)
        if table.guided:
            instruct(table, card, view)
    elif table.guided:
        view.back_label = "key_more"
        if not state.turn:
            view.instructions.append("do_first_flip" if box_has_cards(state) else "do_table_flip")
    if table.guided and state.turn and not view.asks:
        view.your_steps = "your_steps_in_brief"
        lines.append("remind_your_turn")
    if table.guided and state.era == STARFARERS:
        lines.append("remind_approach")
    view.lines = lines or [("contracts_fulfilled", fulfilled(state))]
