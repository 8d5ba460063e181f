"""The game's result: both profits and the verdict, and what its table cards have taught the box."""

from __future__ import annotations

from orrery_box.drawing.painters import centred
from orrery_box.games.spacecorp.deck.learning import what_it_can_deal
from orrery_box.games.spacecorp.sides import SIDES
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Page, plain
from orrery_box.ui.layout import Layout
from orrery_box.ui.result import Result, Row
from orrery_rules.spacecorp.profit import DECISIVE_LEAD, lead, verdict, winner
from orrery_rules.spacecorp.state import PLAYER, State

# Each verdict, and the lead from which it holds.
_VERDICTS = ("bought-out", "second", "tie", "narrow-win", "dominant")
_FROM_LEADS = (-DECISIVE_LEAD, -1, 0, 1, DECISIVE_LEAD)


def profit_rows(state: State, gainer: int, gain: int, crowned: int | None = None) -> list[Row]:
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
        profit_rows(state, PLAYER, state.colony_adjustment, winner(state)),
        [("colonies_scored", state.colony_adjustment), "on_the_end_2", "on_the_end_3"],
        line="tale_" + outcome.replace("-", "_"),
        guarded=True,
    )
    picture.outcome = outcome
    yield picture


def result_and_deck(table: Table[State]) -> Asking[None]:
    yield from result(table)
    yield Page("deck", what_it_can_deal(table))
