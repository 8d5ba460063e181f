"""Home, and the game's part of the menu."""

from __future__ import annotations

from orrery_box.games.spacecorp.competition import flip, resolve
from orrery_box.games.spacecorp.shared import SIDES, drawn, face_up, later
from orrery_box.ui.dialogs import Entry, Scoreboard, joined
from orrery_rules.spacecorp.contracts import fulfilled
from orrery_rules.spacecorp.eras import why_era_ends
from orrery_rules.spacecorp.profit import lead, verdict
from orrery_rules.spacecorp.state import ERAS, NO_CARD, PRACTICE, STARFARERS
from orrery_rules.spacecorp.turns import box_has_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text
    from orrery_box.ui.navigator import Flow
    from orrery_rules.core import Event
    from orrery_rules.spacecorp import State

_RESULT = later("era_end", "result")
_END_ERA = later("era_end", "end_era")
_GUIDE = later("table_cards", "guide")


def _adjust(position: int, amount: int) -> Event:
    return ("profit", SIDES[position][0], amount)


def _next_step(table: Table, state: State) -> tuple[Text, Flow, Text]:
    """The ok key's label and flow, and a line on where the game stands."""
    if state.finished:
        return "key_result", _RESULT, "game_over_line"
    if state.acting_card != NO_CARD and table.guided:
        return "key_guide", resolve, "competition_acts"
    ending = why_era_ends(state)
    line: Text = ending + "_line" if ending else ("contracts_fulfilled", fulfilled(state))
    if state.cards_left:
        return "key_flip", flip, line
    if box_has_cards(state):
        return "key_end_game" if state.era == STARFARERS else "key_end_era", _END_ERA, line
    return "key_guide", _GUIDE, line


def _corner(state: State) -> Text | None:
    if state.finished or not box_has_cards(state):
        return None
    return ("practice_left" if state.way == PRACTICE else "cards_left", state.cards_left)


def home(table: Table) -> Steps:
    state = table.state
    ok, flow, line = _next_step(table, state)
    ahead = lead(state)
    yield Scoreboard(
        ERAS[state.era],
        [Entry(side, profit, colour=colour) for (side, colour), profit in zip(SIDES, state.profit)],
        joined(verdict(state), ("signed", ahead)) if ahead else "tie",
        corner=_corner(state),
        card=None if state.finished else drawn(face_up(state)),
        lines=("profit_below_zero" if min(state.profit) < 0 else line,),
        adjust=None if state.finished else _adjust,
        ok=ok,
        guarded=True,
    )
    return flow


def menu_entries(table: Table) -> list[Entry]:
    state = table.state
    rules = Entry("rules", later("reference", "topics"))
    if state.finished:
        return [Entry("show_result", _RESULT), Entry("reopen", later("era_end", "reopen")), rules]
    entries = [
        Entry("your_turn", later("your_turn", "choose_action")),
        Entry("its_turn", _GUIDE),
        Entry("contracts", later("contracts", "overview", state.era)),
    ]
    if box_has_cards(state):
        entries.append(Entry("its_cards", later("piles", "choose")))
    return entries + [
        Entry("end_game" if state.era == STARFARERS else "end_era", _END_ERA),
        Entry("corrections", later("corrections", "choose")),
        rules,
    ]
