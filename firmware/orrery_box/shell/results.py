"""The list of earlier games."""

from __future__ import annotations

from orrery_box.history.seated import Names
from orrery_box.shell.past_game import open_game
from orrery_box.shell.record import UNFINISHED, Ending, show_record
from orrery_box.ui.dialogs import Entry, Menu, Page, joined, plain
from orrery_box.ui.flows import flow_of, from_here

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from orrery_box.storage import Journal
    from orrery_box.storage.finished import FinishedGame
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Flow, Steps, Text

_SCREENFUL = 6


def _ending(table: Table, journal: Journal | FinishedGame) -> Ending:
    game = table.game
    state = table.state_of(journal.cells, journal.attachment)
    ending = Ending(getattr(journal, "age", None), game.race(state))
    ending.winner = game.winner(state) if state.finished else UNFINISHED
    ending.names = ", ".join(sorted(Names(table, journal, state).at().values()))
    unranked = getattr(game, "unranked", None)
    if unranked:
        for step in journal.forward():
            ending.mark = unranked([event for event, _ in step])
            break
    return ending


def _endings(table: Table) -> Iterator[Ending]:
    if table.state.finished:
        yield _ending(table, table.journal)
    for journal in table.store.each_past(table.game.RULES):
        yield _ending(table, journal)


class _Games(Menu):
    """The record, then a line a game. It reads on while no key waits, and makes its entries as they show."""

    def __init__(
        self, table: Table, endings: list[Ending], unread: Iterator[Ending] | None, place: int
    ) -> None:
        Menu.__init__(self, "past_results", self, selected=place, names={})
        self._sides, self._endings, self._unread = table.game.SIDES, endings, unread
        self.working = unread is not None

    def __len__(self) -> int:
        return 1 + len(self._endings)

    def __getitem__(self, place: int) -> Entry:
        if not place:
            counted = len([ending for ending in self._endings if ending.counts])
            return Entry("the_record_kept", 0, hint=None if self.working else ("record_rests_on", counted))
        ending = self._endings[place - 1]
        outcome: Text = "tied" if ending.winner is None else "unfinished"
        colour = "muted"
        if ending.mark:
            outcome = ending.mark
        elif ending.winner is not None and ending.winner != UNFINISHED:
            label, colour = self._sides[ending.winner]
            outcome = joined(plain("★"), label)
        hint: Text | None = plain(ending.names) if ending.names else None
        if ending.mark and ending.winner == UNFINISHED:
            hint = "unfinished"
        return Entry(("past_totals",) + ending.totals, place, outcome, colour, hint)

    def work(self) -> bool:
        if not self.working:
            return False
        for ending in self._unread or ():
            self._endings.append(ending)
            return len(self._endings) == _SCREENFUL
        self.working, self._unread = False, None
        return True

    def read_all(self) -> None:
        while self.working:
            self.work()

    def press(self, key: str) -> None:
        self.read_all()
        Menu.press(self, key)


def past_results(table: Table, known: list[Ending] | None = None, place: int = 0) -> Steps:
    """Coming back from a game, the others are `known`. After a change they are read again."""
    endings, unread = known or [], None if known else _endings(table)
    games = _Games(table, endings, unread, place)
    games.work()
    if not endings:
        yield Page("past_results", ("no_past_games",))
        return None
    if place:
        games.read_all()
        games.selected = min(place, len(endings))
    place = yield games
    games.read_all()
    writes = table.store.writes

    def back(table: Table) -> Flow:
        return from_here(flow_of(past_results, endings if table.store.writes == writes else None, place))

    if not place:
        return from_here(flow_of(show_record, endings, back))
    return from_here(flow_of(open_game, endings[place - 1].age, back))
