"""The end of an era, what to do on the table before the next, and the end of the game."""

from __future__ import annotations

from orrery_box.games.spacecorp.amounts import Amount, paying, profit_moves
from orrery_box.games.spacecorp.bases import ask_heritage
from orrery_box.games.spacecorp.contract_claims import settle_entered
from orrery_box.games.spacecorp.deck.learning import ask_whole_deck, learn_cards, may_have_whole_deck
from orrery_box.games.spacecorp.entries import LazyList
from orrery_box.games.spacecorp.progress import settle_reward
from orrery_box.games.spacecorp.sides import COLOURS, key_lights, lights
from orrery_box.games.spacecorp.tables.printed import Printed
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.games.spacecorp.verdict import profit_rows, result, result_and_deck
from orrery_box.table import Table
from orrery_box.ui.checklist import Checklist, Task
from orrery_box.ui.dialogs import Asking, Entry, Flow, Menu, Number, Steps, Text, confirm, plain
from orrery_box.ui.flows import flow_of
from orrery_box.ui.result import Result
from orrery_rules.core import Event
from orrery_rules.spacecorp.bases import producing_tiles
from orrery_rules.spacecorp.contract_claims import rows_in_doubt
from orrery_rules.spacecorp.contracts import why_era_ends
from orrery_rules.spacecorp.eras import MOST_COLONIES
from orrery_rules.spacecorp.state import COMPETITION, ERAS, HOLDERS, STARFARERS, State
from orrery_rules.spacecorp.tables import COLONIES, SET_UP

_BLINKS, _BLINK_MS = 4, 250


def end_era(table: Table[State]) -> Steps:
    state = table.state
    title = "end_game" if state.era == STARFARERS else "end_era"
    why = why_era_ends(state) or "unprompted"
    question = confirm(title, "ask_end_" + why, title, "play_on")
    # With no card left there is little else to do, and a number follows that back can still leave.
    question.selected, question.guarded = int(why == "deck_empty"), True
    return close_era if (yield question) else None


def close_era(table: Table[State]) -> Steps:
    state = table.state
    if state.outcome == "unpriced":
        yield from settle_reward(table)
    if state.era == STARFARERS:
        return _end_game
    return flow_of(_last_questions, rows_in_doubt(table.state))


def _last_questions(table: Table[State], in_doubt: list[int]) -> Steps:
    if in_doubt:
        yield from settle_entered(table, in_doubt[0])
        return flow_of(_last_questions, in_doubt[1:])
    state, events = table.state, (yield from _last_cards(table))
    question = Amount("best_production", None, prompt="ask_best_production", guarded=True)
    question.result = paying("competition")
    production = yield question
    pays = ("profit_moved", "competition", production)  # The last question's ok pays it.
    if producing_tiles(state):
        events += yield from ask_heritage(table, pays)
    if table.guided and not state.beyond:
        holders = [Entry(side, side, colour=COLOURS.get(side), hint=pays) for side in HOLDERS]
        side = yield Menu("first_beyond", holders, prompt="ask_beyond")
        events += [] if side == HOLDERS[0] else [("beyond", side)]
    table.play(*(events + [("era", production)]))
    table.selected_row = None
    return flow_of(_era_result, production)


def _last_cards(table: Table[State]) -> Asking[list[Event]]:
    is_asked = table.state.table_eras and may_have_whole_deck(table)
    return (yield from ask_whole_deck(table)) if is_asked else []


def _era_result(table: Table[State], production: int) -> Steps:
    state = table.state
    title, rows = ("era_over", ERAS[state.era - 1]), profit_rows(state, COMPETITION, production)
    yield Result(title, rows, line=("production_line", production), ok="next", guarded=True)
    return between_eras


def between_eras(table: Table[State]) -> Asking[None]:
    """Before the game's first era there is nothing to clear away."""
    state, owners = table.state, sheet(table, SET_UP)
    ours = []
    if state.era > state.first_era:
        ended = ERAS[state.era - 1]
        ours = [("⌂", "check_heritage"), ("▤", "check_cards_" + ended), ("👤", "check_pieces")]
        ours += [("◆", "check_tiles"), ("⬡", "check_board_" + ended)]
        if state.head_start or not owners.size:
            ours.append(("⚑", "check_beyond_" + HOLDERS[state.head_start]))
    elif not owners.size:
        ours = [("⚙", "check_set_up")]

    def task(index: int) -> Task:
        if index < len(ours):
            return Task(ours[index][0], ours[index][1], index + 1)
        return Task("⚙", lambda: plain(owners.text(index - len(ours))), index + 1)

    yield Checklist(ERAS[state.era], LazyList(len(ours) + owners.size, task), guarded=True)


def _end_game(table: Table[State]) -> Steps:
    events = yield from _last_cards(table)
    typed, pays = sheet(table, COLONIES), paying("player")

    def by_the_table(colonies: int) -> Text:
        amount = typed.amount_for(colonies)
        return plain("") if amount is None else pays(amount)

    colonies = yield Number(
        "colonies", high=MOST_COLONIES, prompt="ask_colonies", result=by_the_table, guarded=True
    )
    adjustment = typed.amount_for(colonies)
    if adjustment is None:
        known = Printed(table).colonies.get(str(colonies))
        prompt = ("ask_colony_table" if known is None else "colony_table_known", colonies)
        adjustment = yield Amount("colony_table", known, -99, prompt=prompt, result=pays, guarded=True)
    events.append(("end", adjustment, colonies))
    finish = flow_of(_finish, events)
    if not any(table.state.told):
        return finish
    # First, so that a power cut leaves no finished game whose cards are lost.
    return flow_of(learn_cards, table.trial(*events)[0].whole_eras, finish)


def _finish(table: Table[State], events: list[Event]) -> Flow:
    table.play(*events)
    count = table.light_count
    frame = (key_lights if table.lights.under_keys else lights)(table.state, count)
    table.animate([[0] * count, frame] * _BLINKS, _BLINK_MS)
    return result_and_deck if any(table.state.told) else result


def reopen(table: Table[State]) -> Asking[None]:
    question = confirm("reopen", "ask_reopen", "reopen")
    question.entries[1].hint = profit_moves(table, ("reopen",))
    if (yield question):
        table.play(("reopen",))
