"""The end of an era, what to do on the table before the next, and the end of the game."""

from __future__ import annotations

from orrery_box.drawing.painters import centred
from orrery_box.games.spacecorp.amounts import Amount
from orrery_box.games.spacecorp.contract_claims import settle_entered
from orrery_box.games.spacecorp.entries import LazyList
from orrery_box.games.spacecorp.progress import settle_reward
from orrery_box.games.spacecorp.sides import SIDES, lights
from orrery_box.games.spacecorp.tables.printed import Printed
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.checklist import Checklist, Task
from orrery_box.ui.dialogs import Asking, Number, Steps, confirm, plain
from orrery_box.ui.flows import flow_of
from orrery_box.ui.layout import Layout
from orrery_box.ui.result import Result, Row
from orrery_rules.spacecorp.contract_claims import rows_in_doubt
from orrery_rules.spacecorp.contracts import why_era_ends
from orrery_rules.spacecorp.eras import MOST_COLONIES
from orrery_rules.spacecorp.profit import DECISIVE_LEAD, lead, verdict, winner
from orrery_rules.spacecorp.state import COMPETITION, ERAS, HOLDERS, PLAYER, STARFARERS, State
from orrery_rules.spacecorp.tables import COLONIES, SET_UP

_BLINKS, _BLINK_MS = 4, 250
# Each verdict, and the lead from which it holds.
_VERDICTS = ("bought-out", "second", "tie", "narrow-win", "dominant")
_FROM_LEADS = (-DECISIVE_LEAD, -1, 0, 1, DECISIVE_LEAD)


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
    return flow_of(_close_era, rows_in_doubt(table.state))


def _close_era(table: Table[State], in_doubt: list[int]) -> Steps:
    if in_doubt:
        yield from settle_entered(table, in_doubt[0])
        return flow_of(_close_era, in_doubt[1:])
    production = yield Amount("best_production", None, prompt="ask_best_production", guarded=True)
    table.play(("era", production))
    table.selected_row = None
    return flow_of(_era_result, production)


def _era_result(table: Table[State], production: int) -> Steps:
    state = table.state
    title, rows = ("era_over", ERAS[state.era - 1]), _rows(state, COMPETITION, production)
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
    colonies = yield Number("colonies", high=MOST_COLONIES, prompt="ask_colonies", guarded=True)
    adjustment = sheet(table, COLONIES).amount_for(colonies)
    if adjustment is None:
        known = Printed(table).colonies.get(str(colonies))
        prompt = ("ask_colony_table" if known is None else "colony_table_known", colonies)
        adjustment = yield Amount("colony_table", known, -99, prompt=prompt, guarded=True)
    table.play(("end", adjustment, colonies))
    count = table.light_count
    table.animate([[0] * count, lights(table.state, count)] * _BLINKS, _BLINK_MS)
    return result


def _rows(state: State, gainer: int, gain: int, crowned: int | None = None) -> list[Row]:
    rows = []
    for position, (side, colour) in enumerate(SIDES):
        profit, moved = state.profit[position], gain if position == gainer else 0
        icon = "♛" if position == crowned else ""
        rows.append(Row(side, colour, icon, before=profit - moved, after=profit))
    return rows


class _Verdict(Result):
    """Under the two profits, where there is room, the five verdicts as a scale with this one lit."""

    outcome = ""

    def place(self, layout: Layout) -> None:
        Result.place(self, layout)
        if len(self.starts) == 1 and layout.bottom - layout.y >= layout.row_height + layout.paragraph_gap:
            layout.gap(layout.bottom - layout.y - layout.row_height - layout.paragraph_gap)
            x, y, width, height = layout.band(layout.row_height)
            for step, (outcome, from_lead) in enumerate(zip(_VERDICTS, _FROM_LEADS)):
                left, right = x + width * step // len(_VERDICTS), x + width * (step + 1) // len(_VERDICTS)
                look = layout.badge("accent") if outcome == self.outcome else layout.panel
                words = plain("★") if outcome == self.outcome else ("signed", from_lead)
                layout.add(centred, (left, y, right - left, height), look, words)


def result(table: Table[State]) -> Asking[None]:
    state = table.state
    outcome, ahead = verdict(state), lead(state)
    picture = _Verdict(
        ("verdict_by", outcome, ahead) if ahead else outcome,
        _rows(state, PLAYER, state.colony_adjustment, winner(state)),
        [("colonies_scored", state.colony_adjustment), "on_the_end_2", "on_the_end_3"],
        line="tale_" + outcome.replace("-", "_"),
        guarded=True,
    )
    picture.outcome = outcome
    yield picture


def reopen(table: Table[State]) -> Asking[None]:
    if (yield confirm("reopen", "ask_reopen", "reopen")):
        table.play(("reopen",))
