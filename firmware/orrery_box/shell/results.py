"""The race of this game as a chart, and how earlier games ended."""

from __future__ import annotations

from orrery_box.ui.chart import Chart
from orrery_box.ui.dialogs import Entry, Page, joined, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text

_MOST_POINTS = 38
_STEPS_AT_ONCE = 8  # A few milliseconds' work, so that a key never waits for the chart.


def chart(table: Table) -> Steps:
    count = min(table.journal.length, _MOST_POINTS)
    yield Chart("chart", table.game.SIDES, table.game.race(table.state), count, _race_backward(table, count))


def _race_backward(table: Table, count: int) -> Iterator[tuple[int, int] | None]:
    """Both totals at `count` even intervals from now to the set-up, with None as a pause."""
    cells, last = list(table.journal.cells), table.journal.length - 1
    done = 0
    for age, step in enumerate(table.journal.backward()):
        if age * (count - 1) >= done * last:
            done += 1
            yield table.game.race(table.state_of(cells))
        elif age % _STEPS_AT_ONCE == 0:
            yield None
        for _, changes in step:
            for index, amount in changes:
                cells[index] -= amount


def past_results(table: Table) -> Steps:
    game = table.game
    journals = table.store.past(game.RULES)
    wins, best = [0, 0], []
    games: list[Text | Entry] = []
    for journal in [table.journal] + journals if table.state.finished else journals:
        state = game.RULES.State(list(journal.cells), journal.attachment)
        totals, winner = game.race(state), game.winner(state)
        outcome: Text = "unfinished"
        colour = "muted"
        if state.finished:
            best.append(totals)
            outcome = "tied"
            if winner is not None:
                wins[winner] += 1
                outcome, colour = joined(plain("★"), game.SIDES[winner][0]), game.SIDES[winner][1]
        games.append(Entry(("past_game",) + tuple(totals) + (outcome,), colour=colour))
    summary: list[Text | Entry] = [
        Entry(("side_record", label, wins[side], max([totals[side] for totals in best])), colour=colour)
        for side, (label, colour) in enumerate(game.SIDES)
        if best
    ]
    yield Page("past_results", summary + games or ["no_past_games"])
