"""How earlier games ended."""

from __future__ import annotations

from orrery_box.ui.dialogs import Entry, Page, joined, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from orrery_box.storage import Journal
    from orrery_box.storage.finished import FinishedGame
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text

    # Both totals, the winning side, and why the game counts for no record.
    Ending = tuple[tuple[int, int], int | None, Text | None]

_UNFINISHED = -1


class _Paragraphs:
    """Each side's record, then a line a game."""

    def __init__(self, sides: Sequence[tuple[Text, str]], endings: list[Ending]) -> None:
        self._sides, self._endings = sides, endings
        self._finished = [
            (totals, winner) for totals, winner, mark in endings if winner != _UNFINISHED and not mark
        ]
        self._records = len(sides) if self._finished else 0

    def __len__(self) -> int:
        return self._records + len(self._endings)

    def __getitem__(self, index: int) -> Entry:
        if index < self._records:
            label, colour = self._sides[index]
            wins = [winner for _, winner in self._finished].count(index)
            best = max([totals[index] for totals, _ in self._finished])
            return Entry(("side_record", label, wins, best), colour=colour)
        totals, winner, mark = self._endings[index - self._records]
        outcome: Text = "tied" if winner is None else "unfinished"
        colour = "muted"
        if mark:
            outcome = joined(outcome, mark) if winner == _UNFINISHED else mark
        elif winner is not None and winner != _UNFINISHED:
            label, colour = self._sides[winner]
            outcome = joined(plain("★"), label)
        return Entry(("past_game",) + totals + (outcome,), colour=colour)


class _Reading(Page):
    """Opens at once, and reads one game at a time while no key waits."""

    working = True

    def __init__(self, table: Table) -> None:
        Page.__init__(self, "past_results", ())
        self._game, self._journals = table.game, _journals(table)
        self._endings: list[Ending] = []

    def work(self) -> bool:
        if not self.working:
            return False
        for journal in self._journals:
            state = self._game.RULES.State(journal.cells[:], journal.attachment)
            winner = self._game.winner(state) if state.finished else _UNFINISHED
            self._endings.append((self._game.race(state), winner, self._mark(journal)))
            return False
        self.paragraphs = _Paragraphs(self._game.SIDES, self._endings) or ("no_past_games",)
        self.working = False
        return True

    def _mark(self, journal: Journal | FinishedGame) -> Text | None:
        """What the game says of a set-up that makes it no win and no best score."""
        unranked = getattr(self._game, "unranked", None)
        if unranked:
            for step in journal.forward():
                mark: Text | None = unranked([event for event, _ in step])
                return mark
        return None


def _journals(table: Table) -> Iterator[Journal | FinishedGame]:
    if table.state.finished:
        yield table.journal
    yield from table.store.each_past(table.game.RULES)


def past_results(table: Table) -> Steps:
    yield _Reading(table)
    return None
