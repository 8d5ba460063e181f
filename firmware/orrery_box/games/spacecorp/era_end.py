"""The questions that end an era or the game."""

from __future__ import annotations

from orrery_box.games.spacecorp.claims import settle_entered
from orrery_box.games.spacecorp.printed import Printed
from orrery_box.games.spacecorp.results import era_result, result
from orrery_box.games.spacecorp.strip import lights
from orrery_box.games.spacecorp.untold import Amount, settle_reward
from orrery_box.table import Table
from orrery_box.ui.dialogs import Number, Steps, confirm
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.claims import rows_in_doubt
from orrery_rules.spacecorp.eras import MOST_COLONIES
from orrery_rules.spacecorp.in_play import why_era_ends
from orrery_rules.spacecorp.state import STARFARERS

_BLINKS, _BLINK_MS = 4, 250


def end_era(table: Table[State]) -> Steps:
    state = table.state
    title = "end_game" if state.era == STARFARERS else "end_era"
    why = why_era_ends(state) or "unprompted"
    question = confirm(title, "ask_end_" + why, title, "play_on")
    # With no card left there is little else to do, and a number follows that back can still leave.
    question.selected, question.guarded = int(why == "deck_empty"), True
    if not (yield question):
        return None
    if state.outcome == "unpriced":
        yield from settle_reward(table)
    if state.era == STARFARERS:
        return _end_game
    in_doubt = rows_in_doubt(table.state)
    return lambda table: _close_era(table, in_doubt)


def _close_era(table: Table[State], in_doubt: list[int]) -> Steps:
    if in_doubt:
        yield from settle_entered(table, in_doubt[0])
        return lambda table: _close_era(table, in_doubt[1:])
    production = yield Amount("best_production", None, prompt="ask_best_production", guarded=True)
    table.play(("era", production))
    table.selected_row = None
    return lambda table: era_result(table, production)


def _end_game(table: Table[State]) -> Steps:
    printed = Printed(table)
    colonies = yield Number("colonies", high=MOST_COLONIES, prompt="ask_colonies", guarded=True)
    adjustment = printed.colony_table(colonies)
    if adjustment is None:
        known = printed.colonies.get(str(colonies))
        prompt = ("ask_colony_table" if known is None else "colony_table_known", colonies)
        adjustment = yield Amount("colony_table", known, -99, prompt=prompt, guarded=True)
    table.play(("end", adjustment, colonies))
    count = table.light_count
    table.animate([[0] * count, lights(table.state, count)] * _BLINKS, _BLINK_MS)
    return result


def reopen(table: Table[State]) -> Steps:
    if (yield confirm("reopen", "ask_reopen", "reopen")):
        table.play(("reopen",))
    return None
