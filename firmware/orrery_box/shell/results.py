"""How earlier games ended."""

from __future__ import annotations

from orrery_box.ui.dialogs import Entry, Page, joined, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text

_UNFINISHED = -1


class _Results:
    """The paragraphs: each side's record, then a line a game. Only three numbers a game stay in the heap."""

    def __init__(self, table: Table) -> None:
        self._game = table.game
        self._games: list[tuple[int, int, int | None]] = []
        if table.state.finished:
            self._add(table.state)
        for journal in table.store.each_past(self._game.RULES):
            self._add(self._game.RULES.State(journal.cells, journal.attachment))
        self._ended = [game for game in self._games if game[2] != _UNFINISHED]
        self._records = 2 * bool(self._ended)

    def _add(self, state: Any) -> None:
        self._games.append(
            self._game.race(state) + (self._game.winner(state) if state.finished else _UNFINISHED,)
        )

    def __len__(self) -> int:
        return self._records + len(self._games)

    def __getitem__(self, index: int) -> Entry:
        sides = self._game.SIDES
        if index < self._records:
            wins, best = (
                [game[2] for game in self._ended].count(index),
                max([game[index] or 0 for game in self._ended]),
            )
            return Entry(("side_record", sides[index][0], wins, best), colour=sides[index][1])
        first, second, winner = self._games[index - self._records]
        outcome: Text = "tied" if winner is None else "unfinished"
        colour = "muted"
        if winner is not None and winner != _UNFINISHED:
            outcome, colour = joined(plain("★"), sides[winner][0]), sides[winner][1]
        return Entry(("past_game", first, second, outcome), colour=colour)


def past_results(table: Table) -> Steps:
    results: Any = _Results(table)
    yield Page("past_results", results or ("no_past_games",))
