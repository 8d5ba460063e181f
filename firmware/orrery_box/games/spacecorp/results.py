"""The pictures of an era's end, and of the verdict."""

from __future__ import annotations

from orrery_box.drawing.painters import centred
from orrery_box.games.spacecorp.checklists import between_eras
from orrery_box.games.spacecorp.shared import SIDES
from orrery_box.table import Table
from orrery_box.ui.dialogs import Steps, plain
from orrery_box.ui.layout import Layout
from orrery_box.ui.result import Result, Row
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.books import DECISIVE_LEAD, lead, verdict, winner
from orrery_rules.spacecorp.state import COMPETITION, ERAS, PLAYER

# Each verdict, and the lead from which it holds.
_SCALE = (
    ("bought-out", -DECISIVE_LEAD),
    ("second", -1),
    ("tie", 0),
    ("narrow-win", 1),
    ("dominant", DECISIVE_LEAD),
)


def _rows(state: State, gainer: int, gain: int, crowned: int | None = None) -> list[Row]:
    rows = []
    for position, (side, colour) in enumerate(SIDES):
        profit, moved = state.profit[position], gain if position == gainer else 0
        icon = "♛" if position == crowned else ""
        rows.append(Row(side, colour, icon, before=profit - moved, after=profit))
    return rows


def era_result(table: Table[State], production: int) -> Steps:
    state = table.state
    title, rows = ("era_over", ERAS[state.era - 1]), _rows(state, COMPETITION, production)
    yield Result(title, rows, line=("production_line", production), ok="next", guarded=True)
    return between_eras


class _Verdict(Result):
    """Under the two profits, where there is room, the five verdicts as a scale with this one lit."""

    outcome = ""

    def place(self, layout: Layout) -> None:
        Result.place(self, layout)
        if len(self.starts) == 1 and layout.bottom - layout.y >= layout.row_height + layout.paragraph_gap:
            layout.gap(layout.bottom - layout.y - layout.row_height - layout.paragraph_gap)
            x, y, width, height = layout.band(layout.row_height)
            for step, (outcome, from_lead) in enumerate(_SCALE):
                left, right = x + width * step // len(_SCALE), x + width * (step + 1) // len(_SCALE)
                look = layout.badge("accent") if outcome == self.outcome else layout.panel
                words = plain("★") if outcome == self.outcome else ("signed", from_lead)
                layout.add(centred, (left, y, right - left, height), look, words)


def result(table: Table[State]) -> Steps:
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
    return None
