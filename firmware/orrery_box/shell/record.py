"""What the kept games add up to."""

from __future__ import annotations

from orrery_box.history.seated import Names
from orrery_box.shell.past_game import Filling, game_pages
from orrery_box.storage.ring import is_nearly_full
from orrery_box.ui.dialogs import Entry
from orrery_box.ui.flows import flow_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from orrery_box.storage import Journal
    from orrery_box.storage.finished import FinishedGame
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Flow, Steps, Text
    from orrery_rules.core import GameState

UNFINISHED = -1


class Ending:
    """`age` is None for the game on the table. `mark` says why a game counts for nothing."""

    winner: int | None = UNFINISHED
    mark: Text | None = None
    names = ""

    def __init__(self, age: int | None, totals: tuple[int, int]) -> None:
        self.age, self.totals = age, totals

    @property
    def counts(self) -> bool:
        return self.winner != UNFINISHED and not self.mark


def _journals(table: Table, ages: list[int | None]) -> Iterator[Journal | FinishedGame]:
    if None in ages:
        yield table.journal
    for journal in table.store.each_past(table.game.RULES):
        if journal.age in ages:
            yield journal


def _games(table: Table, ages: list[int | None]) -> Iterator[tuple[GameState, dict[str, str]]]:
    for journal in _journals(table, ages):
        state = table.state_of(journal.cells, journal.attachment)
        yield state, Names(table, journal, state).at()


def _paragraphs(table: Table, endings: list[Ending], is_full: bool) -> Iterator[Text | Entry | None]:
    counted = [ending for ending in endings if ending.counts]
    yield ("record_rests_on", len(counted))
    if counted:
        for side, (label, colour) in enumerate(table.game.SIDES):
            wins = [ending.winner for ending in counted].count(side)
            best = max([ending.totals[side] for ending in counted])
            yield Entry(("side_record", label, wins, best), colour=colour)
        record = getattr(game_pages(table), "record", None)
        if record:
            yield from record(_games(table, [ending.age for ending in counted]))
    if len(counted) < len(endings):
        yield ("record_leaves_out", len(endings) - len(counted))
    if is_full:
        yield "oldest_may_go"


def show_record(table: Table, endings: list[Ending], back: Flow) -> Flow:
    """The room is looked at first: that takes the whole catalog, beside which the record would not fit."""
    is_full = is_nearly_full(table.store, table.journal, table.journal.cell_count)
    return flow_of(_show, endings, is_full, back)


def _show(table: Table, endings: list[Ending], is_full: bool, back: Flow) -> Steps:
    yield Filling("the_record_kept", _paragraphs(table, endings, is_full))
    return back
