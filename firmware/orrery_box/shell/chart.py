"""The race of this game as a chart."""

from collections.abc import Iterator

from orrery_box.storage.checkpoints import spread
from orrery_box.table import Table
from orrery_box.ui.chart import Chart, Point
from orrery_box.ui.dialogs import Steps


def chart(table: Table) -> Steps:
    yield Chart("chart", table.game.SIDES, table.game.race(table.state), _points(table))
    return None


def _points(table: Table) -> Iterator[Point | None]:
    for checkpoint in spread(table.journal):
        if checkpoint:
            steps, cells = checkpoint
            state = table.state_of(cells)
            yield (steps, table.game.chapter(state)) + table.game.race(state)
        else:
            yield None
